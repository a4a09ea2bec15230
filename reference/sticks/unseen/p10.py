# -*- coding: utf-8 -*-
"""
Created on Tue Oct  3 23:41:07 2023

@author: sample_student_e
"""

# 21 sticks game, see if you can beat the computer
sticks = 21

print("There are 21 sticks. You can take 1-4 sticks at a time.")
print("Whoever takes the last stick will loose")

while True:
    print("Sticks left:", sticks)
    if sticks == 1:
        print("You have to take the last stick, you loose!")
        break
    taken = int(input("Take sticks (1-4): "))
    if taken > 4 or taken < 1:
        print("Wrong choice")
        continue
    # computers move
    comp = 5 - taken
    print("Computer took:", comp, "\n")
    sticks = sticks - taken - comp
