# Authors: Sample Student Z and Sample Student B
# Game of sticks using a class


class Game:
    def __init__(self, sticks):
        self.sticks = sticks
        self.player = 1

    def move(self):
        # one attempt at a move
        print("Sticks in the pile:", self.sticks)
        n = int(input(f"How many for Player {self.player}? "))
        if n < 1 or n > 3 or n > self.sticks:
            print("That's not a valid move.")
            return
        self.sticks -= n
        self.player = 1 if self.player == 2 else 2

    def finish(self):
        print("Player " + self.player + " is the winner!")


size = int(input("What size pile would you like (10-100)? "))
while size not in range(10, 101):
    size = int(input("What size pile would you like (10-100)? "))

# play until the pile is gone
game = Game(size)
while game.sticks > 0:
    game.move()
game.finish()
