viva-marks: 1
submissions:
  101:
    manual: {style: 2}
    comment: Tidy.
  104:
    same-as: 101
    adjust: -10%
