import random
import time

# draws the pile in bundles of five
def draw(n):
    s = ""
    for i in range(1, n + 1):
        s += "|"
        if i % 5 == 0:
            s += " "
    print("\n  " + s + "  (" + str(n) + ")")

def other(p):
    if p == 1:
        return 2
    return 1

print("Hi! Welcome to Sticks :)")
time.sleep(0.5)

pile = -1
while pile not in range(10, 101):
    pile = int(input("Pick a pile size, 10 thru 100\n> "))

# coin flip so its fair
print("Heads player 1 starts, tails player 2 starts. Flipping", end="")
for i in range(3):
    print(".", end="", flush=True)
    time.sleep(0.3)
coin = random.choice(["heads", "tails"])
player = 1 if coin == "heads" else 2
print(" it's " + coin + "!")

# main game
while True:
    draw(pile)
    print(f"Your up, player {player}")
    t = int(input("Take how many?\n> "))
    while t < 1 or t > 3 or t > pile:
        print("Hmm that doesn't work.")
        t = int(input("Take how many?\n> "))
    pile -= t
    if pile == 0:
        break
    player = other(player)

time.sleep(0.5)
print(f"\nOh no, that was the last stick! Player {other(player)} beats player {player}.")
