// Authors: Sample Student O and Sample Student P
// Stick game with names

#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

int main() {
    string name[2];
    int stickTotal;

    system("clear");
    cout << "---------- THE STICK GAME ----------" << endl;
    do {
        cout << "Pick the amount of sticks, at least 10 and at most 100: ";
        cin >> stickTotal;
    } while (stickTotal < 10 || stickTotal > 100);

    // get the names
    for (int i = 0; i < 2; i++) {
        cout << "Name of player " << i + 1 << ": ";
        cin >> name[i];
    }

    int go = 1;
    while (stickTotal > 0) {
        go = (go + 1) % 2;
        system("clear");  // fresh screen for each turn
        cout << "Sticks remaning: " << stickTotal << endl;

        int grab;
        cout << name[go] << " grabs how many? ";
        cin >> grab;
        while (grab > 3 || grab < 1 || grab > stickTotal) {
            cout << "Invalid amount." << endl;
            cout << name[go] << " grabs how many? ";
            cin >> grab;
        }
        stickTotal -= grab;
    }

    system("clear");
    cout << name[go] << " grabbed the last stick and lost the game." << endl;
    return 0;
}
