import datetime
import random
import time


def square(n):
    return n * n


if __name__ == "__main__":
    now = time.time()
    word = input("? ")
    if word == "square":
        print(square(int(input("Number: "))))
    if word == "chance":
        print(random.getrandbits(32))
    if word == "clock":
        print(datetime.date.today().year)
    if word == "sleep":
        time.sleep(30)
        print(int(time.time() - now))
    if word == "crash":
        print([][1])  # crash
    while word == "hang":  # hang
        pass
