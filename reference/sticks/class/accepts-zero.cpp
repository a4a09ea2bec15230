/* Authors: Sample Student E and Sample Student G
   Program: Game of Sticks */

#include <iostream>
using namespace std;

bool validPile(int n) { return n >= 10 && n <= 100; }

bool validMove(int n, int left) { return n >= 0 && n <= 3 && n <= left; }

int main()
{
  int left, n;
  bool playerOne = false;

  cout << "Welcome to the game of sticks!" << endl << endl;
  do
  {
    cout << "Enter an initial number of sticks [10,100]: ";
    cin >> left;
  }
  while (!validPile(left));

  while (left > 0)
  {
    playerOne = !playerOne;  // take turns

    // show the table
    if (left > 1)
      cout << "\nThere are " << left << " sticks on the table." << endl;
    else
      cout << "\nThere is " << left << " stick on the table." << endl;

    do
    {
      cout << (playerOne ? "Player 1" : "Player 2") << " - Enter the number of sticks to take (1-"
           << (left < 3 ? left : 3) << "): ";
      cin >> n;
    }
    while (!validMove(n, left));
    left -= n;
  }

  cout << "You lose, " << (playerOne ? "Player 1" : "Player 2") << " :-(" << endl;
  return 0;
}
