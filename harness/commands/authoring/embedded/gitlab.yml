# __MARK__
check-__NAME__:
  image: debian:12-slim
  timeout: 15 minutes
  before_script:
    - |
      __INSTALLATION__
  script:
    - chmod +x .viva/viva
    - .viva/viva check .viva/__NAME__ . --junit viva-__NAME__.xml
  # This status means "needs review", which GitLab then shows as a warning.
  allow_failure:
    exit_codes: [3]
  artifacts:
    when: always
    reports:
      junit: viva-__NAME__.xml
