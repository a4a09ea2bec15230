import no_such_package
import sys

numbers = [int(word) for word in (open(sys.argv[1]) if sys.argv[1:] else sys.stdin).read().split()]
print("count", len(numbers))
print("sum", sum(numbers))
