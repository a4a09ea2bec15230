// Authors: Sample Student E and Sample Student G
// Don't get stuck with the last stick

#include <iostream>
using namespace std;

int main() {
    int num, sub;
    int cur = 1;

    cout << "How many sticks would you like to use? (10-100) ";
    cin >> num;
    while (num < 10 || num > 100) {
        cout << "I said 10-100! ";
        cin >> num;
    }

    // with one stick left there is no choice to make
    while (num > 1) {
        cout << "We have " << num << " sticks. Player " << cur << ", take some (1-3): ";
        cin >> sub;
        if (sub < 1 || sub > 3) {
            cout << "Only 1, 2 or 3.\n";
        } else if (sub > num) {
            cout << "Not enough sticks for that.\n";
        } else {
            num -= sub;
            // the turn passes unless they emptied the table
            if (num > 0) cur = cur % 2 + 1;
        }
    }

    if (num == 1) cout << "Player " << cur << " has to take the last stick and loses.\n";
    else cout << "Player " << cur << " took the last stick and loses.\n";
    return 0;
}
