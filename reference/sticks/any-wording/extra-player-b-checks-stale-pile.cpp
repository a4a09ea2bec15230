// Authors: Sample Student A and Sample Student B
// Description: two players remove sticks until none are left.
#include <iostream>
#include <iomanip>
using namespace std;

// Asks one player for a move and validates it
int getMove(char player, int available)
{
    int move;
    bool valid = false;
    while (!valid)
    {
        cout << "Player " << player << " >> sticks to draw: ";
        cin >> move;
        if (move < 1)              cout << "   You must draw something.\n";
        else if (move > 3)         cout << "   Three is the limit.\n";
        else if (move > available) cout << "   There arent that many.\n";
        else valid = true;
    }
    return move;
}

int main()
{
    int size = 0, round = 0;
    char help, loser = ' ';

    cout << "Sticks v1.2\nDo you need instuctions? (y/n): ";
    cin >> help;
    if (help == 'y')
        cout << "A and B alternate drawing 1-3 sticks. Drawing the final stick is a loss.\n";

    while (size < 10 || size > 100)
    {
        cout << "Size of stack (10..100): ";
        cin >> size;
    }

    // each round is one move from A and one from B
    while (size > 0)
    {
        round++;
        cout << "\n----- Round " << round << " -----\n" << "Stack" << setw(6) << size << endl;
        int a = getMove('A', size), b = 0;
        loser = 'A';
        if (size - a > 0)
        {
            cout << "Stack" << setw(6) << size - a << endl;
            b = getMove('B', size);
            loser = 'B';
        }
        size -= a + b;
    }
    cout << "\nThe stack is gone. Player " << loser << " has lost in round " << round << ".\n";
    return 0;
}
