viva-marks: 1
submissions:
  101:
    manual: {style: 2}
    comment: Well done.
  102:
    manual: {style: 1}
    cases: {adds: 0.5, follows the reference: pass, builds: fail}
  103:
    manual: {style: 1.5}
    fingerprint: of-another-version
  104:
    score: 3
  105:
    manual: {style: }
  110:
    same-as: 101
  113:
    same-as: 102
