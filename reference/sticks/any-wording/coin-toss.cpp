// Authors: Sample Student J and Sample Student L
// Sticks with a coin toss at the start

#include <iostream>
#include <random>
using namespace std;

int main() {
    int supply;
    do {
        cout << "Sticks in the supply [10-100] = ";
        cin >> supply;
    } while (supply < 10 || supply > 100);

    // heads is player 1, tails is player 2
    random_device coin;
    int player = coin() % 2 + 1;
    cout << "The coin shows " << (player == 1 ? "heads" : "tails") << ". Player " << player
         << " wins the toss and starts." << endl;

    while (supply > 0) {
        cout << "Supply: " << supply << endl;
        int want;
        while (true) {
            cout << "Player " << player << " wants = ";
            cin >> want;
            if (want >= 1 && want <= 3 && want <= supply) break;
            cout << "Not possible." << endl;
        }
        supply -= want;
        player = 3 - player;  // hand over
    }
    cout << "No sticks left, so Player " << player << " wins the game." << endl;
}
