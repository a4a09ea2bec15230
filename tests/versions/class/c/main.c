#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

int square(int n) { return n * n; }

int main(void) {
  char word[20];
  int n = 0, *nowhere = 0;
  time_t now = time(0);
  srand(now);
  printf("? ");
  scanf("%19s", word);
  if (!strcmp(word, "square") && printf("Number: ") && scanf("%d", &n)) printf("%d\n", square(n));
  if (!strcmp(word, "chance")) printf("%d\n", rand());
  if (!strcmp(word, "clock")) printf("%d\n", localtime(&now)->tm_year + 1900);
  if (!strcmp(word, "sleep") && !sleep(30)) printf("%ld\n", (long)(time(0) - now));
  if (!strcmp(word, "crash")) *nowhere = 1; /* crash */
  while (word[0] == 'h') ++n; /* hang */
}
