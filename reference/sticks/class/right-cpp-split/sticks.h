// sticks.h
// Authors: Sample Student M and Sample Student N

#ifndef STICKS_H
#define STICKS_H

// Asks for a pile of 10 to 100 sticks.
int readPile();

// Prints how many sticks are left.
void printTable(int remaining);

// Asks a player for a legal move.
int readMove(int playerNumber, int remaining);

#endif
