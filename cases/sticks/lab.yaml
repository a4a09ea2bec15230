# The Game of Sticks, for a course that demands the handout's wording.
# Each short case looks at one thing and leaves the other replies free, so that one bug costs one thing.
viva: 1
title: Game of Sticks
reference: ../../reference/sticks/solution
# The printed handout has a stray space in one prompt; programs with and without it are right.
match: text
# languages: [c++]

cases:
  # ---- The handout's two games: 2 points
  - name: plays the handout's example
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

