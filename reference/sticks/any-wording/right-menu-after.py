# Authors: Sample Student Y and Sample Student Z
# Sticks against a friend or the computer

import random


def human(number, sticks):
    while True:
        take = int(input("Player " + str(number) + ": how many sticks do you take (1-3)?"))
        if 1 <= take <= 3 and take <= sticks:
            return take
        print("Try a different number")


def bot(sticks):
    # the computer just guesses
    take = random.randint(1, min(3, sticks))
    print("Computer selects", take)
    return take


again = 1
while again == 1:
    sticks = 0
    while sticks < 10 or sticks > 100:
        sticks = int(input("How many sticks should be on the table (10-100)?"))

    print("Options:")
    print(" Play against the computer (1)")
    print(" Play against a friend (2)")
    mode = 0
    while mode != 1 and mode != 2:
        mode = int(input("Which option do you take (1-2)?"))

    number = 2
    while sticks > 0:
        number = 3 - number
        print("\nThere are", sticks, "stick(s) on the board.")
        if mode == 1 and number == 2:
            sticks -= bot(sticks)
        else:
            sticks -= human(number, sticks)

    # the last to move is the loser
    if mode == 1 and number == 2:
        print("The computer loses.")
    else:
        print("Player " + str(number) + ", you lose.")
    again = int(input("Play again (1 = yes, 0 = no)?"))
