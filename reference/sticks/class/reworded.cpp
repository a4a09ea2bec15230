// Authors: Sample Student H and Sample Student J
// Our version of the sticks game

#include <iostream>
using namespace std;

int main() {
    int bundle, pulled;
    int seat = 1;

    cout << "*** STICKS ***" << endl;
    cout << "How many sticks do you want to play with (10-100)? ";
    cin >> bundle;
    while (bundle < 10 || bundle > 100) {
        cout << "That is out of range. How many sticks (10-100)? ";
        cin >> bundle;
    }

    // keep going while there is something to take
    while (bundle > 0) {
        cout << "Sticks left: " << bundle << endl;
        cout << "Player " << seat << ", how many will you take? ";
        cin >> pulled;
        while (pulled < 1 || pulled > 3 || pulled > bundle) {
            cout << "You can't do that. Player " << seat << ", how many will you take? ";
            cin >> pulled;
        }
        bundle -= pulled;
        seat = 3 - seat;
    }

    // the other player took the last stick
    cout << "Player " << seat << " wins!" << endl;
    return 0;
}
