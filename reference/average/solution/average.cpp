// Reads marks until a sentinel and prints their mean.
#include <iostream>

constexpr int sentinel = -1;
constexpr int highest_mark = 100;

int main() {
  int sum = 0;
  int count = 0;
  int mark = 0;
  while (std::cout << "Enter a mark (-1 to finish): " && std::cin >> mark && mark != sentinel) {
    if (mark < 0 || mark > highest_mark) {
      std::cout << "A mark must be from 0 to 100.\n";
    } else {
      sum += mark;
      ++count;
    }
  }
  if (count == 0) {
    std::cout << "There were no marks.\n";
  } else {
    std::cout << "The mean is " << static_cast<double>(sum) / count << ".\n";
  }
}
