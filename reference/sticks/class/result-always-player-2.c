// Authors: Sample Student W and Sample Student X
// The game of sticks in C

#include <stdio.h>

// plays one turn and gives back the new number of sticks
int turn(int player, int sticks)
{
    int x;
    int max = 3;

    if (sticks < max) {
        max = sticks;
    }
    if (sticks == 1) {
        printf("\nThere is 1 stick on the table.\n");
    } else {
        printf("\nThere are %d sticks on the table.\n", sticks);
    }
    do {
        printf("Player %d - Enter the number of sticks to take (1-%d): ", player, max);
        scanf("%d", &x);
    } while (x <= 0 || x > max);
    return sticks - x;
}

int main()
{
    int sticks;
    int last = 0;

    printf("Welcome to the game of sticks!\n\n");
    do {
        printf("Enter an initial number of sticks [10,100]: ");
        scanf("%d", &sticks);
    } while (sticks < 10 || sticks > 100);

    // a round is one turn each
    while (sticks > 0) {
        sticks = turn(1, sticks);
        last = 1;
        if (sticks > 0)
            sticks = turn(2, sticks);
        last = 2;
    }
    printf("You lose, Player %d :-(\n", last);
    return 0;
}
