// Written for the project. It never reduces, and has no product.
#include <iostream>
#include <numeric>
#include <stdexcept>

class Fraction {
  int top, bottom;

 public:
  Fraction(int n, int d = 1) {
    if (d == 0) throw std::invalid_argument("zero");
    top = d < 0 ? -n : n;
    bottom = d < 0 ? -d : d;
  }
  int numerator() const { return top; }
  int denominator() const { return bottom; }
  Fraction operator+(Fraction f) const { return {top * f.bottom + f.top * bottom, bottom * f.bottom}; }
  bool operator==(Fraction f) const { return top == f.top && bottom == f.bottom; }
  friend std::ostream& operator<<(std::ostream& out, Fraction f) {
    return f.bottom == 1 ? out << f.top : out << f.top << "/" << f.bottom;
  }
};
