viva-marks: 1
submissions:
  102:
    manual: {style: 1}
    extension: 2d
    adjust: -0.5
    cases: {gcd as the reference has it: 0.5}
    reasons: {gcd as the reference has it: The idea is right.}
