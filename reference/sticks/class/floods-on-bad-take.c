/*
 * Authors: Sample Student G and Sample Student I
 * Game of sticks
 */
#include <stdio.h>

void question(int player, int stock)
{
    printf("Player %d - Enter the number of sticks to take (1-%d): ", player, stock >= 3 ? 3 : stock);
}

int main()
{
    int stock, number;
    int player = 1;

    printf("Welcome to the game of sticks!\n\n");
    printf("Enter an initial number of sticks [10,100]: ");
    scanf("%d", &stock);
    while (stock < 10 || stock > 100)
    {
        printf("Enter an initial number of sticks [10,100]: ");
        scanf("%d", &stock);
    }

    while (1)
    {
        if (stock != 1)
            printf("\nThere are %d sticks on the table.\n", stock);
        else
            printf("\nThere is 1 stick on the table.\n");

        do
        {
            question(player, stock);
            scanf("%d", &number);
            /* only 1 to 3 is allowed */
            while (number < 1 || number > 3)
                question(player, stock);
        } while (number > stock);

        stock -= number;
        /* last stick loses */
        if (stock == 0)
        {
            printf("You lose, Player %d :-(\n", player);
            return 0;
        }
        player = player == 1 ? 2 : 1;
    }
}
