// Game of Sticks, human against human
// Authors: Sample Student A and Sample Student B

#include <iostream>
using namespace std;

int main()
{
    int sticks, choice;
    int player = 1;

    cout << "Welcome to Sticks! Whoever takes the last stick loses." << endl;
    cout << "How many sticks are there on the table initially (10-100)? ";
    cin >> sticks;
    while (sticks < 10 || sticks > 100)
    {
        cout << "Please enter a number between 10 and 100" << endl;
        cout << "How many sticks are there on the table initially (10-100)? ";
        cin >> sticks;
    }

    while (sticks > 0)
    {
        cout << endl << "There are " << sticks << " sticks on the board." << endl;
        cout << "Player " << player << ": How many sticks do you take (1-3)? ";
        cin >> choice;
        // check the move
        while (choice < 1 || choice > 3 || choice > sticks)
        {
            cout << "Please enter a number between 1 and " << min(3, sticks) << endl;
            cout << "Player " << player << ": How many sticks do you take (1-3)? ";
            cin >> choice;
        }
        sticks -= choice;
        // only switch if the game goes on
        if (sticks > 0)
            player = 3 - player;
    }
    cout << "Player " << player << ", you lose." << endl;
    return 0;
}
