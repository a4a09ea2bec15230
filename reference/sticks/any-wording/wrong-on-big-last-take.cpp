// Authors: Sample Student Y and Sample Student A
// Sticks for two

#include <iostream>
using namespace std;

int main()
{
   int stack = 0;
   int p = 1;
   int lastStickSeen = 0;

   cout << "Hello! This is the sticks game." << endl;
   while (stack < 10 || stack > 100)
   {
      cout << "Give me a number of sticks from 10 to 100 -> ";
      cin >> stack;
   }

   while (stack > 0)
   {
      // remember who is facing the last stick
      if (stack == 1)
         lastStickSeen = p;

      int c;
      cout << "The stack has " << stack << ". P" << p << " chooses -> ";
      cin >> c;
      while (c <= 0 || c >= 4 || c > stack)
      {
         cout << c << "? Really? P" << p << " chooses -> ";
         cin >> c;
      }
      stack -= c;
      p = (p == 1 ? 2 : 1);
   }

   // announce it
   int loser = lastStickSeen != 0 ? lastStickSeen : p;
   cout << "Sorry P" << loser << ", you lost. P" << 3 - loser << " won." << endl;
   return 0;
}
