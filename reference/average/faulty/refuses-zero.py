# A sample written for the project.
marks = []
while (mark := int(input("> "))) != -1:
    if 0 < mark <= 100:
        marks.append(mark)
print(sum(marks) / len(marks) if marks else "None given")
