// Game of Sticks
// Authors: Sample Student A and Sample Student B

#include <iostream>
using namespace std;

int main()
{
    int sticks;
    int take;
    int player = 1;

    cout << "Welcome to the game of sticks!" << endl << endl;

    // get the starting pile
    do
    {
        cout << "Enter an initial number of sticks [10,100]: ";
        cin >> sticks;
    } while (sticks < 10 || sticks > 100);

    while (sticks > 0)
    {
        if (sticks == 1)
            cout << endl << "There is 1 stick on the table." << endl;
        else
            cout << endl << "There are " << sticks << " sticks on the table." << endl;

        // the most this player can take
        int most = 3;
        if (sticks < 3)
            most = sticks;

        do
        {
            cout << "Player " << player << " - Enter the number of sticks to take (1-" << most << "): ";
            cin >> take;
        } while (take < 1 || take > most);

        sticks = sticks - take;

        // either the game is over or it is the other player's turn
        if (sticks == 0)
            cout << "You lose, Player " << player << " :-(" << endl;
        else if (player == 1)
            player = 2;
        else
            player = 1;
    }

    return 0;
}
