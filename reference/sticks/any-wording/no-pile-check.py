# Authors: Sample Student N and Sample Student P
# sticks homework


def ask_move(name, board):
    move = int(input(name + ": How many sticks do you take (1-3)? "))
    while move < 1 or move > min(board, 3):
        print(move, "is not a legal move")
        move = int(input(name + ": How many sticks do you take (1-3)? "))
    return move


def ai_move(board):
    # leave one more than a multiple of four if possible
    move = max(1, (board - 1) % 4)
    print("AI takes", move)
    return move


def main():
    board = int(input("How many sticks are there on the table initially (10-100)? "))
    print("1. Play against a friend")
    print("2. Play against the AI")
    mode = ""
    while mode not in ("1", "2"):
        mode = input("Your choice: ").strip()
    names = ["Player 1", "Player 2" if mode == "1" else "AI"]

    i = 1
    while board > 0:
        i = 1 - i
        print("There are " + str(board) + " sticks on the board.")
        if names[i] == "AI":
            board -= ai_move(board)
        else:
            board -= ask_move(names[i], board)
    # whoever moved last
    print(names[i] + ", you lose.")


main()
