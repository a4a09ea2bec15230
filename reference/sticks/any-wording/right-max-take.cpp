// Authors: Sample Student B and Sample Student D
// Sticks where the players can choose the biggest move

#include <cstdio>

int main()
{
	int pile = 0, limit = 0;

	while (pile < 10 || pile > 100)
	{
		printf("Pile size (min 10, max 100): ");
		scanf("%d", &pile);
	}
	// the normal game uses 3
	while (limit < 2 || limit > 5)
	{
		printf("Most sticks allowed per turn (2-5, normally 3): ");
		scanf("%d", &limit);
	}

	const char *players[] = {"one", "two"};
	int t = 0;
	while (pile > 0)
	{
		int k;
		printf("Pile = %d. Player %s takes: ", pile, players[t]);
		scanf("%d", &k);
		if (k >= 1 && k <= limit && k <= pile)
		{
			// good move
			pile -= k;
			t = !t;
		}
	}
	printf("Player %s has won the game.\n", players[t]);
	return 0;
}
