/* Authors: Sample Student D and Sample Student F */
/* Stick pickup */

#include <stdio.h>
#include <stdbool.h>

/* checks a move */
bool allowed(int move, int total)
{
  return move > 0 && move <= 4 && move <= total;
}

int main(void)
{
  int total, move;
  int id = 1;

  printf("Stick pickup\nHow many sticks are we using? ");
  scanf("%d", &total);

  while (total > 0)
    {
      printf("Total: %d\nTurn of player %d. Pick 1-3: ", total, id);
      scanf("%d", &move);
      if (allowed(move, total))
        {
          total -= move;
          id = id == 1 ? 2 : 1; /* next */
        }
      else
        printf("%d is invalid.\n", move);
    }

  printf("Player %d won, player %d lost.\n", id, 3 - id);
  return 0;
}
