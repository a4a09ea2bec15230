/* sticks.c - the game of sticks for two players
 * Authors: Sample Student C and Sample Student D
 */
#include <stdio.h>

#define SMALLEST 10
#define BIGGEST 100

int main(void)
{
	int n = 0, k, top;
	int who = 2; /* flips to 1 before the first move */

	printf("Welcome to the game of sticks!\n\n");
	while (n < SMALLEST || n > BIGGEST) {
		printf("Enter an initial number of sticks [%d,%d]: ", SMALLEST, BIGGEST);
		scanf("%d", &n);
	}

	/* one pass is one turn */
	while (n > 0) {
		who = 3 - who;
		top = n > 3 ? 3 : n;
		printf("\nThere %s %d stick%s on the table.\n", n == 1 ? "is" : "are", n, n == 1 ? "" : "s");
		k = 0;
		while (k < 1 || k > top) {
			printf("Player %d - Enter the number of sticks to take (1-%d): ", who, top);
			scanf("%d", &k);
		}
		n -= k;
	}

	/* whoever moved last took the last stick */
	printf("You lose, Player %d :-(\n", who);
	return 0;
}
