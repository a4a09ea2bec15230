import datetime
import random

print(datetime.date.today(), random.randint(1, 1000), random.randint(1, 1000))
