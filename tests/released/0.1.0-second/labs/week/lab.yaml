viva: 1
title: Week
reference: solution
due: 2030-10-04T23:59+02:00
late: {per-day: 10%, at-most: 30%}
clock: 2031-03-04T10:00Z
seed: 7
limits: {reply: 200ms}
manual: [{name: style, points: 2}]
vocabulary:
  before-authors: [geschrieben von]
  not-authors: [dein name]
  not-names: [woche]
  boilerplate: [vorlage]
cases:
  - {name: sums a file, program: total.py, stdin: {file: tests/many.in}}
  - {name: sums in any order, program: total.py, stdin: "1 2\n", stdout: "sum 3\ncount 2", order: any}
  - name: sums as other graders check
    program: total.py
    stdin: "4 5\n"
    stdout:
      - {all-numbers: [2, 9]}
      - {last-numbers: [9]}
      - {last-words: sum 9}
      - {contains: sum 9}
      - {ends-with: sum 9}
      - {trimmed: "count 2\nsum 9"}
      - {regex: 'sum 9'}
  - name: sums a hidden file
    program: total.py
    visible: never
    support: {text: "7 9", as: marks.txt}
    args: [marks.txt]
    stdout: {file: tests/hidden.out}
  - {name: rolls as the reference does, program: roll.py, stdin: ""}
  - {name: gcd, program: maths.py, call: 'gcd(12, 18)', returns: 6}
  - {name: gcd as the reference has it, program: maths.py, call: 'gcd(35, 21)'}
  - {name: recurses, program: maths.py, source: {recursive: gcd, authors: true}}
  - {name: tests, points: 2, program: maths.py, tests: maths_test.py}
  - {name: is found, points: 2, program: secret.py, player: halve.py}
  - name: frees
    program: copy.c
    clean-memory: true
    hints: {memory-error: Free what you allocate.}
    steps: [send: [3], numbers: [3, 9], says: squared, never-says: nan]
