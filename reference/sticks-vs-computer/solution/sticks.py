"""The Game of Sticks against the computer. Whoever takes the last stick loses."""


def ask(prompt, least, most):
    while True:
        answer = input(f"{prompt} ({least}-{most}): ").strip()
        if answer.isdecimal() and least <= int(answer) <= most:
            return int(answer)


def computers_take(pile):
    """Whoever faces 1, 5, 9, ... sticks loses against the best play."""
    return (pile - 1) % 4 or 1


pile = ask("How many sticks", 10, 100)
while True:
    print(f"Sticks left: {pile}")
    pile -= ask("Your take", 1, min(3, pile))
    if pile == 0:
        print("You lose.")
        break
    take = computers_take(pile)
    print(f"The computer takes {take}.")
    pile -= take
    if pile == 0:
        print("You win.")
        break
