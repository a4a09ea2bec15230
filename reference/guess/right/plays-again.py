import random

again = "y"
while again == "y":
    secret = random.randint(1, 100)
    guess = int(input("> "))
    while guess != secret:
        guess = int(input("My number is bigger > " if guess < secret else "My number is smaller > "))
    again = input("You win! Play again? (y/n) ")
