import unittest

from maths import gcd


class Gcd(unittest.TestCase):
    def test_of_equals(self):
        self.assertEqual(gcd(4, 4), 4)

    def test_of_primes(self):
        self.assertEqual(gcd(7, 5), 1)
