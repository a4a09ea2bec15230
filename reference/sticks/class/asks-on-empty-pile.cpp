// sticks.cpp
// Authors: Sample Student Q and Sample Student S

#include <algorithm>
#include <iostream>

int main() {
    std::cout << "Welcome to the game of sticks!" << std::endl << std::endl;

    int heap{0};
    while (heap < 10 || heap > 100) {
        std::cout << "Enter an initial number of sticks [10,100]: ";
        std::cin >> heap;
    }

    int id{1};
    while (heap >= 0) {
        // singular for one stick
        const char* verb = heap == 1 ? "is" : "are";
        const char* noun = heap == 1 ? "stick" : "sticks";
        std::cout << "\nThere " << verb << " " << heap << " " << noun << " on the table." << std::endl;

        int allowed{std::min(3, heap)};
        int chosen{0};
        while (chosen < 1 || chosen > allowed) {
            std::cout << "Player " << id << " - Enter the number of sticks to take (1-" << allowed << "): ";
            std::cin >> chosen;
        }
        heap -= chosen;

        // taking the last stick loses
        if (heap == 0) {
            std::cout << "You lose, Player " << id << " :-(" << std::endl;
        }
        id = id == 1 ? 2 : 1;
    }
    return 0;
}
