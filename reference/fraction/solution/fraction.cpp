#include "fraction.hpp"

#include <numeric>
#include <stdexcept>

Fraction::Fraction(int numerator, int denominator) : numerator_(numerator), denominator_(denominator) {
  if (denominator == 0) throw std::invalid_argument("a denominator cannot be 0");
  const int divisor = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
  numerator_ /= divisor;
  denominator_ /= divisor;
}

Fraction Fraction::operator+(const Fraction& other) const {
  return Fraction(numerator_ * other.denominator_ + other.numerator_ * denominator_, denominator_ * other.denominator_);
}

Fraction Fraction::operator*(const Fraction& other) const {
  return Fraction(numerator_ * other.numerator_, denominator_ * other.denominator_);
}

bool Fraction::operator==(const Fraction& other) const {
  return numerator_ == other.numerator_ && denominator_ == other.denominator_;
}

std::ostream& operator<<(std::ostream& out, const Fraction& fraction) {
  out << fraction.numerator();
  return fraction.denominator() == 1 ? out : out << '/' << fraction.denominator();
}
