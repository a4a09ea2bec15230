// Authors: Sample Student U and Sample Student W
// Assignment 3

#include <iostream>
using namespace std;

// true if value is from a to b
bool between(int value, int a, int b) {
  return a <= value && value <= b;
}

int main() {
  int twigs = -1;
  while (!between(twigs, 10, 100)) {
    cout << "Please input the amount of sticks (10~100): ";
    cin >> twigs;
  }

  for (int move = 0; twigs > 0; move++) {
    cout << "-- Player " << (move % 2 + 1) << " --" << endl;
    cout << "Current sticks: " << twigs << endl;
    cout << "Please input your pick: ";
    int pick;
    cin >> pick;
    // 1 to 3, and no more than we have
    while (!between(pick, 1, 3) || !between(pick, 1, twigs)) {
      cout << "Invalid pick, please input again: ";
      cin >> pick;
    }
    twigs -= pick;
  }

  cout << "Game over. Thank you for playing." << endl;
  return 0;
}
