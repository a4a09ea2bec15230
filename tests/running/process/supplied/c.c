// Each of these programs does what its argument names. See ../supply_test.cpp.
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static int drawn_after(unsigned seed) {
  srand(seed);
  return rand();
}

static void chance(void) {
  printf("own: %d", rand());
  printf(" %d\n", drawn_after(42));
  printf("coin: %d\n", drawn_after(time(0)) % 2);
  printf("time: %d\n", drawn_after(time(0)));
  printf("time and id: %d\n", drawn_after(time(0) ^ getpid()));
  printf("id: %d\n", drawn_after(getpid()));
  srand48(time(0));
  printf("rand48: %ld\n", lrand48());
  long bytes = 0;
  if (read(open("/dev/urandom", O_RDONLY), &bytes, sizeof bytes) > 0) printf("read: %ld\n", bytes);
  if (fread(&bytes, sizeof bytes, 1, fopen("/dev/urandom", "rb")) > 0) printf("fread: %ld\n", bytes);
}

static void clocks(void) {
  struct timeval now;
  gettimeofday(&now, NULL);
  char date[32];
  strftime(date, sizeof date, "%FT%T", localtime(&now.tv_sec));
  struct timespec uptime;
  clock_gettime(CLOCK_MONOTONIC, &uptime);
  const clock_t before = clock();
  printf("date: %s\nfraction: %ld\nuptime: %ld\nspan: %ld\n", date, now.tv_usec, uptime.tv_sec, clock() - before);
}

static void sleeps(void) {
  const time_t start = time(0);
  sleep(100);
  for (int letter = 0; letter < 2000; ++letter) usleep(50000);
  nanosleep(&(struct timespec){100, 0}, NULL);
  select(0, NULL, NULL, NULL, &(struct timeval){100, 0});
  if (system("sleep 100") == 0) printf("slept %ld\n", time(0) - start);
}

static void spins(void) {
  const time_t end = time(0) + 100;
  while (time(0) < end) {
  }
  const clock_t goal = clock() + 100 * CLOCKS_PER_SEC;
  while (clock() < goal) {
  }
  puts("done");
}

static volatile sig_atomic_t has_rung;
static void ring(int number) { has_rung = number; }

static void* ring_later(void* unused) {
  usleep(20000);
  has_rung = 1;
  for (;;) sleep(1);
  return unused;
}

static void alarms(void) {
  signal(SIGALRM, ring);
  ualarm(200000, 0);
  if (sleep(100) > 0 && has_rung) puts("interrupted");
  const time_t end = time(0) + 1;
  ualarm(50000, 50000);
  while (time(0) < end) pause();
}

static void others(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, ring_later, NULL);
  while (!has_rung) {
  }
  sem_t never;
  sem_init(&never, 0, 0);
  struct timespec deadline;
  clock_gettime(CLOCK_REALTIME, &deadline);
  deadline.tv_nsec += 20000000;
  if (sem_timedwait(&never, &deadline) != 0 && errno == ETIMEDOUT) puts("timed out");
  pthread_cancel(thread);
  pthread_join(thread, NULL);
}

static void dump(const volatile unsigned long* words, int count) {
  for (int at = 0; at < count; ++at) printf("%lx\n", words[at]);
}

static void dump_stack(void) {
  unsigned long unset[4096];
  dump(unset, 4096);
}

static void leftovers(void) {
  dump_stack();
  int number = 0;
  if (scanf("%d", &number) != 1) return;
  fclose(fopen("file", "w"));
  dump_stack();
  unsigned long* const freed = malloc(256);
  free(freed);
  dump(freed, 32);
  dump(malloc(4096), 512);
}

int main(int count, char** arguments) {
  const char* const mode = arguments[count - 1];
  if (strcmp(mode, "chance") == 0) chance();
  if (strcmp(mode, "clocks") == 0) clocks();
  if (strcmp(mode, "sleeps") == 0) sleeps();
  if (strcmp(mode, "spins") == 0) spins();
  if (strcmp(mode, "alarms") == 0) alarms();
  if (strcmp(mode, "others") == 0) others();
  if (strcmp(mode, "leftovers") == 0) leftovers();
  while (strcmp(mode, "endless") == 0 && putchar('.') > 0) sleep(1);
}
