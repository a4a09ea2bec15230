// Authors: Sample Student S and Sample Student T
// Sticks game that keeps track of how many entries were made

#include <iostream>
using namespace std;

int attempts = 0;

// reads one number and counts it
int entry() {
    int value;
    attempts++;
    cout << "(attempt " << attempts << ") ";
    cin >> value;
    return value;
}

int main() {
    cout << "Set the stick count, 10 through 100 ";
    int count = entry();
    while (count < 10 || count > 100) {
        cout << count << " is not a valid count. Set the stick count, 10 through 100 ";
        count = entry();
    }

    int player = 2;
    do {
        player = (player == 2) ? 1 : 2;
        cout << "\nStick count is " << count << ".\n";
        cout << "Player #" << player << " removes ";
        int r = entry();
        // tell them what was wrong
        while (r < 1 || r > 3 || r > count) {
            cout << "You cannot remove " << r << " sticks.\n";
            cout << "Player #" << player << " removes ";
            r = entry();
        }
        count -= r;
    } while (count > 0);

    cout << "\nPlayer #" << player << " is the loser.\n";
    cout << "That took " << attempts << " attempts in total.\n";
    return 0;
}
