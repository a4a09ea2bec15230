"""Stands in for a module whose file is spelt in another letter case, unless Python has one of this very name."""

import importlib.util
import os
import sys

here = os.path.dirname(os.path.abspath(__file__))
whole_path = sys.path[:]
sys.path[:] = [each for each in whole_path if os.path.abspath(each) != here]
del sys.modules[__name__]
try:
    exists = importlib.util.find_spec(__name__) is not None
    if exists:
        importlib.import_module(__name__)
finally:
    sys.path[:] = whole_path
if not exists:
    sys.modules[__name__] = importlib.import_module("REAL_NAME")
