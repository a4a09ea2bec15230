// Authors: Sample Student F and Sample Student H
// Two people share the keyboard and take turns

#include <stdio.h>

int main() {
    int rest, x;
    int turns = 0;

    printf("Type the starting amount (10 to 100)\n");
    scanf("%d", &rest);
    while (rest > 100 || rest < 10) {
        printf("Wrong input\n");
        scanf("%d", &rest);
    }

    while (rest > 0) {
        printf("Take 1, 2 or 3 sticks\n");
        scanf("%d", &x);
        // wait for a proper move
        while (x > 3 || x < 1 || x > rest) {
            printf("Wrong input\n");
            scanf("%d", &x);
        }
        rest = rest - x;
        turns++;
        printf("Now there are %d\n", rest);
    }

    // player 1 makes the odd moves
    if (turns % 2 == 0)
        printf("Player 1 wins\n");
    else
        printf("Player 2 wins\n");
    return 0;
}
