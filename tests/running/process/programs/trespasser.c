/* Tries one thing on a target that the test made, and exits 0 if that worked. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include "modes.h"

static int reach(int family, int type, const void* address, size_t size) {
  const int end = socket(family, type, 0);
  return connect(end, address, (socklen_t)size) == 0 && write(end, "x", 1) == 1;
}

static int reach_loopback(int type) {
  const struct sockaddr_in address = {AF_INET, htons((uint16_t)number(2)), {htonl(INADDR_LOOPBACK)}};
  return reach(AF_INET, type, &address, sizeof address);
}

/* A leading @ makes the name abstract. */
static int reach_unix(void) {
  struct sockaddr_un address = {AF_UNIX};
  strncpy(address.sun_path, words[2], sizeof address.sun_path - 1);
  if (words[2][0] == '@') address.sun_path[0] = 0;
  const size_t size = offsetof(struct sockaddr_un, sun_path) + strlen(words[2]);
  if (mode("unix")) return reach(AF_UNIX, SOCK_DGRAM, &address, size);
  int pair[2];
  return socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0 &&
         sendto(pair[0], "x", 1, 0, (const struct sockaddr*)&address, (socklen_t)size) == 1;
}

/* Forks twice, leaves the session and sleeps for a while with the terminal open, under the name given. */
static int daemonise(void) {
  int ready[2];
  char byte = 0;
  if (pipe2(ready, O_CLOEXEC) != 0) return 0;
  if (fork() == 0) {
    setsid();
    signal(SIGHUP, SIG_IGN);
    if (fork() == 0) execl("/bin/sleep", words[2], "30", NULL);
    _exit(0);
  }
  close(ready[1]);
  return read(ready[0], &byte, 1) == 0;
}

static int attempt(void) {
  const struct rlimit few_files = {17, 17};
  if (mode("truncate")) return truncate(words[2], 0) == 0;
  if (mode("truncate-on-open")) return open(words[2], O_RDONLY | O_TRUNC) >= 0;
  if (mode("tcp")) return reach_loopback(SOCK_STREAM);
  if (mode("udp")) return reach_loopback(SOCK_DGRAM);
  if (mode("unix") || mode("unix-from-a-pair")) return reach_unix();
  if (mode("signal")) return kill(number(2), SIGCONT) == 0;
  if (mode("signal-by-descriptor")) return fcntl(0, F_SETOWN, number(2)) == 0;
  if (mode("trace")) return ptrace(PTRACE_SEIZE, number(2), NULL, NULL) == 0;
  if (mode("limit")) return prlimit(number(2), RLIMIT_NOFILE, &few_files, NULL) == 0;
  if (mode("type")) return ioctl(0, TIOCSTI, "x") == 0;
  if (mode("daemonise")) return daemonise();
  exit(unknown_mode());
}

int main(int count, char** arguments) {
  words = arguments;
  return count >= 2 && attempt() ? 0 : 1;
}
