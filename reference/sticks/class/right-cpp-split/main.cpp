// main.cpp - the Game of Sticks
// Authors: Sample Student M and Sample Student N

#include <iostream>

#include "sticks.h"

int main() {
    std::cout << "Welcome to the game of sticks!\n\n";
    int remaining = readPile();

    // play until the table is empty
    for (int turn = 0; remaining > 0; turn++) {
        int playerNumber = 1 + turn % 2;
        printTable(remaining);
        remaining -= readMove(playerNumber, remaining);
        if (remaining == 0) {
            std::cout << "You lose, Player " << playerNumber << " :-(\n";
        }
    }
}
