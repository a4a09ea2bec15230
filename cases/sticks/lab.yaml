# The Game of Sticks, for a course that demands the handout's wording.
# Each short case looks at one thing and leaves the other replies free, so that one bug costs one thing.
viva: 1
title: Game of Sticks
reference: ../../reference/sticks/solution
# The printed handout has a stray space in one prompt; programs with and without it are right.
match: text
# No reply takes any computing, so an endless loop can be stopped early.
limits: {reply: 200ms}
# languages: [c++]

# This lets Viva see that a game is decided, even when the program then goes on asking.
vocabulary:
  who: {player 1: [], player 2: []}
  what: {lose: []}
meanings: {player 1 lost: player 1 lose, player 2 lost: player 2 lose}

cases:
  # ---- The handout's two games and its wording: 2 points
  - name: plays the handout's example
    points: 0.5
    tags: [handout]
    hint: Play the example in the handout and compare it line by line.
    transcript: |
      Welcome to the game of sticks!

      Enter an initial number of sticks [10,100]: <<150>>
      Enter an initial number of sticks [10,100]: <<10>>

      There are 10 sticks on the table.
      Player 1 - Enter the number of sticks to take (1-3): <<4>>
      Player 1 - Enter the number of sticks to take (1-3): <<3>>

      There are 7 sticks on the table.
      Player 2 - Enter the number of sticks to take (1-3): <<3>>

      There are 4 sticks on the table.
      Player 1 - Enter the number of sticks to take (1-3): <<2>>

      There are 2 sticks on the table.
      Player 2 - Enter the number of sticks to take (1-2): <<3>>
      Player 2 - Enter the number of sticks to take (1-2): <<1>>

      There is 1 stick on the table.
      Player 1 - Enter the number of sticks to take (1-1): <<1>>
      You lose, Player 1 :-(

  - name: plays the handout's game from 20
    points: 0.5
    tags: [handout]
    hint: Play the second game in the handout and compare it line by line.
    input: [20, 3, 2, 1, 3, 2, 2, 3, 1, 2, 1]

  - name: says 1 stick but 2 sticks
    points: 0.5
    tags: [wording]
    hint: One stick takes 'is' and no 's'.
    steps:
      - send: [12, 3, 3, 3, 1]
      - expect: "There are 2 sticks on the table.\n..."
      - send: 1
      - expect: "There is 1 stick on the table.\n..."
    end: waits

  - name: shows how many may be taken
    points: 0.5
    tags: [wording]
    hint: The range ends at 3, or at the number left if that is less.
    steps:
      - send: [12, 3, 3, 2]
      - expect: "...\nPlayer {{.}} - Enter the number of sticks to take (1-3):"
      - send: 1
      - expect: "...\nPlayer {{.}} - Enter the number of sticks to take (1-3):"
      - send: 1
      - expect: "...\nPlayer {{.}} - Enter the number of sticks to take (1-2):"
      - send: 1
      - expect: "...\nPlayer {{.}} - Enter the number of sticks to take (1-1):"
    end: waits

  # ---- The pile: 3 points
  - name: asks again for a pile of 9
    points: 0.5
    tags: [pile-range]
    hint: Keep asking until the number is from 10 to 100.
    steps:
      - send: 9
      - expect: "Enter an initial number of sticks [10,100]:"
    end: waits

  - name: asks again for a pile of 101
    points: 0.5
    tags: [pile-range]
    hint: Keep asking until the number is from 10 to 100.
    steps:
      - send: 101
      - expect: "Enter an initial number of sticks [10,100]:"
    end: waits

  - name: keeps asking after several bad piles
    tags: [pile-range]
    hint: The check needs a loop, not an if. A second answer can be as wrong as the first.
    transcript: |
      ...<<0>>
      Enter an initial number of sticks [10,100]: <<-15>>
      Enter an initial number of sticks [10,100]: <<500>>
      Enter an initial number of sticks [10,100]: <<9>>
      Enter an initial number of sticks [10,100]: <<101>>
      Enter an initial number of sticks [10,100]: <<25>>
      There are 25 sticks on the table.
      ...
    end: waits

  - name: accepts a pile of 10
    points: 0.5
    tags: [pile-range]
    hint: 10 itself is allowed. Check < against <=.
    steps:
      - send: 10
      - expect: "There are 10 sticks on the table.\n..."
    end: waits

  - name: accepts a pile of 100
    points: 0.5
    tags: [pile-range]
    hint: 100 itself is allowed. Check > against >=.
    steps:
      - send: 100
      - expect: "There are 100 sticks on the table.\n..."
    end: waits

  # ---- The take: 3 points. With `like`, a turn that is also lost on 4 or -1 costs the same-player points only.
  - name: refuses a take of 4 from either player
    points: 0.75
    tags: [take-range]
    hint: A turn takes at most 3 sticks.
    steps: [send: 12, refuse: 4, send: 1, refuse: 4, {finish: 1, lasts: 10..12}]
    compare: length
    end: any

  - name: refuses a take of 0 from player 1
    points: 0.25
    tags: [take-range]
    hint: A turn takes at least 1 stick.
    steps: [send: 12, {refuse: 0, like: [4, -1]}, {finish: 1, lasts: 11..13}]
    compare: meaning
    end: any

  - name: refuses a take of 0 from player 2
    points: 0.25
    tags: [take-range]
    hint: A turn takes at least 1 stick.
    steps: [send: [12, 1], {refuse: 0, like: [4, -1]}, {finish: 1, lasts: 10..12}]
    compare: meaning
    end: any

  - name: refuses a negative take from either player
    points: 0.75
    tags: [take-range]
    hint: A turn takes at least 1 stick.
    steps: [send: 12, refuse: -1, send: 1, refuse: -2, {finish: 1, lasts: 10..12}]
    compare: length
    end: any

  - name: keeps asking after several bad takes
    tags: [take-range]
    hint: The check needs a loop, not an if. A second answer can be as wrong as the first.
    steps: [send: 12, refuse: [5, -1, 7], send: 1, refuse: [-3, 6, 4], {finish: 1, lasts: 10..12}]
    compare: length
    end: any

  # ---- More than is left: 2 points
  - name: refuses to let player 1 take more than is left
    points: 0.5
    tags: [overtake]
    hint: Compare the take with the number of sticks left.
    steps: [send: [12, 3, 3, 3, 1], {refuse: 3, like: [4, -1]}, {finish: 1, lasts: 1..3}]
    compare: meaning
    end: any

  - name: refuses to let player 2 take more than is left
    points: 0.5
    tags: [overtake]
    hint: Compare the take with the number of sticks left.
    steps: [send: [11, 3, 3, 3], {refuse: 3, like: [4, -1]}, {finish: 1, lasts: 1..3}]
    compare: meaning
    end: any

  - name: refuses more than the last stick
    points: 0.5
    tags: [overtake]
    hint: Compare the take with the number of sticks left.
    steps: [send: [12, 3, 3, 3, 2], if-asked: {refuse: 2}, {finish: 1, lasts: 0..2}]
    compare: length
    end: any

  - name: keeps asking when another bad take follows
    points: 0.5
    tags: [overtake]
    hint: Check every rule in one loop. With one loop after another, the later lets through what the earlier refused.
    steps: [send: [12, 3, 3, 3, 1], refuse: 3, refuse-also: [-1, 3, 0, 4], {finish: 1, lasts: 1..3}]
    compare: length
    end: any

  # ---- The same player: 2 points
  - name: asks player 1 again after a bad take
    tags: [same-player]
    hint: Change players only after a take that was allowed.
    steps: [send: 12, refuse-any: [4, -1, 50], {finish: 1, lasts: 11..13}]
    compare: meaning
    end: any

  - name: asks player 2 again after a bad take
    tags: [same-player]
    hint: Change players only after a take that was allowed.
    steps: [send: [12, 1], refuse-any: [4, -1, 50], {finish: 1, lasts: 10..12}]
    compare: meaning
    end: any

  # ---- Counting down: 2 points
  - name: counts down
    tags: [countdown]
    hint: Subtract each take from the pile, once.
    steps:
      - send: [30, 1]
      - expect: "There {{is|are}} 29 stick{{.*}}\n..."
      - send: 2
      - expect: "There {{is|are}} 27 stick{{.*}}\n..."
      - send: 3
      - expect: "There {{is|are}} 24 stick{{.*}}\n..."
      - send: 1
      - expect: "There {{is|are}} 23 stick{{.*}}\n..."
      - send: 2
      - expect: "There {{is|are}} 21 stick{{.*}}\n..."
      - send: 3
      - expect: "There {{is|are}} 18 stick{{.*}}\n..."
    end: waits

  - name: lets a player take the last 2
    points: 0.5
    tags: [countdown]
    hint: Taking all that is left is allowed, and ends the game.
    steps: [send: [11, 3, 3, 3, 2], {finish: 1, lasts: 0}]
    end: any

  - name: lets a player take the last 3
    points: 0.5
    tags: [countdown]
    hint: Taking all that is left is allowed, and ends the game.
    steps: [send: [12, 3, 3, 3, 3], {finish: 1, lasts: 0}]
    end: any

  # ---- Taking turns: 1.5 points
  - name: the players take turns
    points: 1.5
    tags: [alternation]
    hint: Player 1 begins. After each take, it is the other player's turn.
    steps:
      - send: 20
      - expect: "...\nPlayer 1 {{.*}}"
      - send: 1
      - expect: "...\nPlayer 2 {{.*}}"
      - send: 2
      - expect: "...\nPlayer 1 {{.*}}"
      - send: 3
      - expect: "...\nPlayer 2 {{.*}}"
      - send: 3
      - expect: "...\nPlayer 1 {{.*}}"
      - send: 2
      - expect: "...\nPlayer 2 {{.*}}"
      - send: 1
      - expect: "...\nPlayer 1 {{.*}}"
    end: waits

  # ---- The result: 3 points
  - name: player 1 loses by taking the last stick
    tags: [result]
    hint: Whoever takes the last stick loses.
    steps:
      - send: [12, 3, 3, 3, 2, 1]
      - expect: "You lose, Player 1 :-(\n..."
    end: any

  - name: player 2 loses by taking the last stick
    tags: [result]
    hint: Whoever takes the last stick loses.
    steps:
      - send: [12, 3, 3, 3, 1, 1, 1]
      - expect: "You lose, Player 2 :-(\n..."
    end: any

  - name: player 1 loses by taking the last 2
    points: 0.25
    tags: [result]
    hint: Whoever takes the last stick loses.
    steps:
      - send: [12, 3, 3, 3, 1, 2]
      - expect: "You lose, Player 1 :-(\n..."
    needs: lets a player take the last 2
    end: any

  - name: player 2 loses by taking the last 2
    points: 0.25
    tags: [result]
    hint: Whoever takes the last stick loses.
    steps:
      - send: [11, 3, 3, 3, 2]
      - expect: "You lose, Player 2 :-(\n..."
    needs: lets a player take the last 2
    end: any

  - name: player 1 loses by taking the last 3
    points: 0.25
    tags: [result]
    hint: Whoever takes the last stick loses.
    steps:
      - send: [12, 3, 3, 2, 1, 3]
      - expect: "You lose, Player 1 :-(\n..."
    needs: lets a player take the last 3
    end: any

  - name: player 2 loses by taking the last 3
    points: 0.25
    tags: [result]
    hint: Whoever takes the last stick loses.
    steps:
      - send: [12, 3, 3, 3, 3]
      - expect: "You lose, Player 2 :-(\n..."
    needs: lets a player take the last 3
    end: any

  # ---- The end: 1 point
  - name: ends when the pile is empty
    tags: [termination]
    hint: Leave the loop as soon as no sticks are left, and return 0 from main.
    steps: [send: [12, 3, 3, 3, 2, 1]]

  # ---- Faults that no case above was written for: 0.5 points
  - name: agrees with the model solution at every pile
    points: 0.5
    tags: [every-pile]
    explore:
      candidates:
        - {asks: initial number, try: [-1, 0, 1, 9..101, 1000]}
        - {asks: to take, try: -1..4}
      budget: 140
      graph: every-pile.json

  # ---- The source: 4 points
  - name: uses a loop
    points: 2
    tags: [source]
    source: {must-use-any: [for, while]}
  - name: is documented
    tags: [source]
    hint: Say in comments what each part of the program is for.
    source: {comments: 2}
  - name: names its authors
    tags: [source]
    source: {authors: true}

# What you mark yourself. Until you have, "viva grade" leaves each mark open.
# manual:
#   - {name: pseudocode, points: 3}
#   - {name: trace, points: 2}

# "viva verify" shows which case catches which of these.
faulty:
  - ../../reference/sticks/class/accepts-four.c
  - ../../reference/sticks/class/allows-overtake.cpp
  - ../../reference/sticks/class/asks-on-empty-pile.cpp
  - ../../reference/sticks/class/lost-turn-player-2.cpp
  - ../../reference/sticks/class/pile-checked-once.cpp
  - ../../reference/sticks/class/refuses-last-sticks.cpp
  - ../../reference/sticks/class/result-always-player-2.c
  - ../../reference/sticks/class/wrong-plural.py
