// Written for the project. It crashes on a denominator of 0.
#include <iostream>
#include <numeric>
#include <stdexcept>

class Fraction {
  int top, bottom;

 public:
  Fraction(int n, int d = 1) {
    int divisor = std::gcd(n, d) * (d / std::abs(d));
    top = n / divisor;
    bottom = d / divisor;
  }
  int numerator() const { return top; }
  int denominator() const { return bottom; }
  Fraction operator+(Fraction f) const { return {top * f.bottom + f.top * bottom, bottom * f.bottom}; }
  Fraction operator*(Fraction f) const { return {top * f.top, bottom * f.bottom}; }
  bool operator==(Fraction f) const { return top == f.top && bottom == f.bottom; }
  friend std::ostream& operator<<(std::ostream& out, Fraction f) {
    return f.bottom == 1 ? out << f.top : out << f.top << "/" << f.bottom;
  }
};
