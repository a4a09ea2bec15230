// Authors: Sample Student H and Sample Student J
// Two player stick game

#include <iostream>
using namespace std;

int main()
{
    int remaining, firstPick, secondPick;
    int winner = 0;

    do {
        cout << "Decide on the number of sticks (10-100): ";
        cin >> remaining;
    } while (remaining < 10 || remaining > 100);

    while (winner == 0) {
        // Player 1
        cout << remaining << " sticks remain. Player 1, how many do you want? ";
        cin >> firstPick;
        if (firstPick < 1 || firstPick > 3) {
            cout << "You have to take between 1 and 3." << endl;
            continue;
        }
        remaining -= firstPick;
        if (remaining <= 0) {
            winner = 2;
            break;
        }

        // Player 2
        cout << remaining << " sticks remain. Player 2, how many do you want? ";
        cin >> secondPick;
        if (secondPick < 1 || secondPick > 3) {
            cout << "You have to take between 1 and 3." << endl;
            continue;
        }
        remaining -= secondPick;
        if (remaining <= 0) {
            winner = 1;
        }
    }

    cout << "Congrats Player " << winner << ", you are the winner!" << endl;
    return 0;
}
