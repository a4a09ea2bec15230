// Sticks game
// Authors: Sample Student A and Sample Student C
#include <iostream>
#include <string>
using namespace std;

// asks a question until the answer is between lo and hi
int ask(string question, int lo, int hi){
    int a;
    cout << question;
    cin >> a;
    while(a < lo || a > hi){
        cout << question;
        cin >> a;
    }
    return a;
}

int main(){
    cout << "Welcome to the game of sticks!\n\n";
    int s = ask("Enter an initial number of sticks [10,100]: ", 10, 100);
    int p = 1;
    int loser = 0;

    while(s > 0){
        string start = "Player " + to_string(p) + " - Enter the number of sticks to take ";
        if(s == 1){
            // stuck with the last one
            cout << "\nThere is 1 stick on the table.\n";
            s -= ask(start + "(1-1): ", 1, 1);
            loser = p;
        }
        else{
            cout << "\nThere are " << s << " sticks on the table.\n";
            if(s == 2) s -= ask(start + "(1-2): ", 1, 2);
            else s -= ask(start + "(1-3): ", 1, 3);
            p = 3 - p;
            loser = p;
        }
    }
    cout << "You lose, Player " << loser << " :-(\n";
}
