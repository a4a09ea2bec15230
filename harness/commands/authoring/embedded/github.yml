# __MARK__
name: Check __NAME__
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install the tools that are missing
        run: |
          __INSTALLATION__
      - name: Check the work
        run: |
          chmod +x .viva/viva
          .viva/viva check .viva/__NAME__ . --format github
