// Authors: Sample Student Q and Sample Student S
// Sticks, as many rounds as you like

#include <iostream>
using namespace std;

// plays a round and returns the player to congratulate
int playRound(int sticks)
{
    int player = 0;
    while (sticks > 0)
    {
        player = player % 2 + 1;
        int amount;
        cout << "\nSticks on table: " << sticks << "\n";
        do
        {
            cout << "Player " << player << ", pick up 1 to 3 sticks: ";
            cin >> amount;
        } while (amount < 1 || amount > 3 || amount > sticks);
        sticks -= amount;
    }
    return player;
}

int main()
{
    char reply;
    cout << "Rules: take turns picking up sticks. If you pick up the last one you lose.\n";
    do
    {
        // set up the table
        int sticks;
        do
        {
            cout << "Lay out how many sticks (10 to 100)? ";
            cin >> sticks;
        } while (sticks < 10 || sticks > 100);

        int champion = playRound(sticks);
        cout << "Player " << champion << " wins!\n";
        cout << "Would you like to play again? (y/n): ";
        cin >> reply;
    } while (reply == 'y' || reply == 'Y');
    return 0;
}
