  # A transcript is the screen as it should look, with typed input between << and >>.
  - name: doubles a number
    points: 2
    transcript: |
      Enter a number from 1 to 10: <<4>>
      Twice 4 is 8.

  # With "input", the expected output is whatever the reference prints.
  - name: doubles the largest number
    hint: 10 itself is allowed.
    input: [10]

  # Steps check behaviour, in any wording.
  - name: asks again for a number out of range
    hint: Keep asking until the number is from 1 to 10.
    steps:
      - refuse: 11
      - send: 7
      - last-number: 14
