// Author: Sample Student
#include <stdio.h>

int main(void) {
  // The lab says how far to count.
  for (int i = 1; i <= LAST; ++i) printf("%d\n", i);
}
