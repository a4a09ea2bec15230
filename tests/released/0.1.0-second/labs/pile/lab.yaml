viva: 1
title: Pile
end: any
vocabulary:
  who: {player 1: [p1], player 2: [p2]}
  what: {lost: [loses], won: [wins]}
  you: [thou]
  filler: [the]
  endings: ["'s"]
  complaints: [nope]
  no-ops: [0]
  agreements: [ja]
  keys: [space]
asides:
  opening-inputs: 1
  proof: 2
  if-never-asked: {for: the pile, finish: 1, lasts: 8..30}
  rules: [{asks: press enter, answer: ""}]
warm-up:
  - steps: [send: [14, 3, 3, 3], {finish: 1, lasts: 4..5}]
  - steps: [send: 11, {finish: 1, lasts: 10..11}]
learn-names: {steps: [send: 12, take-turns: [player 1, player 2], finish: 2]}
cases:
  - {name: accepts 3, steps: [send: 13, accept: 3, finish: 1]}
  - name: refuses 4
    dialogues:
      - [send: 13, {repeat: [refuse: 4, send: 1], times: 2}, finish: 3]
      - [send: 12, refuse: 4, finish: 3]
  - {name: refuses 0, steps: [send: 13, refuse: 0, finish: 3], needs: refuses 4, otherwise: accepts 3}
