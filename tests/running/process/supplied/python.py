import datetime
import os
import queue
import random
import secrets
import sys
import threading
import time
import uuid


def chance():
    print("own:", random.Random(42).random())
    print("coin:", random.randrange(2))
    print("random:", random.random())
    print("secrets:", secrets.token_hex(8))
    print("urandom:", os.urandom(8).hex())
    print("uuid:", uuid.uuid4())


def clocks():
    print("date:", datetime.datetime.now().isoformat(timespec="seconds"))
    print("time:", time.time())
    print("monotonic:", time.monotonic())
    print("process:", time.process_time())
    print("span:", -time.perf_counter() + time.perf_counter())


def sleeps():
    start = time.time()
    time.sleep(200)
    import asyncio
    asyncio.run(asyncio.sleep(100))
    for _ in range(2000):
        time.sleep(0.05)
    threading.Event().wait(100)
    print("slept", int(time.time() - start))


def spins():
    end = time.time() + 100
    while time.time() < end:
        pass
    print("done")


def say_after(pause, text):
    time.sleep(pause)
    print(text)


def threads():
    threading.Thread(target=say_after, args=(200, "second")).start()
    threading.Thread(target=say_after, args=(100, "first")).start()
    try:
        queue.Queue().get(timeout=0.02)
    except queue.Empty:
        print("timed out")


def tick():
    while True:
        say_after(1, "tick")


def ticker():
    threading.Thread(target=tick, daemon=True).start()
    print("Hello", input("Name: "))


def endless():
    while True:
        say_after(1, "again")


globals()[sys.argv[1]]()
