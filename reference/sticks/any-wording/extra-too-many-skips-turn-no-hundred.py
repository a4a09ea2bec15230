# Authors: Sample Student A and Sample Student B

def setup():
    n = int(input("how many sticks do u want on the board? (10-100) "))
    if n not in range(10, 100):
        print("thats not between 10 and 100")
        return setup()
    return n

def game(names, ai):
    sticks = setup()
    i = 0
    while True:
        name = names[i % 2]
        print("\nboard ->", sticks)
        if ai and i % 2 == 1:
            x = 1
            print("bot takes 1")
        else:
            x = int(input(name + "'s pick: "))
        # only 1 2 3 allowed
        if x not in [1, 2, 3]:
            print("1, 2 or 3 only!!")
            continue
        if x > sticks:
            print("there is only", sticks, "left!!")
        else:
            sticks -= x
        # see if its over
        if sticks == 0:
            print("RIP " + name + ", you took the last stick")
            print("winner:", names[(i + 1) % 2])
            return
        i += 1

print("sticks!!!")
print("a - singleplayer")
print("b - multiplayer")
if input("> ").strip().lower() == "b":
    p1 = input("player 1 name: ")
    p2 = input("player 2 name: ")
    game([p1, p2], False)
else:
    game([input("your name: "), "bot"], True)
