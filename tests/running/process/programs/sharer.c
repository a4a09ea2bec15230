/* Makes a semaphore, a queue, a Unix socket and so many megabytes of shared memory, and removes none of them. */
#include <stdlib.h>
#include <string.h>
#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/un.h>

int main(int count, char** words) {
  const int fresh = IPC_CREAT | IPC_EXCL | 0600;
  const struct sockaddr_un name = {AF_UNIX, "socket"};
  const struct sockaddr* address = (const struct sockaddr*)&name;
  const int listener = socket(AF_UNIX, SOCK_STREAM, 0);
  if (count < 2 || bind(listener, address, sizeof name) != 0 || listen(listener, 1) != 0 ||
      connect(socket(AF_UNIX, SOCK_STREAM, 0), address, sizeof name) != 0)
    return 1;
  if (semget(7, 1, fresh) < 0 || msgget(7, fresh) < 0) return 2;
  for (int key = atoi(words[1]); key > 0; --key) {
    const int segment = shmget(key, 1 << 20, fresh);
    if (segment < 0) return 3;
    shmdt(memset(shmat(segment, NULL, 0), 1, 1 << 20));
  }
  return 0;
}
