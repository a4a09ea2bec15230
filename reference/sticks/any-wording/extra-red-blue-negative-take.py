# Authors: Sample Student A and Sample Student B
# Assignment 5: Stick Battle

playing = "yes"
print("#" * 30)
print("STICK BATTLE".center(30))
print("#" * 30)
print("Player 1 is RED and Player 2 is BLUE. Avoid the final stick.")

while playing == "yes":
    # Get the pile
    start = int(input("Enter the size of the battlefeild in sticks, 10 to 100:\n"))
    while start < 10 or start > 100:
        start = int(input("Not a good size. Enter it again:\n"))

    history = []
    while sum(history) < start:
        # RED goes on the even turns
        if len(history) % 2 == 0:
            team = "RED (1)"
        else:
            team = "BLUE (2)"
        print(str(sum(history)) + " taken so far, " + str(start - sum(history)) + " still standing")
        amount = int(input(team + " attacks how many sticks?\n"))
        if amount == 0:
            print("No passing allowed.")
        elif amount > 3:
            print("Don't be greedy, 3 max.")
        elif amount > start - sum(history):
            print("Count them again.")
        else:
            history.append(amount)

    # Show the results
    print("Moves:", history)
    if team == "RED (1)":
        print("VICTORY FOR BLUE (2)")
    else:
        print("VICTORY FOR RED (1)")
    playing = input("Battle again? Type yes or no:\n").lower()
