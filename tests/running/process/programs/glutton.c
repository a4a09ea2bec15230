/* Uses a stated amount of one resource. A last argument of "ask" makes it then wait for input instead of ending. */
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include "modes.h"

static char* reserve(int megabytes) {
  return mmap(NULL, (size_t)megabytes << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1,
              0);
}

static char* touch(int megabytes) { return memset(reserve(megabytes), 1, (size_t)megabytes << 20); }

/* Ends by itself, so that nothing stays for long even if the code under test fails to kill it. */
static void* linger(void* unused) {
  alarm(30);
  pause();
  return unused;
}

static void fill(int descriptor, int bytes) {
  const char* block = reserve(1 + (bytes >> 20));
  for (ssize_t count = 0; bytes > 0 && count >= 0; bytes -= (int)count) count = write(descriptor, block, (size_t)bytes);
}

static void use_files(int files, int bytes) {
  for (int index = 0; index < files; ++index) {
    char name[32];
    snprintf(name, sizeof name, "file%d", index);
    const int file = open(name, O_WRONLY | O_CREAT, 0600);
    if (mode("deleted-files")) unlink(name);
    fill(file, bytes);
    if (!mode("deleted-files")) close(file);
  }
}

static void use_children(int children, int megabytes_each) {
  int ready[2];
  char byte = 0;
  if (pipe(ready) != 0) exit(1);
  for (int index = 0; index < children; ++index) {
    if (fork() != 0) continue;
    if (megabytes_each > 0) touch(megabytes_each);
    if (write(ready[1], &byte, 1) == 1) linger(NULL);
  }
  for (int index = 0; index < children && read(ready[0], &byte, 1) == 1;) ++index;
}

int main(int count, char** arguments) {
  words = arguments;
  if (count < 2) return 99;
  if (mode("cpu")) {
    compute_ms(number(2));
  } else if (mode("cpu-in-children") || mode("cpu-in-forgotten-children")) {
    if (mode("cpu-in-forgotten-children")) signal(SIGCHLD, SIG_IGN);
    for (int index = 0; index < number(2); ++index) {
      if (fork() == 0) {
        compute_ms(number(3));
        return 0;
      }
      wait(NULL);
    }
  } else if (mode("spin")) {
    for (;;) {
    }
  } else if (mode("idle")) {
    pause();
  } else if (mode("sleep")) {
    sleep_ms(number(2));
  } else if (mode("memory")) {
    touch(number(2));
  } else if (mode("memory-for-a-moment")) {
    munmap(touch(number(2)), (size_t)number(2) << 20);
  } else if (mode("untouched-memory")) {
    if (reserve(number(2)) == MAP_FAILED) return 1;
  } else if (mode("memory-in-children")) {
    use_children(number(2), number(3));
  } else if (mode("memory-shared-with-children")) {
    touch(number(3));
    use_children(number(2), 0);
  } else if (mode("processes")) {
    use_children(number(2) - 1, 0);
  } else if (mode("threads")) {
    pthread_t thread;
    for (int index = 1; index < number(2); ++index) pthread_create(&thread, NULL, linger, NULL);
  } else if (mode("output")) {
    fill(STDOUT_FILENO, number(2));
  } else if (mode("files") || mode("deleted-files")) {
    use_files(number(2), number(3));
  } else if (mode("null-pointer")) {
    puts("right");
    return *(volatile int*)NULL;
  } else {
    return unknown_mode();
  }
  if (strcmp(arguments[count - 1], "ask") == 0) getchar();
  return 0;
}
