#include <iostream>
#include <string>

// shows the sticks
void show(int n)
{
    for (int i = 0; i < n; i++) std::cout << "/";
    std::cout << "\n" << n << " sticks\n";
}

int main()
{
    int heap = 0, maxTake = 0, take = 0, round = 1;

    while (heap < 10 || heap > 100)
    {
        std::cout << "Total sticks [10-100]: ";
        std::cin >> heap;
    }
    // extra credit: house rules
    while (maxTake < 2 || maxTake > 5)
    {
        std::cout << "Most sticks allowed per turn [2-5, normal game is 3]: ";
        std::cin >> maxTake;
    }

    std::string p;
    for (; heap > 0; round++)
    {
        p = (round % 2 == 1) ? "Player 1" : "Player 2";
        std::cout << "\n== Turn " << round << " ==\n";
        show(heap);
        std::cout << p << " [1-" << maxTake << "]: ";
        std::cin >> take;

        // error checking
        while (take < 1 || take > maxTake)
        {
            std::cout << "Must be 1 to " << maxTake << ": ";
            std::cin >> take;
        }
        while (take > heap)
        {
            std::cout << "Not enough sticks for that, go again: ";
            std::cin >> take;
        }
        heap -= take;
    }
    std::cout << "\n" << p << " drew the final stick and is defeated.\n";
}
