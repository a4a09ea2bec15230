# Pebbles and Nim: two games that share one analysis, first by Template Method and then by Strategy.
# The student's file exports nothing, so driver/main.cjs loads it, puts questions to its classes and prints the
# answers. The right answers stand only here. The driver counts steps, so only "ends by itself" looks at a clock.
viva: 1
title: Pebbles and Nim
reference: ../../reference/pebbles/solution
languages: [javascript]
required:
  - {file: lab19/nim.js, review-if: report.txt}
support: [driver]
match: text
# Far more than the driver's own limits ever use, even on a slow machine.
limits: {cpu: 20s, wall: 30s, memory: 1GB}

cases:
  # ---- What the file prints: 4 points
  # A loop that never finishes is cut off here, so the table counts whether it stands before that loop or after it.
  - name: prints the Pebbles table from 1 to 20
    points: 3.5
    tags: [table]
    hint: '"node nim.js" should print a line such as "5 -> 4" for each pile from 1 to 20, with its winning move in Pebbles.'
    run: node --expose-internals driver/main.cjs
    args: [tables]
    end: any
    transcript: |
      ...
      1 -> undefined
      2 -> 1
      3 -> 1
      4 -> undefined
      5 -> 4
      6 -> 4
      7 -> undefined
      8 -> 7
      9 -> 7
      10 -> undefined
      11 -> 10
      12 -> 10
      13 -> undefined
      14 -> 13
      15 -> 13
      16 -> undefined
      17 -> 16
      18 -> 16
      19 -> undefined
      20 -> 19
      ...

  - name: ends by itself
    points: 0.5
    tags: [table]
    hint: '"node nim.js" should print its table and end, without reading input and without an error.'
    hints:
      time-limit: >
        Is the table up to 100 still in your file? Without memoisation it never finishes. Take that loop out, or
        stop it at 20. Your classes were marked all the same.
      output-limit: >
        A loop in your file goes on printing for ever. Stop the table at 20. Your classes were marked all the same.
      memory-limit: >
        Is a table up to 100, or one without an end, still in your file? Take that loop out, or stop it at 20. Your
        classes were marked all the same.
    limits: {cpu: 2s, wall: 6s, memory: 256MB}
    end: exits
    transcript: |
      ...
      {{.+}}
      ...

  # ---- PebbleGame: 4 points
  - name: PebbleGame takes one pebble or two
    points: 2
    tags: [pebbles]
    hint: move(pos) returns the piles that can be left, not the numbers taken. Their order does not matter.
    run: node --expose-internals driver/main.cjs
    args: [rules, PebbleGame, move, 3, 4, 5, 20, 101, 2]
    # Taking both of the last two can never win, and the handout does not say whether it is a move.
    transcript: |
      PebbleGame: move(3) is [1, 2]
      PebbleGame: move(4) is [2, 3]
      PebbleGame: move(5) is [3, 4]
      PebbleGame: move(20) is [18, 19]
      PebbleGame: move(101) is [99, 100]
      PebbleGame: move(2) is [{{(0, )?}}1]

  - name: PebbleGame is won by leaving one
    tags: [pebbles]
    hint: win(pos) is true when whoever just moved has won, which is when exactly one pebble is left.
    run: node --expose-internals driver/main.cjs
    args: [rules, PebbleGame, win, 1, 2, 3, 4, 7, 100]
    transcript: |
      PebbleGame: win(1) is true
      PebbleGame: win(2) is false
      PebbleGame: win(3) is false
      PebbleGame: win(4) is false
      PebbleGame: win(7) is false
      PebbleGame: win(100) is false

  - name: finds the best play in Pebbles
    tags: [pebbles]
    hint: >
      This asks the game's own winningMove and losingPosition, or your GameAnalyzer's if it no longer inherits them.
      If the game's move and win are right, look at those two methods.
    run: node --expose-internals driver/main.cjs
    args: [play, PebbleGame, 1, 2, 3, 4, 5, 12, 16]
    transcript: |
      PebbleGame: winningMove(1) is undefined
      PebbleGame: winningMove(2) is 1
      PebbleGame: winningMove(3) is 1
      PebbleGame: winningMove(4) is undefined
      PebbleGame: winningMove(5) is 4
      PebbleGame: winningMove(12) is 10
      PebbleGame: winningMove(16) is undefined
      PebbleGame: losingPosition(1) is true
      PebbleGame: losingPosition(2) is false
      PebbleGame: losingPosition(3) is false
      PebbleGame: losingPosition(4) is true
      PebbleGame: losingPosition(5) is false
      PebbleGame: losingPosition(12) is false
      PebbleGame: losingPosition(16) is true

  # ---- NimGame: 4 points
  - name: NimGame takes from one up to half
    points: 2
    tags: [nim]
    hint: A move takes at least one and at most half, so 3 of 6, and 3 of 7. move(pos) returns the piles left.
    run: node --expose-internals driver/main.cjs
    args: [rules, NimGame, move, 2, 3, 4, 6, 7, 16, 41]
    transcript: |
      NimGame: move(2) is [1]
      NimGame: move(3) is [2]
      NimGame: move(4) is [2, 3]
      NimGame: move(6) is [3, 4, 5]
      NimGame: move(7) is [4, 5, 6]
      NimGame: move(16) is [8, 9, 10, 11, 12, 13, 14, 15]
      NimGame: move(41) is [21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40]

  - name: NimGame is won by leaving one
    tags: [nim]
    hint: win(pos) is true when whoever just moved has won, which is when exactly one is left.
    run: node --expose-internals driver/main.cjs
    args: [rules, NimGame, win, 1, 2, 3, 4, 7, 100]
    transcript: |
      NimGame: win(1) is true
      NimGame: win(2) is false
      NimGame: win(3) is false
      NimGame: win(4) is false
      NimGame: win(7) is false
      NimGame: win(100) is false

  - name: finds the best play in Nim
    tags: [nim]
    hint: >
      This asks the game's own winningMove and losingPosition, or your GameAnalyzer's if it no longer inherits them.
      If the game's move and win are right, look at those two methods.
    run: node --expose-internals driver/main.cjs
    args: [play, NimGame, 1, 2, 3, 6, 7, 12, 15, 16]
    transcript: |
      NimGame: winningMove(1) is undefined
      NimGame: winningMove(2) is 1
      NimGame: winningMove(3) is undefined
      NimGame: winningMove(6) is 3
      NimGame: winningMove(7) is undefined
      NimGame: winningMove(12) is 7
      NimGame: winningMove(15) is undefined
      NimGame: winningMove(16) is 15
      NimGame: losingPosition(1) is true
      NimGame: losingPosition(2) is false
      NimGame: losingPosition(3) is true
      NimGame: losingPosition(6) is false
      NimGame: losingPosition(7) is true
      NimGame: losingPosition(12) is false
      NimGame: losingPosition(15) is true
      NimGame: losingPosition(16) is false

  # ---- GameAnalyzer, on the games in driver/games.cjs: 8 points. Where several moves win, each is accepted.
  - name: GameAnalyzer solves a game that it has not seen
    points: 2
    tags: [analyzer]
    hint: >
      In "coins" a move takes 1, 3 or 4, and leaving one wins. new GameAnalyzer(game) must learn the rules from
      game.move and game.win alone.
    run: node --expose-internals driver/main.cjs
    args: [play, coins, 1, 2, 3, 4, 7, 8, 10, 11, 14]
    transcript: |
      coins: winningMove(1) is undefined
      coins: winningMove(2) is 1
      coins: winningMove(3) is undefined
      coins: winningMove(4) is {{1|3}}
      coins: winningMove(7) is 3
      coins: winningMove(8) is undefined
      coins: winningMove(10) is undefined
      coins: winningMove(11) is {{8|10}}
      coins: winningMove(14) is 10
      coins: losingPosition(1) is true
      coins: losingPosition(2) is false
      coins: losingPosition(3) is true
      coins: losingPosition(4) is false
      coins: losingPosition(7) is false
      coins: losingPosition(8) is true
      coins: losingPosition(10) is true
      coins: losingPosition(11) is false
      coins: losingPosition(14) is false

  - name: GameAnalyzer solves a game that counts upwards
    tags: [analyzer]
    hint: >
      In "race" a move adds one or doubles, and reaching 18 wins. Positions need not get smaller. This game's methods
      use "this", so keep the game and call this.game.move(pos).
    run: node --expose-internals driver/main.cjs
    args: [play, race, 3, 4, 7, 9, 10, 17, 18]
    transcript: |
      race: winningMove(3) is 4
      race: winningMove(4) is undefined
      race: winningMove(7) is 14
      race: winningMove(9) is {{10|18}}
      race: winningMove(10) is undefined
      race: winningMove(17) is 18
      race: winningMove(18) is undefined
      race: losingPosition(3) is false
      race: losingPosition(4) is true
      race: losingPosition(7) is false
      race: losingPosition(9) is false
      race: losingPosition(10) is true
      race: losingPosition(17) is false
      race: losingPosition(18) is true

  - name: GameAnalyzer solves a game whose positions are strings
    tags: [analyzer]
    hint: >
      In "skittles" a move knocks down one pin (I) or two side by side, and the last pin wins. Hand positions to the
      game and back without calculating with them.
    run: node --expose-internals driver/main.cjs
    args: [play, skittles, II, I_I, IIII, I_III, II_II, ___]
    transcript: |
      skittles: winningMove('II') is '__'
      skittles: winningMove('I_I') is undefined
      skittles: winningMove('IIII') is 'I__I'
      skittles: winningMove('I_III') is {{'I___I'|'I_I__'}}
      skittles: winningMove('II_II') is undefined
      skittles: winningMove('___') is undefined
      skittles: losingPosition('II') is false
      skittles: losingPosition('I_I') is true
      skittles: losingPosition('IIII') is false
      skittles: losingPosition('I_III') is false
      skittles: losingPosition('II_II') is true
      skittles: losingPosition('___') is true

  - name: GameAnalyzer can move to 0
    points: 0.5
    tags: [analyzer]
    hint: >
      In "squares" a move takes 1, 4 or 9, and leaving 0 wins. JavaScript counts 0 as false, so compare a move with
      undefined instead of testing it with "if", "!" or "||".
    run: node --expose-internals driver/main.cjs
    args: [play, squares, 0, 1, 2, 4, 5, 6]
    transcript: |
      squares: winningMove(0) is undefined
      squares: winningMove(1) is 0
      squares: winningMove(2) is undefined
      squares: winningMove(4) is 0
      squares: winningMove(5) is undefined
      squares: winningMove(6) is {{2|5}}
      squares: losingPosition(0) is true
      squares: losingPosition(1) is false
      squares: losingPosition(2) is true
      squares: losingPosition(4) is false
      squares: losingPosition(5) is true
      squares: losingPosition(6) is false

  - name: GameAnalyzer gives undefined when no move wins
    points: 0.5
    tags: [analyzer]
    hint: When there is no winning move, winningMove returns undefined, not null or false.
    run: node --expose-internals driver/main.cjs
    args: [exactly, coins, 2, 3, 8]
    transcript: |
      coins: winningMove(2) is 1
      coins: winningMove(3) is undefined
      coins: winningMove(8) is undefined

  - name: GameAnalyzer asks the game who has won
    points: 0.5
    tags: [analyzer]
    hint: Only the game knows its rules. Call its move and its win, and copy neither into GameAnalyzer.
    run: node --expose-internals driver/main.cjs
    args: [consults, coins, 10]
    transcript: |
      GameAnalyzer calls the game's move
      GameAnalyzer calls the game's win

  - name: keeps the answers for different games apart
    tags: [analyzer]
    hint: >
      Two games were analysed side by side. Give each object a game and a memo of its own, in its constructor. A
      global, a static field or a property of the prototype is shared by them all.
    run: node --expose-internals driver/main.cjs
    args: [apart, 10]
    transcript: |
      coins and sticks do not disturb each other
      PebbleGame and NimGame do not disturb each other

  - name: GameAnalyzer extends nothing, and nothing extends it
    points: 1.5
    tags: [analyzer]
    hint: In the Strategy pattern the analyser is given a game. It is not a game, and no game is an analyser.
    run: node --expose-internals driver/main.cjs
    args: [family]
    transcript: |
      GameAnalyzer extends nothing
      GameAnalyzer is extended by nothing

  # ---- Extra credit: 2 points
  # A memo needs about a thousand calls here; without one it takes more than 3 to the power of 25.
  - name: GameAnalyzer is memoised
    points: 2
    extra-credit: true
    tags: [memo]
    hint: >
      In "sticks" a move takes 1 to 3, and leaving one wins. Keep the answer for each position that has been worked
      out, also when that answer is false or undefined, and look it up before working it out again.
    run: node --expose-internals driver/main.cjs
    args: [within, 50000, sticks, 101, 120]
    transcript: |
      sticks: winningMove(101) is undefined
      sticks: winningMove(120) is 117
      sticks: losingPosition(101) is true
      sticks: losingPosition(120) is false

# What you mark yourself. Until you have, "viva grade" leaves each mark open.
# manual:
#   - {name: report, points: 5}

# "viva verify" shows which case catches which of these.
faulty:
  - ../../reference/pebbles/class/analyzer-extends-abstract-game
  - ../../reference/pebbles/class/memo-shared-by-analyzers
  - ../../reference/pebbles/class/nim-rounds-half-up
