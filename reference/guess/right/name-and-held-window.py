import random

name = input("What is your name? ")
print(f"Hello {name}! I will tell you to go higher or lower.")
secret = random.randrange(100) + 1
tries = 1
guess = int(input(f"Try {tries} (higher or lower): "))
while guess != secret:
    print("Not right: your guess is", "lower" if guess < secret else "higher", "than my number")
    tries += 1
    guess = int(input(f"Try {tries} (higher or lower): "))
print(f"Well done, that took {tries} tries")
input("Press Enter to close")
