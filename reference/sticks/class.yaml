# What is true of each sample in class/, and its mark in cases/sticks.
# The samples were written for the project and are model-labelled.
accepts-four:
  about: Accepts a take of 4 when at least 4 are left.
  faults: [take-range]
  score: 21.25
accepts-zero:
  about: Accepts a take of 0.
  faults: [take-range]
  score: 23
allows-overtake:
  about: Accepts a take of 2 or 3 when fewer are left, then announces a normal-looking result.
  faults: [overtake]
  score: 21
asks-on-empty-pile:
  about: Announces the right loser, then asks for a move on the empty pile and refuses every answer.
  faults: [termination]
  score: 21.5
checks-in-sequence:
  about: Checks 1 to 3 and then what is left, so 0 or a negative gets through after a take of more than is left.
  faults: [overtake]
  score: 23
crashes-at-end:
  about: Dies of a segmentation fault after the last take, in place of announcing the result.
  faults: [result, termination]
  score: 18.5
does-not-compile:
  about: Lacks one semicolon, and is right once it is added.
  faults: [build]
  score: 4
floods-on-bad-take:
  about: Prints its prompt endlessly after a take outside 1 to 3.
  faults: [take-range]
  score: 18
hangs-on-bad-pile:
  about: Loops silently for ever after a pile outside 10 to 100, because it never reads another.
  faults: [pile-range]
  score: 21
label-never-changes:
  about: Every prompt says Player 1, although the result is right.
  faults: [alternation]
  score: 21
lost-turn:
  about: A refused take costs either player the turn.
  faults: [same-player]
  score: 21
lost-turn-player-2:
  about: A refused take costs player 2 the turn, but not player 1.
  faults: [same-player]
  score: 22
no-pile-check:
  about: Advertises 10 to 100 but accepts any pile.
  faults: [pile-range]
  score: 21
pile-checked-once:
  about: Checks the pile with `if` instead of `while`, so a second bad size is accepted.
  faults: [pile-range]
  score: 23
plays-on-below-zero:
  about: Accepts more than is left and then plays on with a negative pile. Legal games end properly.
  faults: [overtake]
  score: 21
range-always-1-3:
  about: Always shows the range as (1-3), although it refuses more than is left.
  faults: [wording]
  score: 22
refuses-last-sticks:
  about: Refuses the legal move of taking all of the last 2 or 3.
  faults: [countdown]
  score: 21.5
result-always-player-2:
  about: Says that player 2 loses, whoever took the last stick.
  faults: [result]
  score: 21.5
result-names-nobody:
  about: Leaves the player's number out of the result.
  faults: [result]
  score: 19.5
result-reversed:
  about: Tells the winner that they lose.
  faults: [result]
  score: 19.5
result-wrong-on-big-last-take:
  about: Names the wrong loser only when the last 2 or 3 go at once.
  faults: [result]
  score: 22.5
reworded:
  about: Right in logic, but has its own wording and names the winner.
  faults: [wording]
  score: 13
right-c:
  about: Right, in C, with prompts that are never flushed.
  faults: []
  score: 24
right-cpp:
  about: Right, in C++, all in main.
  faults: []
  score: 24
right-cpp-split:
  about: Right, in C++, as a header and two .cpp files.
  faults: []
  score: 24
right-java:
  about: Right, in Java, as two public classes in a package.
  faults: []
  score: 24
right-java-main:
  about: Right, in Java, as one non-public class Main.
  faults: []
  score: 24
right-javascript:
  about: Right, in JavaScript, with readline, which on a terminal echoes the input and prints cursor codes.
  faults: []
  score: 24
right-python:
  about: Right, in Python.
  faults: []
  score: 24
right-stray-space:
  about: Right, with the printed handout's second space after "Player 2" in the repeated prompt.
  faults: []
  score: 24
wrong-plural:
  about: Says "There are 1 sticks on the table."
  faults: [wording]
  score: 22
