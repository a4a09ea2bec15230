// Authors: Sample Student Q and Sample Student R
// Lab 4, sticks

#include <iostream>
using namespace std;

const int MAX_PICK = 3;

int main() {
    int sticksLeft = 0;
    int currentPlayer = 2;

    cout << "Welcome to the game of sticks!" << endl;
    cout << endl;

    while (sticksLeft < 10 or sticksLeft > 100) {
        cout << "Enter an initial number of sticks [10,100]: ";
        cin >> sticksLeft;
    }

    while (sticksLeft > 0) {
        // next player
        currentPlayer = (currentPlayer == 1) ? 2 : 1;

        cout << endl;
        int shown = MAX_PICK;
        if (sticksLeft == 1) {
            cout << "There is 1 stick on the table." << endl;
            shown = 1;
        } else {
            cout << "There are " << sticksLeft << " sticks on the table." << endl;
            if (sticksLeft == 2) {
                shown = 2;
            }
        }

        // read the move
        int pick = 0;
        while (pick < 1 or pick > MAX_PICK) {
            cout << "Player " << currentPlayer << " - Enter the number of sticks to take (1-" << shown << "): ";
            cin >> pick;
        }
        sticksLeft -= pick;
    }

    cout << "You lose, Player " << currentPlayer << " :-(" << endl;
    return 0;
}
