"""Game of Sticks.

Authors: Sample Student Y and Sample Student Z
"""

PILE_PROMPT = "Enter an initial number of sticks [10,100]: "
TAKE_PROMPT = "Player {} - Enter the number of sticks to take (1-{}): "

print("Welcome to the game of sticks!")
print("")

while True:
    table = int(input(PILE_PROMPT))
    if table in range(10, 101):
        break

# the player at the front of the list moves next
order = [1, 2]
while table != 0:
    print("")
    print("There is 1 stick on the table." if table == 1 else "There are {} sticks on the table.".format(table))
    most = table if table < 3 else 3
    while True:
        amount = int(input(TAKE_PROMPT.format(order[0], most)))
        if 1 <= amount <= most:
            break
    table -= amount
    order.reverse()

# game over
print("You lose, Player :-(".format(order[1]))
