// ConsoleApplication3.cpp : This file contains the 'main' function. Program execution begins and ends there.
//

#include <iostream>
using namespace std;

int main()
{
	int sticks, p1, p2;
	cout << "Welcome to the game of sticks\n";
	cout << "How many sticks are there on the table initially (10-100)? ";
	cin >> sticks;
	while (sticks < 10 || sticks > 100) {
		cout << "Please enter a number between 10 and 100\n";
		cin >> sticks;
	}
	while (true) {
		cout << "\nThere are " << sticks << " sticks on the board.\n";
		cout << "Player 1: How many sticks do you take (1-3)? ";
		cin >> p1;
		while (p1 < 1 || p1 > 3 || p1 > sticks) {
			cout << "Invalid ammount\n";
			cout << "Player 1: How many sticks do you take (1-3)? ";
			cin >> p1;
		}
		sticks = sticks - p1;
		//cout << sticks << endl;
		if (sticks <= 0) {
			cout << "Player 1, you lose.\n";
			break;
		}

		cout << "\nThere are " << sticks << " sticks on the board.\n";
		cout << "Player 2: How many sticks do you take (1-3)? ";
		cin >> p2;
		while (p1 < 1 || p2 > 3 || p2 > sticks) {
			cout << "Invalid ammount\n";
			cout << "Player 2: How many sticks do you take (1-3)? ";
			cin >> p2;
		}
		sticks = sticks - p2;
		//cout << sticks << endl;
		if (sticks <= 0) {
			cout << "Player 2, you lose.\n";
			break;
		}
	}
	//system("pause");
}

// Run program: Ctrl + F5 or Debug > Start Without Debugging menu
// Debug program: F5 or Debug > Start Debugging menu
