// Authors: Sample Student N and Sample Student P
// Purpose: play the sticks game with a friend

#include <iostream>
#include <string>
using namespace std;

int main() {
   int pileSize;
   int removed;
   int round = 0;
   string names[2] = {"Player 1", "Player 2"};
   bool gameOver = false;

   cout << "Welcome to the game of sticks!" << endl;

   // Step 1: size of the pile
   do {
      cout << "Enter an initial number of sticks [10,100]: ";
      cin >> pileSize;
   } while ((pileSize < 10) || (pileSize > 100));

   // Step 2: take turns
   while (!gameOver) {
      string range = "(1-3)";
      if (pileSize == 2) range = "(1-2)";
      if (pileSize == 1) range = "(1-1)";

      if (pileSize == 1) cout << "There is 1 stick on the table." << endl;
      else cout << "There are " << pileSize << " sticks on the table." << endl;

      do {
         cout << names[round % 2] << " - Enter the number of sticks to take " << range << ": ";
         cin >> removed;
      } while ((removed != 1) && (removed != 2) && (removed != 3));
      pileSize = pileSize - removed;

      // Step 3: see if someone lost
      if (pileSize == 0) {
         cout << "You lose, " << names[round % 2] << " :-(" << endl;
         gameOver = true;
      }
      round++;
   }
   return 0;
}
