# Authors: Sample Student C and Sample Student D
# Pick up sticks for two people

print("=== PICK UP STICKS ===")
current = input("First player, what is your name? ")
other = input("Second player, what is your name? ")
print("Good luck " + current + " and " + other + "!")

pile = int(input("Size of the pile: "))
while pile < 10 or pile > 100:
    print("The pile has to have 10 to 100 sticks.")
    pile = int(input("Size of the pile: "))

while pile > 0:
    print()
    print("The pile has", pile, "sticks")
    n = int(input(current + ", take 1, 2 or 3: "))
    if n not in (1, 2, 3):
        print("Sorry " + current + ", that is not allowed.")
    elif n > pile:
        print("There aren't that many.")
    else:
        pile -= n
        # trade places
        current, other = other, current

# the person who would go next didn't take the last stick
print("Congratulations " + current + ", you win!")
