// Authors: Sample Student W and Sample Student X
// Game of sticks with a main menu

#include <iostream>
using namespace std;

int getInt(const char* text, int low, int high) {
    int v;
    cout << text;
    cin >> v;
    while (v < low || v > high) {
        cout << "Error: expected " << low << " to " << high << ".\n" << text;
        cin >> v;
    }
    return v;
}

// The computer tries to leave 1, 5, 9, ... sticks
int computerMove(int sticks) {
    int best = (sticks - 1) % 4;
    return best == 0 ? 1 : best;
}

void game(bool computer) {
    int sticks = getInt("Total sticks for this game: ", 10, 100);
    int side = 1;
    while (sticks > 0) {
        cout << "\n" << sticks << " stick(s) in play\n";
        if (computer && side == 2) {
            int move = computerMove(sticks);
            cout << "The computer takes " << move << ".\n";
            sticks -= move;
        } else {
            cout << "PLAYER " << side << "'S TURN\n";
            sticks -= getInt("Sticks to pick up: ", 1, sticks < 3 ? sticks : 3);
        }
        side = side == 1 ? 2 : 1;
    }
    // side is now the one who did not take the last stick
    if (computer && side == 2) cout << "\nTHE COMPUTER WINS\n";
    else cout << "\nPLAYER " << side << " WINS\n";
}

int main() {
    while (true) {
        cout << "\nMAIN MENU\n1) Two players\n2) Play the computer\n3) Quit\n";
        int option = getInt("Option: ", 1, 3);
        if (option == 3) break;
        game(option == 2);
    }
    cout << "Goodbye.\n";
    return 0;
}
