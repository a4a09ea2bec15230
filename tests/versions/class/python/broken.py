print(1)
if True  # compile error
    pass
