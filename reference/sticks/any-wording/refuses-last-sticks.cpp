// Authors: Sample Student S and Sample Student U
// Game of sticks

#include <iostream>
using namespace std;

int main()
{
  int howMany, taking;
  int playerNo = 1;

  cout << "Game of Sticks\n==============\n";
  for (;;) {
    cout << "Sticks to begin with (10-100): ";
    cin >> howMany;
    if (howMany >= 10 && howMany <= 100) break;
    cout << "Try again.\n";
  }

  // play down to the final stick
  while (howMany > 1) {
    cout << "[" << howMany << " sticks] Player " << playerNo << " takes: ";
    cin >> taking;
    if (taking < 1 || taking > 3) {
      cout << "Take 1, 2 or 3.\n";
      continue;
    }
    if (taking >= howMany) {
      cout << "That is too many.\n";
      continue;
    }
    howMany -= taking;
    playerNo = playerNo == 1 ? 2 : 1;
  }

  // the player whose turn it is gets the final stick
  cout << "Player " << playerNo << " is left with the final stick. Player " << 3 - playerNo << " wins!\n";
  return 0;
}
