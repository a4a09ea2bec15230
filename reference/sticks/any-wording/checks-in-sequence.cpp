// Authors: Sample Student K and Sample Student M
// Sticks with helpful error messages

#include <iostream>
#include <string>
using namespace std;

int chooseSticks(string who, int available) {
    int n;
    cout << who << ", choose your sticks: ";
    cin >> n;
    // rule 1
    while (n > 3 || n < 1) {
        cout << "A move is 1, 2 or 3 sticks. Choose again: ";
        cin >> n;
    }
    // rule 2
    while (n > available) {
        cout << "You asked for " << n << " but that is more than we have. Choose again: ";
        cin >> n;
    }
    return n;
}

int main() {
    int available;
    cout << "How many sticks shall I put out? ";
    cin >> available;
    while (available > 100 || available < 10) {
        cout << "I can only put out 10 to 100. Choose again: ";
        cin >> available;
    }

    string who = "Player B";
    while (available > 0) {
        who = (who == "Player A") ? "Player B" : "Player A";
        cout << "\nAvailable: " << available << endl;
        available -= chooseSticks(who, available);
    }
    cout << who << " loses!" << endl;
    return 0;
}
