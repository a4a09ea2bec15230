# A sample written for the project.
total = 0
count = 0
mark = int(input("Mark: "))
while mark != -1:
    count += 1
    if 0 <= mark <= 100:
        total += mark
    else:
        print("Invalid mark")
    mark = int(input("Mark: "))
print("Average:", total / count if count else "no marks")
