viva-marks: 1
submissions:
  sample-with-password:
    asides: {before-1: [sample], quit: n}
