# Write the class Fraction, in fraction.hpp and, if you like, fraction.cpp. It keeps a fraction in lowest terms with a
# positive denominator, and throws std::invalid_argument for a denominator of 0:
#
#   Fraction(int numerator, int denominator = 1)
#   int numerator() const, int denominator() const
#   the operators +, * and ==, and << to print "3/4", or "3" for a whole number
viva: 1
title: Fractions
reference: ../../reference/fraction/solution
faulty: [../../reference/fraction/faulty/]
languages: c++
required: fraction.hpp

cases:
  - name: the class
    tests: fraction_test.cpp
    points: 8
  - name: stores no decimals
    source: {must-not-use: [double, float]}
    hint: A fraction is exact. Keep it as two whole numbers.
