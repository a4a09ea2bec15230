//Authors: Sample Student U and Sample Student V
//Description: two players pick up sticks until there are none left

#include <iostream>
using namespace std;

int main()
{
	int numSticks, numTaken, maxTake;
	int turn = 1;

	cout << "Welcome to the game of sticks!\n" << endl;
	do {
		cout << "Enter an initial number of sticks [10,100]: ";
		cin >> numSticks;
	} while (!(numSticks >= 10 && numSticks <= 100));

	//main game loop
	do {
		switch (numSticks) {
		case 1:
			cout << "\nThere is 1 stick on the table." << endl;
			maxTake = 1;
			break;
		case 2:
			cout << "\nThere are 2 sticks on the table." << endl;
			maxTake = 2;
			break;
		default:
			cout << "\nThere are " << numSticks << " sticks on the table." << endl;
			maxTake = 3;
		}
		do {
			cout << "Player " << turn << " - Enter the number of sticks to take (1-" << maxTake << "): ";
			cin >> numTaken;
		} while (!(numTaken >= 1 && numTaken <= maxTake));

		numSticks -= numTaken;
		turn = turn % 2 + 1; //1 becomes 2 and 2 becomes 1
	} while (numSticks > 0);

	cout << "You lose, Player " << turn << " :-(" << endl;
	return 0;
}
