viva: 1
title: Pile
reference: solution
end: any
vocabulary:
  who: {player 1: [p1, Alpha], player 2: [p2, Bravo]}
  what: {lost: [loses], won: [wins]}
  joins: [and]
  unclear: [not]
meanings:
  player 1 lost: [player 1 lost, player 2 won]
  player 2 lost: [player 2 lost, player 1 won]
mask: 'attempt \d+'
asides:
  opening-inputs: 1
  rules:
    - {asks: name, in-turn: [Alpha, Bravo]}
    - {asks: press enter, answer: ""}
    - {asks: mode, try: [1, 2]}
    - {asks: 'again\?', quit: [n]}
warm-up:
  args: [quiet]
  steps: [send: [14, 3, 3, 3], {finish: 1, lasts: 4..5}]
cases:
  - name: counts down
    steps: [send: [27, 3], {mentions: 24, if-any: 12..32}]
  - name: refuses 4
    steps: [send: 13, refuse: 4, send: 3, finish: 3]
    compare: all
  - name: refuses 0
    steps: [send: 13, {refuse: 0, like: [4, -1]}, finish: 3]
    compare: meaning
  - name: refuses several
    steps: [send: 13, refuse-any: [4, -1], refuse-also: [7, 9], finish: 3]
    compare: length
  - name: names the loser
    steps: [send: [10, 3, 3, 3], if-asked: [send: 1], means: player 2 lost]
  - name: takes turns
    steps: [send: 12, take-turns: [player 1, player 2], finish: 2]
  - name: ends
    end: exits
    steps: [send: 10, finish: 3]
