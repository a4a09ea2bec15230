# The Game of Sticks, marked on what a program does and not on how it says it.
viva: 1
title: Game of Sticks
reference: ../../reference/sticks/solution
# No reply takes any computing, so an endless loop can be stopped early.
limits: {reply: 200ms}
# languages: [c++]

# Only the case on termination cares how a program ends.
end: any

# To read another language, add its words to these lists.
vocabulary:
  who:
    player 1: [p1, player one, first player, 1st player, player no 1, player number 1, Alpha, jugador 1]
    player 2: [p2, player two, second player, 2nd player, player no 2, player number 2, Bravo, jugador 2]
  what:
    lost: [lose, loses, loser, loose, looses, looser, losses, loosed, losing player, fail, fails, failed, is out,
           are out, eliminated, is defeated, are defeated, was defeated, been defeated, is beaten, was beaten, been beaten,
           better luck, bad luck, tough luck, too bad,
           pierde, pierdes, perdió, perdiste, perdido, perdedor, perd, perdu, perdant, perdeu, perde, perso,
           verliert, verloren, verlierer, verliest, проиграл, проиграла, проиграли]
    won: [win, wins, winner, winning, victory, victorious, victor, champion, champ, triumphs, prevails, survives,
          beats, has beaten, defeats, has defeated, takes the game, game goes to, round goes to,
          congratulations, congrats, well done, trophy, crown, crowned, medal, prize,
          gana, ganas, ganó, ganaste, ganado, ganador, gagne, gagné, gagnant, venceu, ganhou, vencedor, vince, vinto,
          gewinnt, gewonnen, gewinner, wint, победил, победила, победитель, выиграл, выиграла, выиграли]
  joins: [and, so, but, because, therefore, thus, hence, while, y]
  unclear: [not, didn't, doesn't, don't, never, if, whoever, opponent, other player, toss, flip, no gana, no pierde]
  # A last reply with no other new words than these announces no result.
  filler: [game, over, the, is, end, ended, has, of, finished, done, thanks, thank, for, playing, bye, goodbye, good,
           no more, are, there, all, gone, stick, sticks, left, remaining, pile, empty]
meanings:
  player 1 lost: [player 1 lost, player 2 won]
  player 2 lost: [player 2 lost, player 1 won]
mask: '\d+:\d\d(:\d\d)?'

# Questions that are not part of the game come before the pile, before the first take, or at the end.
asides:
  opening-inputs: 2
  proof: 3
  if-never-asked: {for: the size of the pile, finish: 1, lasts: 8..120}
  rules:
    - {asks: '\b(user|nick)?names?\b|nombre|who (is|are)', in-turn: [Alpha, Bravo]}
    - {asks: '(press|hit) \W?(enter|return|any key)\W? ?(key )?(to|for|when|\W*$)', answer: ""}
    - {asks: 'how many (human )?(players|people|humans)|number of (human )?players', try: [2]}
    - {asks: 'max(imum)?\b|at most|most sticks|limit', try: [3]}
    - {asks: 'computer|\bAI\b|\bCPU\b|\bbot\b|friend|human|mode|option|menu|choice', try: [1, 2, h, p, n, f, a, b, human]}
    - {asks: 'y\W*n\b|yes\W*(or )?no', try: [y, n, yes, no]}
    - {asks: 'heads\W*(or )?tails', try: [h, heads, 1]}
    - {asks: '(play|go) again|another (game|round|go|one)|rematch|replay|new game', quit: [n, no, N, 0, 2, 3, 4, 5, q, quit, ""]}
    - try: [1, 2, 3, "", y]

# These games last as long as they should only between two humans. Each may be one input shorter, as some programs stop
# at the last stick, or one longer, as some ask once too often. The last tells which answer sets the largest take to 3.
warm-up:
  - steps: [send: [13, 3, 2, 3, 2], {finish: 1, lasts: 2..4}]
  - steps: [send: 13, {finish: 1, lasts: 12..14}]
  - steps: [send: [12, 2, 2, 2, 2], {finish: 1, lasts: 3..5}]
  - steps: [send: 15, {finish: 1, lasts: 14..16}]
  - steps: [send: 13, refuse: 4, finish: 1]

cases:
  - {name: builds, points: 2, tags: build, builds: true}

  - name: asks again for a pile of 9
    points: 0.5
    tags: pile-range
    hint: Keep asking until the number is from 10 to 100.
    steps: [refuse: 9, send: 13, finish: 1]
    compare: length
  - name: asks again for a pile of 101
    points: 0.5
    tags: pile-range
    hint: Keep asking until the number is from 10 to 100.
    steps: [refuse: 101, send: 13, finish: 1]
    compare: length
  - name: keeps asking after several bad piles
    tags: pile-range
    hint: A second answer can be as wrong as the first, so the check needs a loop.
    steps: [refuse: [0, -15, 500, 7, 150, 3], send: 13, finish: 1]
    compare: length
  - name: accepts a pile of 10
    points: 0.5
    tags: pile-range
    hint: 10 itself is allowed. Check < against <=.
    steps: [accept: 10, {finish: 1, lasts: 9..11}]
  - name: accepts a pile of 100
    points: 0.5
    tags: pile-range
    hint: 100 itself is allowed. Check > against >=.
    steps: [accept: 100, {finish: 1, lasts: 99..101}]

  # Each bad take is tried at every pile from 13 down. A turn that is lost on it costs the same-player points instead.
  - name: refuses a take of 4 from either player
    points: 0.75
    tags: take-range
    hint: A turn takes at most 3 sticks.
    steps: [send: 13, if-asked: {repeat: [refuse: 4, send: 1], times: 13}, finish: 1]
    compare: length
  - name: refuses a take of 0 from player 1
    points: 0.25
    tags: take-range
    hint: A turn takes at least 1 stick.
    dialogues:
      - [send: 13, if-asked: [{repeat: [refuse: 0, send: [1, 1]], times: 6}, refuse: 0], finish: 1]
      - [send: [12, 3, 3, 3, 1], refuse: 0, finish: 1]
    compare: taken
  - name: refuses a take of 0 from player 2
    points: 0.25
    tags: take-range
    hint: A turn takes at least 1 stick.
    dialogues:
      - [send: [12, 1], if-asked: [{repeat: [refuse: 0, send: [1, 1]], times: 5}, refuse: 0], finish: 1]
      - [send: [11, 3, 3, 3], refuse: 0, finish: 1]
    compare: taken
  - name: refuses a negative take from either player
    points: 0.75
    tags: take-range
    hint: A turn takes at least 1 stick.
    dialogues:
      - [send: 13, if-asked: {repeat: [refuse: -1, send: 1], times: 13}, finish: 1]
      - [send: 12, if-asked: {repeat: [refuse: -2, send: 1], times: 12}, finish: 1]
    compare: length
  - name: keeps asking after several bad takes
    tags: take-range
    hint: A second answer can be as wrong as the first, so the check needs a loop.
    steps: [send: 13, refuse: [5, -1, 7], send: 1, refuse: [-3, 6, 4], finish: 1]
    compare: length

  - name: refuses to let player 1 take more than is left
    points: 0.5
    tags: overtake
    hint: Compare the take with the number of sticks left.
    steps: [send: [12, 3, 3, 3, 1], refuse: 3, finish: 1]
    compare: taken
  - name: refuses to let player 2 take more than is left
    points: 0.5
    tags: overtake
    hint: Compare the take with the number of sticks left.
    steps: [send: [11, 3, 3, 3], refuse: 3, finish: 1]
    compare: taken
  - name: refuses more than the last stick
    points: 0.5
    tags: overtake
    hint: Compare the take with the number of sticks left.
    steps: [send: [12, 3, 3, 3, 2], if-asked: {refuse: 2}, finish: 1]
    compare: length
  - name: keeps asking when another bad take follows
    points: 0.5
    tags: overtake
    hint: Check every rule in one loop. With one loop after another, the later lets through what the earlier refused.
    needs: [refuses a negative take from either player, refuses a take of 4 from either player]
    otherwise: refuses to let player 1 take more than is left
    steps: [send: [12, 3, 3, 3, 1], refuse: [3, -1, 3, 4], finish: 1]
    compare: length

  - name: asks player 1 again after a bad take
    tags: same-player
    hint: Change players only after a take that was allowed.
    steps: [send: 13, refuse: [4, -1, 50, 0], finish: 1]
    compare: turn
  - name: asks player 2 again after a bad take
    tags: same-player
    hint: Change players only after a take that was allowed.
    steps: [send: [13, 1], refuse: [4, -1, 50, 0], finish: 1]
    compare: turn

  - name: counts down
    tags: countdown
    hint: Subtract each take from the pile, once.
    steps:
      - send: [20, 3]
      - {mentions: 17, if-any: 11..19}
      - send: 2
      - {mentions: 15, if-any: 11..19}
      - send: 1
      - {mentions: 14, if-any: 11..19}
      - send: 3
      - {mentions: 11, if-any: 11..19}
      - send: [2, 2, 2]
      - {finish: 1, lasts: 4..6}
  - name: lets a player take the last 2
    points: 0.5
    tags: countdown
    hint: Taking all that is left is allowed, and ends the game.
    steps: [send: [11, 3, 3, 3], accept: 2, {finish: 1, lasts: 0..1}]
  - name: lets a player take the last 3
    points: 0.5
    tags: countdown
    hint: Taking all that is left is allowed, and ends the game.
    steps: [send: [12, 3, 3, 3], accept: 3, {finish: 1, lasts: 0..1}]

  - name: the players take turns
    points: 2
    tags: alternation
    hint: After each take, it is the other player's turn.
    steps: [send: 15, {take-turns: [player 1, player 2], first: any}, send: [1, 1, 2, 3, 3, 1, 2]]

  - name: player 1 loses by taking the last stick
    tags: result
    hint: Whoever takes the last stick loses.
    steps: [send: [12, 3, 3, 3, 2], finish: 1, means: player 1 lost]
  - name: player 2 loses by taking the last stick
    tags: result
    hint: Whoever takes the last stick loses.
    steps: [send: [12, 3, 3, 3, 1, 1], finish: 1, means: player 2 lost]
  - name: player 1 loses by taking the last 2
    points: 0.25
    tags: result
    needs: lets a player take the last 2
    otherwise: player 1 loses by taking the last stick
    steps: [send: [12, 3, 3, 3, 1, 2], {finish: 1, lasts: 0..1}, means: player 1 lost]
  - name: player 2 loses by taking the last 2
    points: 0.25
    tags: result
    needs: lets a player take the last 2
    otherwise: player 2 loses by taking the last stick
    steps: [send: [11, 3, 3, 3, 2], {finish: 1, lasts: 0..1}, means: player 2 lost]
  - name: player 1 loses by taking the last 3
    points: 0.25
    tags: result
    needs: lets a player take the last 3
    otherwise: player 1 loses by taking the last stick
    steps: [send: [12, 3, 3, 2, 1, 3], {finish: 1, lasts: 0..1}, means: player 1 lost]
  - name: player 2 loses by taking the last 3
    points: 0.25
    tags: result
    needs: lets a player take the last 3
    otherwise: player 2 loses by taking the last stick
    steps: [send: [12, 3, 3, 3, 3], {finish: 1, lasts: 0..1}, means: player 2 lost]

  - name: ends when the pile is empty
    tags: termination
    hint: Leave the loop as soon as no sticks are left.
    dialogues:
      - [send: [12, 3, 3, 3, 2], if-asked: {send: 1}]
      - [send: [12, 3, 3, 3, 1, 1], if-asked: {send: 1}]
    end: exits

  - name: uses a loop
    points: 2
    tags: source
    source: {must-use-any: [for, while]}
  - name: is documented
    tags: source
    hint: Say in comments what each part of the program is for.
    source: {comments: 2}
  - name: names its authors
    tags: source
    source: {authors: true}

# What you mark yourself. Until you have, "viva grade" leaves each mark open.
# manual:
#   - {name: pseudocode, points: 3}
#   - {name: trace, points: 2}

# "viva verify" shows which case catches which of these.
faulty:
  - ../../reference/sticks/any-wording/accepts-four-no-pile-check.c
  - ../../reference/sticks/any-wording/allows-overtake.cpp
  - ../../reference/sticks/any-wording/asks-on-empty-pile.cpp
  - ../../reference/sticks/any-wording/lost-turn-player-2-and-overtake.cpp
  - ../../reference/sticks/any-wording/refuses-last-sticks.cpp
  - ../../reference/sticks/any-wording/result-reversed.cpp
