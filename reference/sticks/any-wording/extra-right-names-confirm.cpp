/* Authors: Sample Student A and Sample Student B
   Game of sticks. We used names so its more personal. */
#include <iostream>
#include <string>
#include <algorithm>

int main() {
  std::string current, waiting;
  int total;
  char ok;

  std::cout << "~~ Pick Up Sticks ~~\nDon't get stuck with the last one!\n\n";
  std::cout << "Who is going first? ";
  std::cin >> current;
  std::cout << "And who is " << current << " playing against? ";
  std::cin >> waiting;

  // set up, and let them change their mind
  do {
    do {
      std::cout << "Sticks to begin with (min 10, max 100) -> ";
      std::cin >> total;
    } while (!(total >= 10 && total <= 100));
    std::cout << "Start with " << total << " sticks, is that correct? (y/n) ";
    std::cin >> ok;
  } while (ok != 'y' && ok != 'Y');

  while (true) {
    int n;
    int most = std::min(3, total);
    std::cout << "\n" << current << ", your up. Remove up to " << most << " of the " << total << " -> ";
    std::cin >> n;
    if (n <= 0 || n > most) {
      std::cout << "Sorry " << current << ", removing " << n << " is agianst the rules.\n";
      continue;
    }
    total = total - n;
    if (total == 0) break;
    std::swap(current, waiting); // other persons turn
  }

  std::cout << "\n" << current << " got stuck with the last stick, so " << waiting << " is the champion!!\n";
}
