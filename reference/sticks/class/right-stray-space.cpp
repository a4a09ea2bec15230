/*
  Authors: Sample Student O and Sample Student P
  Plays the game of sticks like the example in the handout.
*/
#include <iostream>
#include <algorithm>
using namespace std;

int main() {
  int total, p1, p2;

  cout << "Welcome to the game of sticks!\n\n";
  cout << "Enter an initial number of sticks [10,100]: ";
  cin >> total;
  while (total > 100 || total < 10) {
    cout << "Enter an initial number of sticks [10,100]: ";
    cin >> total;
  }

  while (true) {
    // player 1 goes
    if (total != 1) cout << "\nThere are " << total << " sticks on the table.\n";
    else cout << "\nThere is 1 stick on the table.\n";
    cout << "Player 1 - Enter the number of sticks to take (1-" << min(total, 3) << "): ";
    cin >> p1;
    while (p1 < 1 || p1 > min(total, 3)) {
      cout << "Player 1 - Enter the number of sticks to take (1-" << min(total, 3) << "): ";
      cin >> p1;
    }
    total -= p1;
    if (total == 0) {
      cout << "You lose, Player 1 :-(\n";
      break;
    }

    // player 2 goes
    if (total != 1) cout << "\nThere are " << total << " sticks on the table.\n";
    else cout << "\nThere is 1 stick on the table.\n";
    cout << "Player 2 - Enter the number of sticks to take (1-" << min(total, 3) << "): ";
    cin >> p2;
    while (p2 < 1 || p2 > min(total, 3)) {
      cout << "Player 2  - Enter the number of sticks to take (1-" << min(total, 3) << "): ";
      cin >> p2;
    }
    total -= p2;
    if (total == 0) {
      cout << "You lose, Player 2 :-(\n";
      break;
    }
  }
  return 0;
}
