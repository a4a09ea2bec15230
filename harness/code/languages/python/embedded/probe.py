import random
import time

date, before = int(time.time()), time.monotonic()
time.sleep(90)
print(random.getrandbits(60), date, int((time.monotonic() - before) * 1000))
