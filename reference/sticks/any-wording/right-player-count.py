# Authors: Sample Student I and Sample Student K
# Sticks for a group

players = 0
while players < 2 or players > 4:
    players = int(input("How many people are playing (2-4)? "))

sticks = 0
while sticks < 10 or sticks > 100:
    sticks = int(input("How many sticks (10-100)? "))

seat = 0
while True:
    take = 0
    while take < 1 or take > 3 or take > sticks:
        take = int(input(f"player{seat + 1} takes: "))
    sticks = sticks - take
    if sticks == 0:
        break
    print(f"That leaves {sticks}.")
    # go round the table
    seat = (seat + 1) % players

# there is only one loser however many play
print(f"player{seat + 1} lost :(")
