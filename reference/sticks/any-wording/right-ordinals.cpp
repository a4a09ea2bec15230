/* Matches
   Authors: Sample Student E and Sample Student F */

#include <iostream>
#include <string>

// the word for a player
std::string ordinal(bool first) {
  return first ? "First" : "Second";
}

int main() {
  int matches = 0;
  while (matches < 10 || matches > 100) {
    std::cout << "Number of matches in the box, from 10 to 100:\n";
    std::cin >> matches;
  }

  bool first = true;
  while (matches != 0) {
    std::cout << "Matches remaining: " << matches << "\n";
    int m = 0;
    // ask until it is a real move
    while (m < 1 || m > 3 || m > matches) {
      std::cout << ordinal(first) << " player, your move:\n";
      std::cin >> m;
    }
    matches -= m;
    first = !first;
  }

  std::cout << "The box is empty. " << ordinal(first) << " player won!\n";
}
