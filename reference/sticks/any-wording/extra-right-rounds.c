/* Authors: Sample Student A and Sample Student B */
/* sticks.c  - practical 3 */
#include <stdio.h>

#define LOW 10
#define HIGH 100

int main(void)
{
	int left, t, p, move;
	char again;

	puts("THE MATCHSTICK GAME (2 players)");
	do {
		/* get the starting amount */
		for (;;) {
			printf("No. of matches in the box?\n");
			scanf("%d", &left);
			if (left < LOW) printf("Too few! Need %d or more.\n", LOW);
			else if (left > HIGH) printf("Too many! The box only holds %d.\n", HIGH);
			else break;
		}
		move = 1;
		while (left) {
			p = (move % 2) ? 1 : 2; /* odd moves are player one */
			printf("[move %02d] box=%d  player=%d  take? ", move, left, p);
			scanf("%d", &t);
			switch (t) {
			case 1: case 2: case 3:
				if (t > left) {
					printf("ERROR 2: not enough matches\n");
				} else {
					left -= t;
					move++;
				}
				break;
			default:
				printf("ERROR 1: out of range\n");
			}
		}
		printf("\nGAME OVER after %d moves\n", move - 1);
		printf("Player 1: %s\nPlayer 2: %s\n", p == 1 ? "LOOSER" : "WINNER", p == 2 ? "LOOSER" : "WINNER");
		printf("Rematch? Y/N ");
		scanf(" %c", &again);
	} while (again == 'Y' || again == 'y');
	return 0;
}
