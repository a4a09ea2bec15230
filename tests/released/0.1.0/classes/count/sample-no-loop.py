print(1, 2, 3, sep="\n")
