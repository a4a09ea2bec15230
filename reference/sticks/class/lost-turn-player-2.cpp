// Authors: Sample Student J and Sample Student L
// CS1 sticks lab

#include <iostream>
using namespace std;

void table(int n) {
    if (n == 1) {
        cout << "\nThere is 1 stick on the table.\n";
    }
    if (n > 1) {
        cout << "\nThere are " << n << " sticks on the table.\n";
    }
}

int main() {
    int n = 0, input = 0, up = 1;

    cout << "Welcome to the game of sticks!\n\n";
    while (n < 10 || 100 < n) {
        cout << "Enter an initial number of sticks [10,100]: ";
        cin >> n;
    }
    table(n);

    while (n > 0) {
        int high = 3;
        if (n < high) high = n;

        if (up == 1) {
            // first player's turn
            cout << "Player 1 - Enter the number of sticks to take (1-" << high << "): ";
            cin >> input;
            if (input >= 1 && input <= high) {
                n -= input;
                table(n);
                up = 2;
            }
        } else {
            // second player's turn
            cout << "Player 2 - Enter the number of sticks to take (1-" << high << "): ";
            cin >> input;
            if (input >= 1 && input <= high) {
                n -= input;
                table(n);
            }
            up = 1;
        }
    }

    // the player who is up did not take the last stick
    if (up == 2) {
        cout << "You lose, Player 1 :-(\n";
    } else {
        cout << "You lose, Player 2 :-(\n";
    }
    return 0;
}
