// Game of Sticks
// Authors: Sample Student M and Sample Student O

#include <iostream>

using std::cin;
using std::cout;
using std::endl;

int prompt(int player, int onTable)
{
    int answer;
    cout << "Player " << player << " - Enter the number of sticks to take (1-";
    if (onTable >= 3) { cout << 3; }
    else { cout << onTable; }
    cout << "): ";
    cin >> answer;
    return answer;
}

int main()
{
    int onTable;
    cout << "Welcome to the game of sticks!" << endl << endl;
    for (;;)
    {
        cout << "Enter an initial number of sticks [10,100]: ";
        cin >> onTable;
        if (onTable >= 10 && onTable <= 100) { break; }
    }

    int player = 1;
    for (;;)
    {
        cout << endl;
        if (onTable == 1) { cout << "There is 1 stick on the table." << endl; }
        else { cout << "There are " << onTable << " sticks on the table." << endl; }

        int wanted = prompt(player, onTable);
        // has to be 1, 2 or 3
        while (wanted < 1 || wanted > 3) { wanted = prompt(player, onTable); }
        // can't take sticks that aren't there
        while (wanted > onTable) { wanted = prompt(player, onTable); }

        onTable -= wanted;
        if (onTable == 0) { break; }
        player = player == 2 ? 1 : 2;
    }
    cout << "You lose, Player " << player << " :-(" << endl;
}
