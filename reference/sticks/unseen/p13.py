# Sample Student F, Sample Student G

def get_pile():
    n = int(input('Initial stick count: '))
    if 10 <= n <= 100:
        return n
    print('Expected 10..100')
    return get_pile()

def get_take(p, left):
    n = int(input('[%d left] Player %d: ' % (left, p)))
    if n in (1, 2, 3) and n <= left:
        return n
    print('Expected 1..%d' % min(3, left))
    return get_take(p, left)

def main():
    left = get_pile()
    now, waiting = 1, 2
    while left:
        left -= get_take(now, left)
        # print(now, waiting, left)
        now, waiting = waiting, now
    print('Winner: player', now, '/ Loser: player', waiting)

main()
