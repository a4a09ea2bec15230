# What is true of each program in unseen/. A model wrote them for the project, from the task alone and without sight of
# the lab, and they are model-labelled.
p01:
  about: Plain and right. Calls the players P1 and P2 and names both loser and winner in one sentence.
  faults: []
  documented: true
  authors: true
p02:
  about: Asks for two names before the pile. Never compares a take with what is left, so 3 can be taken from 1.
  faults: [overtake]
  documented: true
  authors: true
p03:
  about: Right, with a menu before the pile (1 computer, 2 two people, 3 exit). The author is in the NetBeans @author tag below the imports, in the class's opening comment.
  faults: []
  documented: true
  authors: true
p04:
  about: Copy-pasted turns; Player 2's lower bound tests Player 1's variable, so Player 2 may take 0 or a negative number. Only Visual Studio boilerplate and commented-out code.
  faults: [take-range]
  documented: false
  authors: false
p05:
  about: Right, with a coin toss for who starts, short sleeps and the pile drawn as bars.
  faults: []
  documented: true
  authors: false
p06:
  about: Has a scoreboard and a rematch question. Refuses piles of exactly 10 and 100.
  faults: [pile-range]
  documented: true
  authors: true
p07:
  about: Terse copy-pasted turns with no comments. Any bad take is refused but costs the player the turn.
  faults: [same-player]
  documented: false
  authors: false
p08:
  about: Shows instructions and waits for Enter. Checks the pile only once, so a second bad size is accepted, and switches players before the announcement, so the wrong player is named loser.
  faults: [pile-range, result]
  documented: true
  authors: true
p09:
  about: Right, with ASCII art and a friend-or-computer menu after the pile; stops at one stick with the right result. The author is named in the Xcode header.
  faults: []
  documented: true
  authors: true
p10:
  about: A different game, with a fixed pile of 21, takes of 1 to 4 and one person against a computer that always wins. No pile is asked for, 4 is accepted and there are no Players 1 and 2; the author is a user name in the Spyder header.
  faults: [pile-range, take-range, alternation]
  documented: true
  authors: true
p11:
  about: Right, with player names and a yes/no replay. The result congratulates one player and consoles the other; the authors are in the class comment below the import.
  faults: []
  documented: true
  authors: true
p12:
  about: Asks for a maximum take after the pile and draws slashes. The range and overtake checks are separate loops, so 0 or a negative number is accepted right after a refused overtake.
  faults: [overtake]
  documented: true
  authors: false
p13:
  about: Right and minimal, asking again by recursion. Its only real comment is the line of authors; the other is commented-out code.
  faults: []
  documented: false
  authors: true
p14:
  about: The pile check uses && and accepts anything, and takes are not compared with what is left. After Player 1 empties the pile and is told so, Player 2 is still asked to move and is then also said to lose.
  faults: [pile-range, overtake, termination]
  documented: true
  authors: false
p15:
  about: Offers instructions, draws the pile and stops at one stick with the right result. When a player takes the last 2 or 3 sticks the wrong player is said to win; only an Eclipse stub comment and commented-out code.
  faults: [result]
  documented: false
  authors: false
p16:
  about: Accepts a take of 0, and its play-again test is always true, so answering n starts another game.
  faults: [take-range, termination]
  documented: true
  authors: true
p17:
  about: Right, with a lettered main menu (P, R, Q) that it returns to after each game, a one-second sleep and a boxed count. No comments.
  faults: []
  documented: false
  authors: false
p18:
  about: Switches players with two ifs in a row, so it is always Player 1's turn. Player 1 is therefore always named loser, which is the same bug and is charged once.
  faults: [alternation]
  documented: true
  authors: true
p19:
  about: Right, with ASCII art, a yes/no computer-opponent question before the pile, bars and a recap after the result. Writes the last stick's count as a word.
  faults: []
  documented: true
  authors: true
p20:
  about: Plays by its own rules, so whoever takes the last stick wins, and a bad pile size is replaced with 20 instead of being asked for again. The author line follows the includes.
  faults: [pile-range, result]
  documented: true
  authors: true
