// Authors: Sample Student M and Sample Student O
// The matchstick game

#include <iostream>
using namespace std;

// draws the matches
void show(int matches) {
    for (int i = 1; i <= matches; i++) {
        cout << '|';
    }
    cout << endl;
}

int main() {
    int matches = 0;
    while (!(matches >= 10 && matches <= 100)) {
        cout << "With how many matches do we play? (10 - 100)" << endl;
        cin >> matches;
    }

    int gamer = 1;
    while (matches > 0) {
        show(matches);
        cout << "Player " << gamer << " how many matches do you remove?" << endl;
        int away;
        cin >> away;
        while (away < 1 || away > 3) {
            cout << "You may remove 1 - 3 matches." << endl;
            cin >> away;
        }
        matches -= away;
        // other player is next
        if (gamer == 1) gamer = 2;
        else gamer = 1;
    }
    cout << "The winner is player " << gamer << endl;
    return 0;
}
