# The program picks a secret number from 1 to 100. It reads guesses, says of each whether it is too low, too high or
# right, and ends when the secret is found. Any English wording will do; what the player cannot read needs review.
viva: 1
title: Guess the number
reference: ../../reference/guess/solution
faulty: [../../reference/guess/faulty/]
# No reply takes any computing, so an endless loop can be stopped early.
limits: {reply: 200ms}

cases:
  - name: its hints lead to the secret
    points: 5
    tags: hints
    hint: Pick the secret once, before the loop, and compare each guess with it.
    player: {files: player.py, args: hints}
  - name: picks a new secret in each run
    points: 3
    tags: chance
    needs: its hints lead to the secret
    hint: Draw the secret at random. In C and C++, seed the generator first, as with srand(time(0)).
    player: {files: player.py, args: secrets}
  - name: ends when the secret is found
    points: 2
    tags: end
    needs: its hints lead to the secret
    hint: Leave the loop after the right guess.
    player: {files: player.py, args: ending}
