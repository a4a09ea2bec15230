#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#ifdef __cplusplus
#include <random>
#endif
int main(void) {
  struct timespec before, after;
  const long date = (long)time(0);
  unsigned number;
  srand((unsigned)date);
  number = (unsigned)rand();
#ifdef __cplusplus
  number ^= std::random_device()();
#endif
  clock_gettime(CLOCK_MONOTONIC, &before);
  sleep(90);
  clock_gettime(CLOCK_MONOTONIC, &after);
  printf("%u %ld %ld\n", number, date,
         ((after.tv_sec - before.tv_sec) * 1000000000 + after.tv_nsec - before.tv_nsec) / 1000000);
  return 0;
}
