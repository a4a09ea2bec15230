// Lab 4 - Game of Sticks
// Sample Student A and Sample Student B
// Section 003

#include <iostream>
using namespace std;

int main()
{
    int total = 0;
    int grab;
    int turn = 1;

    cout << "Lets play sticks!!" << endl << endl;

    //get the starting amount
    do
    {
        cout << "Enter a number of sticks to put on the table (10-100) --> ";
        cin >> total;
    } while (!(total >= 10 && total <= 100));

    //keeps going untill the table is empty
    while (total != 0)
    {
        cout << endl << "Sticks on table: " << total << endl;
        cout << "P" << turn << ", grab 1, 2 or 3 --> ";
        cin >> grab;

        if (grab < 1)
            cout << "Nice try, you have to grab atleast 1." << endl;
        else if (grab > 3)
            cout << "Dont be greedy." << endl;
        else if (grab > total)
            cout << "You cant grab " << grab << " when theres only " << total << "." << endl;
        else
        {
            total -= grab;
            turn = 3 - turn; // 1 becomes 2 and 2 becomes 1
        }
    }

    cout << endl << "P" << 3 - turn << " got stuck with the last one so P" << turn << " is the champion!" << endl;
    return 0;
}
