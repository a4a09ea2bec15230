# What is true of each sample in any-wording/. The samples were written for the project and are model-labelled.
# `review` marks those that cases/sticks-any-wording may leave to a person.
accepts-four-no-pile-check:
  about: Accepts a take of 4 and any pile. Echoes a bad take; the result names both players.
  faults: [pile-range, take-range]
accepts-negatives-and-overtake:
  about: Accepts 0, negatives and more than is left. Shows the count only after a move; the loser "looses".
  faults: [take-range, overtake]
allows-overtake:
  about: Accepts more than is left, then announces a normal-looking winner. Shows matches as bars only.
  faults: [overtake]
always-player-2-accepts-zero:
  about: Says that player 2 wins every game, and accepts a take of 0.
  faults: [take-range, result]
asks-on-empty-pile:
  about: Announces the right loser, then asks for a move on the empty pile and ends after any answer.
  faults: [termination]
checks-in-sequence:
  about: Lets 0 or a negative through after a take of more than is left. The players are A and B.
  faults: [overtake]
coin-toss:
  about: Right, but for an extra. Tosses a coin for who starts, and says who "wins the toss".
  faults: []
crashes-at-end:
  about: Raises a TypeError after the last take, in place of announcing the result.
  faults: [result, termination]
extra-player-b-checks-stale-pile:
  about: The second player's take is checked against the pile as it was before the first player's move, so only B can take more than is left. Players A and B, offers instructions. Names the loser.
  faults: [overtake]
extra-red-blue-negative-take:
  about: Accepts negative takes, which grow the pile; refuses 0 and 4. Players are RED (1) and BLUE (2), shows taken and remaining. Names the winner, offers another game (yes/no).
  faults: [take-range]
extra-right-campfire:
  about: Right. Waits for Enter, asks yes/no about a robot. Players one and two in words, slashes before a move and digits after it, random refusals. Names the winner.
  faults: []
extra-right-letter-menu:
  about: Right. Java, C/H menu after the pile, first and second player, refusals without a new prompt. Says that the winner has defeated the loser.
  faults: []
extra-right-menu-scoreboard:
  about: Right. Menu first (two humans is 3), returns to it after a game (quit is 4). Bars and a count, P1 and P2, "This round goes to" the winner, then a scoreboard.
  faults: []
extra-right-names-confirm:
  about: Right. Asks for two names and a y/n confirmation of the pile. The count is inside the take prompt. Names loser and winner in one sentence.
  faults: []
extra-right-rounds:
  about: Right. C, matches, numbered moves and numbered errors. Lists both players as LOOSER or WINNER. Offers a rematch (Y/N).
  faults: []
extra-second-try-unchecked:
  about: Checks the pile only once, so a second bad size is accepted. Asks for the number of players. Congratulates the winner and consoles the loser.
  faults: [pile-range]
extra-stops-at-one-wrong-on-sweep:
  about: Stops at one stick without asking and names the right loser then, but names the wrong one when the last 2 or 3 go at once. Plays again on 1, stops on 0.
  faults: [result]
extra-too-many-skips-turn-no-hundred:
  about: Refuses a pile of 100. A take of more than is left is refused but costs the turn; other bad takes do not. Letter menu (two humans is b), names. Names both.
  faults: [pile-range, overtake]
label-never-changes:
  about: Every prompt says Player 1, although the result is right.
  faults: [alternation]
lost-turn:
  about: A refused take costs either player the turn, although it says to try again.
  faults: [same-player]
lost-turn-player-2-and-overtake:
  about: A refused take costs player 2 the turn, but not player 1. Also accepts more than is left.
  faults: [overtake, same-player]
no-pile-check:
  about: Advertises 10 to 100 but accepts any pile. A menu follows the pile, where 1 is two humans and 2 the computer.
  faults: [pile-range]
no-result-below-zero:
  about: Accepts more than is left and then gives no result. The players are 1st and 2nd; offers another game (y/n).
  faults: [overtake]
refuses-last-sticks:
  about: Refuses the legal move of taking all of the last 2 or 3. Stops at one stick with the right result.
  faults: [countdown]
result-names-nobody:
  about: Ends with "Game over" and names neither a winner nor a loser.
  faults: [result]
result-reversed:
  about: States the right rule but says that whoever took the last stick wins. Offers another game (y/n).
  faults: [result]
right-attempt-counter:
  about: Right. Every prompt and the ending show a running count of entries, bad ones included. Echoes a bad value.
  faults: []
right-built-in-names:
  about: Right. The players are Red and Blue, and the result names both in one sentence.
  faults: []
right-clock:
  about: Right. Prints the time of day on each turn and with the result.
  faults: []
right-colour:
  about: Right. Prints colour and clear-screen codes, and waits for Enter before the pile.
  faults: []
right-max-take:
  about: Right when told 3 for the maximum take, asked after the pile. Players are "one" and "two"; no error messages.
  faults: []
right-menu-after:
  about: Right. A menu follows the pile, where 2 is two humans and 1 a random computer. Offers another game (1/0).
  faults: []
right-menu-first:
  about: Right. Opens with a menu, where 1 is two humans, 2 the computer and 3 quits, and returns to it after a game.
  faults: []
right-menu-letter:
  about: Right. Opens by asking h for a human or c for a random computer. Names both players; offers another game (y/n).
  faults: []
right-ordinals:
  about: Right. The first and second player take matches, with no error messages.
  faults: []
right-p1-bars:
  about: Right. The players are P1 and P2, the count is bars only and prompts are never flushed.
  faults: []
right-plain:
  about: Right. Numbers the players, shows the count before each move and names the loser.
  faults: []
right-player-count:
  about: Right when told 2 for the number of players, asked first. Shows the count only after a move; no error messages.
  faults: []
right-spanish:
  about: Right. In Spanish, and names the winner with "Gana".
  faults: []
right-stops-at-one:
  about: Right. Stops at one stick without asking, and names the right loser in every ending.
  faults: []
right-system-clear:
  about: Right. Calls system("clear") on each turn, asks for two names after the pile and names the loser.
  faults: []
right-taunts:
  about: Right. Prints a random taunt after each move, one of which has the word "lose". Uses readline.
  faults: []
right-turn-never-shown:
  about: Right. Never shows whose turn it is, shows the count only after a move, and gives errors without asking again.
  faults: []
  review: true
right-typed-names:
  about: Right. Asks for two names before the pile and names the winner.
  faults: []
stops-at-one-wrong:
  about: Stops at one stick and calls the player left with it the winner. Right when the last 2 or 3 go at once.
  faults: [result]
wrong-on-big-last-take:
  about: Swaps winner and loser only when the last 2 or 3 go at once. The players are P1 and P2.
  faults: [result]
