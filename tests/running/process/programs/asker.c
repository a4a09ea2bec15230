/* Asks for input in every way that a program can. Most modes print "? ", read a line and answer "got LINE". */
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <sys/select.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <termios.h>

#include "modes.h"

static char line[1 << 21];

static void say(const char* text) {
  fputs(text, stdout);
  fflush(stdout);
}

static void answer_from(int descriptor) {
  const ssize_t count = read(descriptor, line, sizeof line);
  printf("got %.*s", (int)count, line);
}

static void* ask(void* unused) {
  say("? ");
  answer_from(0);
  return unused;
}

static void* compute_then_print(void* unused) {
  compute_ms(40);
  say("late ");
  return unused;
}

static void* sleep_then_print(void* unused) {
  sleep_ms(60);
  say("late ");
  return unused;
}

static void* tick_silently(void* unused) {
  for (;;) sleep_ms(30);
  return unused;
}

static void ask_beside(void* (*work)(void*)) {
  pthread_t thread;
  say("? ");
  pthread_create(&thread, NULL, work, NULL);
  answer_from(0);
}

/* True once `descriptor` can be read. A negative timeout means none. */
static int watch(const char* call, int descriptor, int timeout_ms) {
  if (strcmp(call, "select") == 0) {
    fd_set set;
    FD_ZERO(&set);
    FD_SET(descriptor, &set);
    struct timeval timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000};
    return select(descriptor + 1, &set, NULL, NULL, timeout_ms < 0 ? NULL : &timeout) > 0;
  }
  struct pollfd entry = {descriptor, POLLIN, 0};
  if (strcmp(call, "poll") == 0) return poll(&entry, 1, timeout_ms) > 0;
  const struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
  if (strcmp(call, "ppoll") == 0) return ppoll(&entry, 1, timeout_ms < 0 ? NULL : &timeout, NULL) > 0;
  const int loop = epoll_create1(0);
  struct epoll_event event = {.events = EPOLLIN};
  epoll_ctl(loop, EPOLL_CTL_ADD, descriptor, &event);
  const int count = epoll_wait(loop, &event, 1, timeout_ms);
  close(loop);
  return count > 0;
}

static void change_terminal(tcflag_t on, tcflag_t off) {
  struct termios modes;
  tcgetattr(0, &modes);
  modes.c_lflag = (modes.c_lflag | on) & ~off;
  tcsetattr(0, TCSANOW, &modes);
}

int main(int count, char** arguments) {
  words = arguments;
  pthread_t thread;
  if (count < 2) return 99;
  if (mode("on-stderr")) {
    fputs("? ", stderr);
    answer_from(0);
  } else if (mode("without-a-prompt")) {
    answer_from(0);
  } else if (mode("prompt-left-in-the-buffer")) {
    printf("? ");
    answer_from(0);
  } else if (mode("after-sleeping") || mode("after-computing")) {
    say("first ");
    (mode("after-sleeping") ? sleep_ms : compute_ms)(number(2));
    ask(NULL);
  } else if (mode("in-a-thread")) {
    pthread_create(&thread, NULL, ask, NULL);
    pthread_join(thread, NULL);
  } else if (mode("after-the-main-thread-ends")) {
    pthread_create(&thread, NULL, ask, NULL);
    pthread_exit(NULL);
  } else if (mode("beside-a-busy-thread")) {
    ask_beside(compute_then_print);
  } else if (mode("beside-a-sleeping-thread")) {
    ask_beside(sleep_then_print);
  } else if (mode("beside-a-ticking-thread")) {
    ask_beside(tick_silently);
  } else if (mode("in-a-grandchild")) {
    if (fork() == 0 && fork() == 0) ask(NULL);  // NOLINT(misc-redundant-expression): each fork gives its own answer.
    wait(NULL);
  } else if (mode("through-dev-tty")) {
    say("? ");
    answer_from(open("/dev/tty", O_RDONLY));
  } else if (mode("with-readv")) {
    struct iovec part = {line, sizeof line};
    say("? ");
    if (readv(dup(0), &part, 1) > 0) printf("got %s", line);
  } else if (mode("watching")) {
    say("? ");
    while (!watch(words[2], 0, number(3))) {
    }
    answer_from(0);
  } else if (mode("after-watching-a-pipe")) {
    int ends[2];
    if (pipe(ends) != 0) return 1;
    say("first ");
    watch(words[2], ends[0], 50);
    ask(NULL);
  } else if (mode("with-echo-on")) {
    change_terminal(ECHO, 0);
    ask(NULL);
  } else if (mode("key-by-key")) {
    change_terminal(0, ICANON);
    for (char key = 0; key != '\n' && read(0, &key, 1) == 1;) printf("%d ", key);
  } else if (mode("hidden-from-proc")) {
    prctl(PR_SET_DUMPABLE, 0);
    ask(NULL);
  } else if (mode("for-line-lengths")) {
    while (fgets(line, sizeof line, stdin)) printf("%zu\n", strlen(line) - 1);
    puts("end");
  } else if (mode("ignoring-end-of-input")) {
    for (int choice = 0; choice != 9;) {
      printf("menu: ");
      if (scanf("%d", &choice) != 1) choice = 0;
    }
  } else {
    return unknown_mode();
  }
  return 0;
}
