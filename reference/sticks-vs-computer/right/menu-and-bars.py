import random

while True:
    mode = input("1) Two players\n2) Against the computer\nOption: ")
    name = input("Your name: ")
    pile = int(input("Pile: "))
    my_turn = False
    while pile > 1:
        if my_turn and mode == "2":
            pile -= (pile - 1) % 4 or random.randint(1, 3)
        else:
            print("| " * pile)
            take = int(input(f"{name}, take 1, 2 or 3: "))
            if not 1 <= take <= min(3, pile):
                continue
            pile -= take
        my_turn = not my_turn
    if pile == 1:
        print("|")
    print("I lose" if my_turn == (pile == 1) else "I win")
    if input("Play again? ") != "y":
        break
