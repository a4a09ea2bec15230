import sys

sys.tracebacklimit = 0
for name in sys.argv[1:]:
    compile(open(name, "rb").read(), name, "exec")
