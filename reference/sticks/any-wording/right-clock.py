# Authors: Sample Student Q and Sample Student R
# Sticks with a game log

from datetime import datetime


def log(message):
    # put the time in front of a message
    print("[" + datetime.now().strftime("%H:%M:%S") + "] " + message)


def read(question, biggest, smallest=1):
    value = int(input(question))
    while value > biggest or value < smallest:
        print("Must be from", smallest, "to", biggest)
        value = int(input(question))
    return value


left = read("Sticks to start with? ", 100, 10)
log("Game started")

moves = 0
while left > 0:
    log("Player %d to move, %d left" % (moves % 2 + 1, left))
    left -= read("Take? ", min(left, 3))
    moves += 1

# whoever would move next is the winner
log("Game finished. Winner: Player %d" % (moves % 2 + 1))
