/* Each program here does the one thing that its first argument names. */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static char** words;

static inline int mode(const char* name) { return strcmp(words[1], name) == 0; }
static inline int number(int index) { return atoi(words[index]); }
static inline void sleep_ms(int milliseconds) { usleep((useconds_t)milliseconds * 1000); }

static inline void compute_ms(int milliseconds) {
  const clock_t until = clock() + (clock_t)milliseconds * (CLOCKS_PER_SEC / 1000);
  while (clock() < until) {
  }
}

static inline int unknown_mode(void) {
  printf("unknown mode %s\n", words[1]);
  return 99;
}
