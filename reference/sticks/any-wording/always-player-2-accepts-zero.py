# Authors: Sample Student R and Sample Student T
# stick game

s = int(input("number of sticks? 10-100 "))
while s < 10 or s > 100:
    s = int(input("no, 10-100 "))

turn = 1
while s > 0:
    print("sticks:", s)
    t = int(input("player " + str(turn) + " go: "))
    # check the move
    while t < 0 or t > 3 or t > s:
        t = int(input("cant do that, player " + str(turn) + " go: "))
    s = s - t
    if turn == 1:
        turn = 2
    else:
        turn = 1

# say who won
if turn == "1":
    print("player 1 wins!!!")
else:
    print("player 2 wins!!!")
