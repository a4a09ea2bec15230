import random

pile = int(input("Sticks (10-100): "))
print("Leave one stick on the table to win.")
rounds = 1
while pile > 0:
    print(f"Round {rounds}: pile = {pile}")
    take = int(input(f"Take between 1 and {min(3, pile)}: "))
    if not 1 <= take <= min(3, pile):
        continue
    pile -= take
    rounds += 1
    if pile == 0:
        print("You took the last one, and lose.")
    else:
        take = (pile - 1) % 4 or random.randint(1, min(3, pile))
        pile -= take
        print(f"Computer picks up {take} stick(s), leaving {pile}")
