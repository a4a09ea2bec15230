// Authors: Sample Student O and Sample Student Q
// Sticks lab

#include <iostream>
using namespace std;

int main() {
    int inPile = 0;
    while (inPile < 10 || inPile > 100) {
        cout << "Start the pile at (10-100): ";
        cin >> inPile;
    }

    int up = 1;
    bool playing = true;
    while (playing) {
        int n;
        cout << "In the pile: " << inPile << "\nPlayer " << up << " is up. Take how many? ";
        cin >> n;

        if (inPile == 0) {
            // nothing left, so stop
            playing = false;
        } else if (n < 1 || n > 3 || n > inPile) {
            cout << "That move is against the rules.\n";
        } else {
            inPile -= n;
            if (inPile == 0) {
                cout << "Player " << up << " got the last stick and loses.\n";
            }
            up = 3 - up;  // switch
        }
    }
    return 0;
}
