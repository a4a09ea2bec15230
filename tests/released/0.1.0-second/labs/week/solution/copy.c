#include <stdio.h>
#include <stdlib.h>

int main(void) {
  int *side = malloc(sizeof *side);
  scanf("%d", side);
  printf("%d squared is %d\n", *side, *side * *side);
  free(side);
  return 0;
}
