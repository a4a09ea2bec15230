"""Guess the number: the user finds a secret from 1 to 100, with a hint after each guess."""
import random

secret = random.randint(1, 100)
print("I am thinking of a number from 1 to 100.")
while True:
    guess = int(input("Your guess: "))
    if guess < secret:
        print("Too low.")
    elif guess > secret:
        print("Too high.")
    else:
        print("Correct!")
        break
