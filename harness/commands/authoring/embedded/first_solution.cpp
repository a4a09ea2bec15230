// The model solution. It can be in __LANGUAGES__.
#include <iostream>

int main() {
  int number = 0;
  do {
    std::cout << "Enter a number from 1 to 10: ";
    if (!(std::cin >> number)) return 1;
  } while (number < 1 || number > 10);
  std::cout << "Twice " << number << " is " << 2 * number << ".\n";
}
