// Authors: Sample Student A and Sample Student B
// Sticks using a class (we read ahead)
#include <iostream>
#include <string>
using namespace std;

class Table {
public:
    int count;
    int player = 1;
    void show() {
        cout << endl;
        for (int r = 0; r < 2; r++) cout << string(count, r == 0 ? 'o' : '|') << endl;
        cout << count << " stick(s) remian" << endl;
    }
    // returns false if the move isnt allowed
    bool remove(int k) {
        if (k < 1 or k > 3 or k > count) return false;
        count -= k;
        player = player % 2 + 1;
        return true;
    }
};

int main() {
    int more = 1;
    cout << "Lets play STICKS :)" << endl;
    while (more == 1) {
        Table t;
        do {
            cout << "Gimme a number of sticks from 10 thru 100: ";
            cin >> t.count;
        } while (t.count < 10 or t.count > 100);

        // no point asking when theres just one stick
        while (t.count > 1) {
            int k;
            t.show();
            cout << "Your move player " << t.player << "! ";
            cin >> k;
            if (!t.remove(k)) cout << "Cant do that :(" << endl;
        }
        cout << "\nThe last stick is yours, player " << t.player << ". You loose!" << endl;
        cout << "Type 1 to go again or 0 to stop: ";
        cin >> more;
    }
    cout << "thx for playing" << endl;
}
