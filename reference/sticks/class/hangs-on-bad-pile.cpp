// Authors: Sample Student D and Sample Student F
// A program for the game of sticks

#include <iostream>
using namespace std;

int main() {
    int initial;
    cout << "Welcome to the game of sticks!" << endl << endl;
    cout << "Enter an initial number of sticks [10,100]: ";
    cin >> initial;

    // wait for a good number
    bool good = false;
    while (true) {
        if (initial >= 10 && initial <= 100) {
            good = true;
        }
        if (good) {
            break;
        }
    }

    int gone = 0;  // sticks taken so far
    char who = '2';
    while (gone < initial) {
        who = (who == '1') ? '2' : '1';
        int rest = initial - gone;
        if (rest == 1) {
            cout << endl << "There is 1 stick on the table." << endl;
        } else {
            cout << endl << "There are " << rest << " sticks on the table." << endl;
        }

        int now;
        do {
            cout << "Player " << who << " - Enter the number of sticks to take (1-" << min(rest, 3) << "): ";
            cin >> now;
        } while (now < 1 || now > min(rest, 3));
        gone += now;
    }

    cout << "You lose, Player " << who << " :-(" << endl;
    return 0;
}
