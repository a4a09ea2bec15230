# The Game of Sticks against the computer. The program asks for a pile of 10 to 100 sticks. The user and the computer
# then take 1 to 3 in turn, and whoever takes the last stick loses. After each move of the computer, the program shows
# how many it took or how many are left. Any wording will do; what the player cannot read needs review.
viva: 1
title: Game of Sticks against the computer
reference: ../../reference/sticks-vs-computer/solution
faulty: [../../reference/sticks-vs-computer/faulty/]
# The computer may think about its move.
limits: {reply: 1s}
end: any

# Viva answers these itself, so the player meets only the game.
asides:
  opening-inputs: 2
  rules:
    - {asks: '\bnames?\b|nombre', in-turn: [Alpha]}
    - {asks: '(press|hit) \W?(enter|return|any key)\W? ?(key )?(to|for|when|\W*$)', answer: ""}
    - {asks: 'how many (human )?(players|people|humans)|number of (human )?players', try: [1]}
    - {asks: '(go|goes|move|moves|play|plays) first|who (starts|begins)|y\W*n\b', try: [y, 1, yes, h]}
    - {asks: 'friend|mode|option|menu', try: [1, 2, 3, c]}
    - {asks: '(play|go) again|another (game|round|go|one)|rematch|new game', quit: [n, no, 0, q]}
# These games are this short only when the computer moves too.
warm-up:
  - steps: [send: 13, {finish: 1, lasts: 2..7}]
  - steps: [send: 21, {finish: 1, lasts: 4..11}]

cases:
  - name: the computer moves legally
    points: 4
    tags: rules
    hint: Also where it cannot win, the computer must take 1 to 3 sticks, and no more than are left.
    player:
      files: [player.cpp, protocol.hpp, reading.hpp, ../../reference/games/analyzer.hpp, ../../reference/games/piles.hpp]
      flags: -std=c++20
      args: legal
  - name: the computer wins every won position
    points: 5
    tags: strategy
    hint: Whoever faces 1 stick loses. From which piles can the computer leave 1? And from which can it not?
    player:
      files: [player.cpp, protocol.hpp, reading.hpp, ../../reference/games/analyzer.hpp, ../../reference/games/piles.hpp]
      flags: -std=c++20
      args: wins
  - name: asks again for a take of 4
    tags: take-range
    hint: Keep asking until the number is from 1 to 3.
    steps: [send: [21, 1], refuse: 4, finish: 1]
    compare: length
