import random

secret = random.randint(1, 16)
while (guess := int(input("Guess: "))) != secret:
    print("low" if guess < secret else "high")
print("right")
