'''
Game of sticks
Group members: Snerdly Popplewump and Sample Student H
We did not recieve any help on this assignment
'''

def game():
    #validate the pile
    valid = False
    while valid == False:
        stickCount = int(input("Please enter how many sticks are in the pile (10-100): "))
        if stickCount >= 10 and stickCount <= 100:
            valid = True
        else:
            print("Invalid input.")

    player = "Player 1"
    while stickCount > 0:
        print("\nThe current number of sticks is " + str(stickCount) + ".")
        remove = int(input(player + ", please enter how many to remove (1-3): "))
        #validate the move
        while remove > 3 or remove < 0 or remove > stickCount:
            print("Invalid input.")
            remove = int(input(player + ", please enter how many to remove (1-3): "))
        stickCount -= remove
        if stickCount == 0:
            print(player + " removed the last stick and has lost the game.")
        elif player == "Player 1":
            player = "Player 2"
        else:
            player = "Player 1"

#main program
playing = True
while playing:
    game()
    again = input("\nPlay again? (y/n): ")
    if again == "y" or "Y":
        print("Starting new game...\n")
    else:
        playing = False
print("Goodbye")
