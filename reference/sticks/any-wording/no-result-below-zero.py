# Authors: Sample Student L and Sample Student N
# Sticks - two human players

keep_going = "y"
while keep_going == "y":
    bunch = int(input("Sticks in the bunch (10-100): "))
    while bunch < 10 or bunch > 100:
        print("Invalid!")
        bunch = int(input("Sticks in the bunch (10-100): "))

    first_up = True
    while bunch > 0:
        who = "1st" if first_up else "2nd"
        print("Bunch size:", bunch)
        # get a move from 1 to 3
        pull = int(input(who + " player pulls: "))
        while pull < 1 or pull > 3:
            print("Invalid!")
            pull = int(input(who + " player pulls: "))
        bunch = bunch - pull

        # was that the last one?
        if bunch == 0:
            print("The " + who + " player loses.")
        first_up = not first_up

    keep_going = input("Go again? y/n: ").strip().lower()
