# Authors: Sample Student A and Sample Student B
# campfire version of the sticks game
import random

WORDS = ["one", "two"]


def ask_number(question, low, high):
    # keeps asking untill the answer is ok
    while True:
        answer = input(question).strip()
        if answer.isdigit() and low <= int(answer) <= high:
            return int(answer)
        print(random.choice(["Nope.", "Hmm, I don't think so.", "That's not gonna fly."]))


print("""
      (  )
     ( )( )     CAMPFIRE STICKS
    /\\/\\/\\/\\
Throw 1 to 3 sticks on the fire. Whoever burns the last stick
loses and has to go get more wood.
""")
input("Hit ENTER when your ready...")
robot = input("Would you like to play against the robot? (yes/no) ").lower().startswith("y")
wood = ask_number("How much firewood did you collect? Anywhere from 10 to 100 sticks: ", 10, 100)

turn = 0
while wood > 0:
    print()
    print("Woodpile:", "/" * wood)
    if robot and turn == 1:
        burn = random.randint(1, min(3, wood))
        print("The robot throws in", burn)
    else:
        burn = ask_number(f"Player {WORDS[turn]}, how many go in the fire? ", 1, min(3, wood))
    wood -= burn
    print(f"Whoosh! {burn} burned, {wood} to go.")
    turn = 1 - turn

# turn has moved on to the person who didn't burn the last one
print(f"\nOff to the woods with you, player {WORDS[1 - turn]}. Player {WORDS[turn]} wins!")
