#pragma once

#include <ostream>

/// Always in lowest terms, with a positive denominator.
class Fraction {
 public:
  explicit Fraction(int numerator, int denominator = 1);

  int numerator() const { return numerator_; }
  int denominator() const { return denominator_; }

  Fraction operator+(const Fraction& other) const;
  Fraction operator*(const Fraction& other) const;
  bool operator==(const Fraction& other) const;

 private:
  int numerator_;
  int denominator_;
};

std::ostream& operator<<(std::ostream& out, const Fraction& fraction);
