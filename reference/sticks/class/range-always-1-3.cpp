/**
 * Game of Sticks
 * Authors: Sample Student Z and Sample Student B
 */
#include <iostream>
using namespace std;

void getStart(int &sticks);
void doTurn(int &sticks, int player);

int main() {
    int sticks;
    int player = 1;

    cout << "Welcome to the game of sticks!\n\n";
    getStart(sticks);
    doTurn(sticks, player);
    while (sticks != 0) {
        player = (player % 2) + 1;
        doTurn(sticks, player);
    }
    cout << "You lose, Player " << player << " :-(\n";
    return 0;
}

// Reads the starting number into sticks
void getStart(int &sticks) {
    do {
        cout << "Enter an initial number of sticks [10,100]: ";
        cin >> sticks;
    } while (sticks <= 9 || sticks >= 101);
}

// Reads a move and subtracts it from sticks
void doTurn(int &sticks, int player) {
    int request;
    if (sticks == 1)
        cout << "\nThere is 1 stick on the table.\n";
    else
        cout << "\nThere are " << sticks << " sticks on the table.\n";
    do {
        cout << "Player " << player << " - Enter the number of sticks to take (1-3): ";
        cin >> request;
    } while (request < 1 || request > 3 || request > sticks);
    sticks -= request;
}
