# Authors: Sample Student S and Sample Student T
# game of sticks

print("Welcome to the game of sticks!\n")
num = int(input("Enter an initial number of sticks [10,100]: "))

player = "2"
while num > 0:
    # change turns
    if player == "1":
        player = "2"
    else:
        player = "1"

    if num > 1:
        print("\nThere are", num, "sticks on the table.")
    else:
        print("\nThere is 1 stick on the table.")

    # the moves that are allowed right now
    options = [1, 2, 3][:num]
    grab = None
    while grab not in options:
        grab = int(input("Player " + player + " - Enter the number of sticks to take (1-" + str(options[-1]) + "): "))
    num = num - grab

print("You lose, Player " + player + " :-(")
