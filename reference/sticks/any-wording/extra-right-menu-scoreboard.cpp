// Authors: Sample Student A and Sample Student B
// Lab 4 - sticks, with the extra credit computer player
#include <iostream>
#include <string>
using namespace std;

// draws the sticks in bundles of five
void draw(int n)
{
    cout << "\n   ";
    for (int i = 1; i <= n; i++)
    {
        cout << "|";
        if (i % 5 == 0) cout << " ";
    }
    cout << "  (" << n << ")\n";
}

// plays one round and gives back who won it
int playRound(bool cpu)
{
    int pile, grab, who = 1;
    cout << "How big should the heap be? ";
    cin >> pile;
    while (pile < 10 || pile > 100)
    {
        cout << pile << " wont work, it has to be atleast 10 and atmost 100. Try agian: ";
        cin >> pile;
    }
    while (pile > 0)
    {
        draw(pile);
        if (cpu && who == 2)
        {
            grab = (pile - 1) % 4;
            if (grab == 0) grab = 1;
            cout << "The computer grabs " << grab << ".\n";
        }
        else
        {
            cout << "P" << who << " grabs how many? ";
            cin >> grab;
            while (grab < 1 || grab > 3 || grab > pile)
            {
                cout << "Nice try. 1, 2 or 3, and they have to be there: ";
                cin >> grab;
            }
        }
        pile -= grab;
        who = 3 - who;
    }
    return who;
}

int main()
{
    int choice = 0;
    int wins[3] = {0, 0, 0};
    while (choice != 4)
    {
        cout << "\n========= S T I C K S =========\n";
        cout << " 1) Rules\n 2) Me vs. the computer\n 3) Me vs. a freind\n 4) Quit\n";
        cout << "===============================\nSelection: ";
        cin >> choice;
        if (choice == 1)
            cout << "Grab 1-3 sticks each turn. Grab the last one and you lose.\n";
        else if (choice == 2 || choice == 3)
        {
            int w = playRound(choice == 2);
            wins[w]++;
            cout << "\n*** This round goes to P" << w << "! ***\n";
            cout << "Wins so far   P1: " << wins[1] << "   P2: " << wins[2] << endl;
        }
        else if (choice != 4)
            cout << "Thats not on the menu.\n";
    }
    cout << "Cya!\n";
    return 0;
}
