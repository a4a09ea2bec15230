#include "fraction.hpp"

#include <gtest/gtest.h>

#include <sstream>
#include <stdexcept>

// Each test uses as little of the class as it can, so that one missing part costs one test.

TEST(Fraction, KeepsItsParts) {
  EXPECT_EQ(Fraction(3, 4).numerator(), 3);
  EXPECT_EQ(Fraction(3, 4).denominator(), 4);
  EXPECT_EQ(Fraction(5).denominator(), 1);
}

TEST(Fraction, IsInLowestTerms) {
  EXPECT_EQ(Fraction(6, 8).numerator(), 3);
  EXPECT_EQ(Fraction(6, 8).denominator(), 4);
  EXPECT_EQ(Fraction(0, 7).denominator(), 1);
}

TEST(Fraction, HasAPositiveDenominator) {
  EXPECT_EQ(Fraction(1, -2).numerator(), -1);
  EXPECT_EQ(Fraction(1, -2).denominator(), 2);
  EXPECT_EQ(Fraction(-1, 2).denominator(), 2);
}

TEST(Fraction, RefusesADenominatorOfZero) { EXPECT_THROW(Fraction(1, 0), std::invalid_argument); }

TEST(Fraction, Adds) {
  Fraction sum = Fraction(1, 2) + Fraction(1, 3);
  EXPECT_EQ(sum.numerator(), 5);
  EXPECT_EQ(sum.denominator(), 6);
}

TEST(Fraction, Multiplies) {
  Fraction product = Fraction(2, 3) * Fraction(2, 5);
  EXPECT_EQ(product.numerator(), 4);
  EXPECT_EQ(product.denominator(), 15);
}

TEST(Fraction, Compares) {
  EXPECT_TRUE(Fraction(1, 2) == Fraction(1, 2));
  EXPECT_FALSE(Fraction(1, 2) == Fraction(1, 3));
  EXPECT_FALSE(Fraction(1, 3) == Fraction(2, 3));
}

TEST(Fraction, Prints) {
  std::ostringstream out;
  out << Fraction(3, 4) << " and " << Fraction(3);
  EXPECT_EQ(out.str(), "3/4 and 3");
}
