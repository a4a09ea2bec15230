// Authors: Sample Student U and Sample Student W
// The game of sticks, written as a class

#include <iostream>
using namespace std;

class SticksGame {
public:
    // asks for the pile
    void setup() {
        cout << "Welcome to the game of sticks!\n\n";
        while (amount < 10 || amount > 100) {
            cout << "Enter an initial number of sticks [10,100]: ";
            cin >> amount;
        }
    }

    // one player's go
    void turn() {
        mover = mover == 1 ? 2 : 1;
        if (amount == 1) cout << "\nThere is 1 stick on the table.\n";
        else cout << "\nThere are " << amount << " sticks on the table.\n";
        int t;
        do {
            cout << "Player " << mover << " - Enter the number of sticks to take (1-" << (amount > 3 ? 3 : amount) << "): ";
            cin >> t;
        } while (!legal(t));
        amount -= t;
    }

    bool done() { return amount == 0; }
    int lastMover() { return mover; }

private:
    int amount = 0;
    int mover = 0;

    bool legal(int t) {
        if (t == 1) return true;
        return (t == 2 || t == 3) && t < amount;
    }
};

int main() {
    SticksGame game;
    game.setup();
    while (!game.done()) {
        game.turn();
    }
    cout << "You lose, Player " << game.lastMover() << " :-(\n";
    return 0;
}
