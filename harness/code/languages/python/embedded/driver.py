"""Starts one of Viva's drivers. Their imports are made while the submission is not on the path."""
import os
import sys

sys.path[:] = [os.path.abspath(".stand-ins")] + [each for each in sys.path if not each.startswith(os.getcwd())]
__import__("__DRIVER__").main("__FILE__", ["__FILES__"], ["__FOLDERS__"], {"__CALLS__": [""]})
