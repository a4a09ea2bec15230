# Authors: Sample Student M and Sample Student N
# Sticks with colours

# terminal codes
CLEAR = "\033[2J\033[H"
RESET = "\033[0m"
RED = "\033[31m"
YELLOW = "\033[1;33m"
COLOURS = {1: "\033[1;32m", 2: "\033[1;36m"}


def label(player):
    return COLOURS[player] + "Player " + str(player) + RESET


print(CLEAR + YELLOW + "S T I C K S" + RESET)
print("Take 1 to 3 sticks on your turn. Take the last one and you lose.")
input("Press Enter to begin...")

total = int(input("Starting sticks (10 to 100): "))
while not 10 <= total <= 100:
    total = int(input(RED + "Out of range!" + RESET + " Starting sticks (10 to 100): "))

player = 1
while total:
    # redraw the screen every turn
    print(CLEAR + YELLOW + "/" * total + RESET)
    print(YELLOW + str(total) + RESET + " to go")
    pick = int(input(label(player) + " picks: "))
    while pick < 1 or pick > 3 or pick > total:
        print(RED + "You can't pick that many." + RESET)
        pick = int(input(label(player) + " picks: "))
    total -= pick
    player = player % 2 + 1

print(CLEAR + label(player) + " is the " + YELLOW + "WINNER" + RESET)
