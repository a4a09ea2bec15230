import multiprocessing
import os

if __name__ == "__main__":
    os.system("cls")
    with multiprocessing.Pool(1) as pool:
        print(pool.apply(pow, (int(input()), 2)))
