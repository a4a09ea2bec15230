# Lab: Game of Sticks
# Authors: Sample Student E and Sample Student F


def get_number(question, low, high):
    # keep asking until the answer is in range
    answer = int(input(question))
    while answer < low or answer > high:
        answer = int(input(question))
    return answer


def main():
    print("Welcome to the game of sticks!")
    print()
    sticks = get_number("Enter an initial number of sticks [10,100]: ", 10, 100)

    turn = 0
    while sticks > 0:
        # even turns belong to player 1
        player = turn % 2 + 1
        print()
        if sticks == 1:
            print("There is 1 stick on the table.")
        else:
            print(f"There are {sticks} sticks on the table.")
        limit = min(3, sticks)
        sticks -= get_number(f"Player {player} - Enter the number of sticks to take (1-{limit}): ", 1, limit)
        turn += 1

    # the last one to move loses
    print(f"You lose, Player {player} :-(")


main()
