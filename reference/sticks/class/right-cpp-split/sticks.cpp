// sticks.cpp - input and output for the game
// Authors: Sample Student M and Sample Student N

#include "sticks.h"

#include <iostream>

int readPile() {
    while (true) {
        int size = 0;
        std::cout << "Enter an initial number of sticks [10,100]: ";
        std::cin >> size;
        if (size >= 10 && size <= 100) {
            return size;
        }
    }
}

void printTable(int remaining) {
    std::cout << "\nThere ";
    if (remaining > 1) {
        std::cout << "are " << remaining << " sticks";
    } else {
        std::cout << "is 1 stick";
    }
    std::cout << " on the table.\n";
}

int readMove(int playerNumber, int remaining) {
    // near the end there are fewer than three to take
    int upper = remaining >= 3 ? 3 : remaining;
    while (true) {
        int move = 0;
        std::cout << "Player " << playerNumber << " - Enter the number of sticks to take (1-" << upper << "): ";
        std::cin >> move;
        if (move > 0 && move <= upper) {
            return move;
        }
    }
}
