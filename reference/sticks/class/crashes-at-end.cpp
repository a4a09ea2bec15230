// Authors: Sample Student B and Sample Student D
// Game of sticks using a struct for the players

#include <iostream>
using namespace std;

struct Player {
    int number;
    Player* next;
};

// Runs the turns and records who lost
void play(int pile, Player* current, Player* loser) {
    while (pile > 0) {
        cout << endl << "There " << (pile == 1 ? "is " : "are ") << pile
             << (pile == 1 ? " stick" : " sticks") << " on the table." << endl;
        int cap = pile > 2 ? 3 : pile;
        int n;
        do {
            cout << "Player " << current->number << " - Enter the number of sticks to take (1-" << cap << "): ";
            cin >> n;
        } while (n > cap || n < 1);
        pile -= n;
        loser = current;
        current = current->next;
    }
}

int main() {
    // each player points at the other
    Player one, two;
    one = {1, &two};
    two = {2, &one};
    Player* loser = nullptr;

    cout << "Welcome to the game of sticks!" << endl << endl;
    int pile;
    do {
        cout << "Enter an initial number of sticks [10,100]: ";
        cin >> pile;
    } while (pile > 100 || pile < 10);

    play(pile, &one, loser);
    int number = loser->number;
    cout << "You lose, Player " << number << " :-(" << endl;
    return 0;
}
