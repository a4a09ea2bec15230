//
//  main.cpp
//  SticksProject
//
//  Created by Plonk Verrybottle on 9/28/22.
//

#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int humanTurn(int who, int left);

int main(int argc, const char * argv[]) {
    srand(time(0));
    cout << "  ___ _____ ___ ___ _  _____ \n";
    cout << " / __|_   _|_ _/ __| |/ / __|\n";
    cout << " \\__ \\ | |  | | (__| ' <\\__ \\\n";
    cout << " |___/ |_| |___\\___|_|\\_\\___/\n\n";

    int left, option;
    cout << "How many sticks would you like to start with? ";
    cin >> left;
    while (left > 100 or left < 10) {
        cout << "Minimum is 10 and maximum is 100. Re-enter: ";
        cin >> left;
    }

    do {
        cout << "Options:\n Play against a friend (1)\n Play against the computer (2)\nWhich option do you take (1-2)? ";
        cin >> option;
    } while (option != 1 && option != 2);

    int who = 1;
    // when theres one stick the next person has no choice so we can stop
    while (left > 1) {
        cout << "\n" << left << " sticks to go\n";
        if (who == 2 && option == 2) {
            // computer trys to leave 1 more than a multiple of 4
            int c = (left - 1) % 4;
            if (c == 0) c = rand() % 3 + 1;
            cout << "Computer takes " << c << "\n";
            left -= c;
        }
        else
            left -= humanTurn(who, left);
        if (left > 0)
            who = (who == 1) ? 2 : 1;
    }

    if (left == 1)
        cout << "\nOnly 1 stick is left and Player " << who << " has to take it.\n";
    cout << "*** Player " << who << " LOST ***\n";
    return 0;
}

// gets a legal move from a person
int humanTurn(int who, int left) {
    int m;
    cout << "Player " << who << " enter your move (1-3): ";
    cin >> m;
    while (m > 3 or m < 1 or m > left) {
        cout << "Not a legal move. Re-enter: ";
        cin >> m;
    }
    return m;
}
