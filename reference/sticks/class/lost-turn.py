# Sticks
# Authors: Sample Student I and Sample Student K

print("Welcome to the game of sticks!")
print()

stickCount = 0
while not (10 <= stickCount <= 100):
    stickCount = int(input("Enter an initial number of sticks [10,100]: "))

whoseTurn = 1
changed = True
while stickCount > 0:
    # show the table when there is something new to show
    if changed:
        print()
        if stickCount == 1:
            print("There is 1 stick on the table.")
        else:
            print("There are %d sticks on the table." % stickCount)

    biggest = min(stickCount, 3)
    move = int(input("Player %d - Enter the number of sticks to take (1-%d): " % (whoseTurn, biggest)))
    changed = move >= 1 and move <= biggest
    if changed:
        stickCount -= move
    if stickCount == 0:
        print("You lose, Player %d :-(" % whoseTurn)

    # other player
    whoseTurn = 3 - whoseTurn
