// Authors: Sample Student C and Sample Student E
// Sticks: don't take the last one

#include <iostream>
using namespace std;

int main()
{
    int board = 0;
    int active = 1, waiting = 2;

    cout << "Welcome to the game of sticks!" << endl << endl;
    while (board < 10 || board > 100) {
        cout << "Enter an initial number of sticks [10,100]: ";
        cin >> board;
    }

    while (board >= 1) {
        if (board >= 2) {
            cout << endl << "There are " << board << " sticks on the table." << endl;
        }
        else {
            cout << endl << "There is 1 stick on the table." << endl;
        }

        int ceiling = (board <= 3) ? board : 3;
        int draw = -1;
        while (draw < 1 || draw > ceiling) {
            cout << "Player " << active << " - Enter the number of sticks to take (1-" << ceiling << "): ";
            cin >> draw;
        }
        board = board - draw

        // swap the players
        int temp = active;
        active = waiting;
        waiting = temp;
    }

    // the one who just moved is now waiting
    cout << "You lose, Player " << waiting << " :-(" << endl;
    return 0;
}
