/* Authors: Sample Student F and Sample Student H */
/* Two people take sticks off a table. Last stick loses. */

#include <stdio.h>

int main(void) {
  int count, got, ok;
  int moves = 0;

  puts("Welcome to the game of sticks!\n");
  for (ok = 0; !ok;) {
    printf("Enter an initial number of sticks [10,100]: ");
    fflush(stdout);
    scanf("%d", &count);
    ok = count > 9 && count < 101;
  }

  while (count) {
    if (count == 1)
      puts("\nThere is 1 stick on the table.");
    else
      printf("\nThere are %i sticks on the table.\n", count);

    /* repeat until the move is ok */
    for (ok = 0; !ok;) {
      printf("Player %i - Enter the number of sticks to take (1-%i): ", moves % 2 + 1, count < 4 ? count : 3);
      fflush(stdout);
      scanf("%d", &got);
      ok = 1;
      if (got < 1) ok = 0;
      if (got > 4) ok = 0;
      if (got > count) ok = 0;
    }
    count -= got;
    moves++;
  }

  /* an odd number of moves means player 1 went last */
  printf("You lose, Player %i :-(\n", moves % 2 == 1 ? 1 : 2);
  return 0;
}
