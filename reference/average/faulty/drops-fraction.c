/* A sample written for the project. */
#include <stdio.h>

int main(void) {
    int sum = 0, n = 0, x;
    for (;;) {
        printf("grade %d? ", n + 1);
        if (scanf("%d", &x) != 1 || x == -1) break;
        if (x < 0 || x > 100) continue;
        sum += x;
        n++;
    }
    if (n) printf("%d grades, average %d\n", n, sum / n);
    else puts("No grades.");
    return 0;
}
