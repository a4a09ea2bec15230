/* Authors: Sample Student I and Sample Student J
   Sticks, drawn on the screen */

#include <stdio.h>

/* one bar for every stick */
void draw(int n)
{
    int i;
    putchar('\n');
    for (i = 0; i < n; i++)
        printf("| ");
    putchar('\n');
}

int main(void)
{
    int n, t, p = 1;

    do {
        printf("sticks (10..100)> ");
        scanf("%d", &n);
    } while (n < 10 || n > 100);

    for (;;) {
        draw(n);
        printf("P%d> ", p);
        scanf("%d", &t);
        while (t < 1 || t > 3 || t > n) {
            printf("nope\nP%d> ", p);
            scanf("%d", &t);
        }
        n -= t;
        if (n == 0)
            break;
        p ^= 3; /* 1 <-> 2 */
    }
    printf("P%d LOST\n", p);
    return 0;
}
