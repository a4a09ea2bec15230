##############################
#  STICKS  v3 (final)
#  made by Fenwick Blorptangle
##############################
from random import randint

print(r"""
   \ | /
  -- * --   S T I C K S
   / | \
""")

vs = input("Do you want to play against the computer? (yes/no) ").lower().strip()
cpu = vs.startswith("y")

# pile size
while True:
    total = int(input("How many sticks are we playing with today (10 to 100)? "))
    if total > 9 and total < 101: break
    print("I said 10 to 100!")

players = ["Player 1", "Player 2"]
if cpu: players[1] = "Computer"
history = []   # remembers every move for the recap

while sum(history) < total:
    left = total - sum(history)
    name = players[len(history) % 2]
    print("\n" + "| " * left)
    if left == 1:
        print("Just one lonely stick left...")
    else:
        print("{} of {} sticks left".format(left, total))
    if name == "Computer":
        move = randint(1, min(left, 3))
        print("Computer snatches", move)
    else:
        move = int(input(name + ", your move: "))
    if move < 1 or move > 3:
        print("Hey! 1 to 3 only")
    elif move > left:
        print("Hey! count the sticks")
    else:
        history.append(move)

# recap
print("\n" + players[len(history) % 2], "wins after", len(history), "turns!")
print(players[0], "collected", sum(history[0::2]), "sticks")
print(players[1], "collected", sum(history[1::2]), "sticks")
