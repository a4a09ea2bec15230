#Name: Wibble Farnsnort
#Date: 10/14
#sticks.py

print("~~~~~~~~~~~~~~~~~~~~~~~")
print("   THE GAME OF STICKS")
print("~~~~~~~~~~~~~~~~~~~~~~~")

#ask for the names
name1 = input("First player, whats your name? ")
name2 = input("Second player, whats your name? ")
print("Good luck", name1, "and", name2, "!")

#ask for the sticks
sticks = int(input("How many sticks should we use? "))
while sticks < 10 or sticks > 100:
    print("It has to be between 10 and 100")
    sticks = int(input("How many sticks should we use? "))

count = 0
while sticks > 0:
    #even is the first player odd is the second
    if count % 2 == 0:
        who = name1
    else:
        who = name2
    print()
    print("There is", sticks, "sticks left")
    x = int(input(who + " how many do you want? "))
    while x not in [1,2,3]:
        x = int(input("Thats not aloud. Pick 1 2 or 3: "))
    sticks = sticks - x
    count = count + 1

print()
print("Sorry", who, "you picked up the last stick. You loose :(")
