# Authors: Sample Student V and Sample Student X
# The last stick game


def other(p):
    return "Two" if p == "One" else "One"


while True:
    count = int(input("Choose 10 to 100 sticks: "))
    if count >= 10 and count <= 100:
        break
    print("Read the instructions!")

p = "One"
# no need to ask when only the last stick is there
while count > 1:
    print(count, "sticks are left")
    drawn = int(input("Player " + p + " draws: "))
    if drawn in [1, 2, 3] and drawn <= count:
        count -= drawn
        p = other(p)
    else:
        print("Bad draw!")

# finish the game
if count == 1:
    print("Only the last stick remains.")
print("Player " + p + " wins.")
