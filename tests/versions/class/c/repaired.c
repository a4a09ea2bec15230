/* What GCC 12 only warns of, a function of Microsoft's, and a word of C23. */
#include <stdio.h>

int main(void) {
  int n;
  char c = (char)EOF;
  bool is_signed = c == EOF;
  scanf_s("%d", &n);
  printf("%d\n", is_signed ? abs(n * n) : 0);
}
