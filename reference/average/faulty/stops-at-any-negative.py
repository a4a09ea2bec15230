# A sample written for the project.
name = input("What is your name? ")
marks = []
while (mark := int(input("Next score: "))) >= 0:
    if mark > 100:
        print("Too high")
    else:
        marks.append(mark)
print(f"{name}, your mean is {sum(marks) / len(marks):.1f}" if marks else "No scores")
