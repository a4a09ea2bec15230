#include <iostream>
#include <iomanip>
#include <unistd.h>
using namespace std;

const int MIN_PILE = 10;
const int MAX_PILE = 100;

void rules() {
    cout << "\nTwo players take 1, 2 or 3 sticks each turn.\nThe player that takes the last stick loses.\n";
}

void game() {
    int pile, n, p = 2;
    for (;;) {
        cout << "\nPile size: ";
        cin >> pile;
        if (pile < MIN_PILE) cout << "Too small! (at least " << MIN_PILE << ")";
        else if (pile > MAX_PILE) cout << "Too big! (at most " << MAX_PILE << ")";
        else break;
    }
    cout << "Gathering sticks..." << endl;
    sleep(1);
    do {
        p = p == 1 ? 2 : 1;
        cout << "+------------+\n| Left: " << setw(4) << pile << " |\n+------------+\n";
    retry:
        cout << "(Player " << p << ") Sticks to take: ";
        cin >> n;
        switch (n) {
            case 1: case 2: case 3:
                if (n <= pile) break;
            default:
                cout << "Nope.\n";
                goto retry;
        }
        pile -= n;
    } while (pile > 0);
    cout << "No more sticks. Victory goes to Player " << 3 - p << "!\n";
}

int main() {
    char c;
    do {
        cout << "\n#### MAIN MENU ####\n";
        cout << " P - Play\n R - Rules\n Q - Quit\n";
        cout << "Choice: ";
        cin >> c;
        c = toupper(c);
        if (c == 'P') game();
        else if (c == 'R') rules();
        else if (c != 'Q') cout << "Thats not on the menu\n";
    } while (c != 'Q');
    return 0;
}
