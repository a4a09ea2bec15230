# Authors: Sample Student Y and Sample Student A
# Two player sticks game

from itertools import cycle


def starting_sticks():
    while True:
        n = int(input('Enter an initial number of sticks [10,100]: '))
        if n >= 10 and n <= 100:
            return n


# returns how many sticks the player picked up
def pick_up(player, remaining):
    top = 3
    if remaining < 3:
        top = remaining
    while True:
        n = int(input(f'Player {player} - Enter the number of sticks to take (1-{top}): '))
        if n > 0 and n <= top:
            return n


if __name__ == '__main__':
    print('Welcome to the game of sticks!\n')
    remaining = starting_sticks()
    # goes 1, 2, 1, 2, ...
    for player in cycle([1, 2]):
        print(f'\nThere are {remaining} sticks on the table.')
        remaining -= pick_up(player, remaining)
        if remaining == 0:
            print(f'You lose, Player {player} :-(')
            break
