#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <unistd.h>

#include "running/process/enclosure.hpp"

namespace viva {
namespace {

/// What the kernel says of all objects of each kind. Each question also gives the highest place that is in use.
struct Census {
  shm_info memory{};
  seminfo semaphores{};
  msginfo queues{};
  int last_memory = ::shmctl(0, SHM_INFO, reinterpret_cast<shmid_ds*>(&memory));
  int last_semaphores = ::semctl(0, 0, SEM_INFO, &semaphores);
  int last_queue = ::msgctl(0, MSG_INFO, reinterpret_cast<msqid_ds*>(&queues));
};

}  // namespace

std::uint64_t bytes_in_ipc_objects() {
  constexpr std::uint64_t overhead = 256;
  const Census all;
  // Under MSG_INFO and SEM_INFO these fields count the messages, their bytes and the semaphores.
  const auto count = [](int number) { return static_cast<std::uint64_t>(static_cast<unsigned>(number)); };
  return (all.memory.shm_rss + all.memory.shm_swp) * count(::getpagesize()) + count(all.queues.msgtql) +
         (count(all.queues.msgmap) + count(all.semaphores.semaem)) * overhead;
}

void remove_ipc_objects() {
  const Census all;
  shmid_ds memory{};
  semid_ds semaphores{};
  msqid_ds queue{};
  for (int at = 0; all.memory.used_ids > 0 && at <= all.last_memory; ++at)
    ::shmctl(::shmctl(at, SHM_STAT_ANY, &memory), IPC_RMID, nullptr);
  for (int at = 0; all.semaphores.semusz > 0 && at <= all.last_semaphores; ++at)
    ::semctl(::semctl(at, 0, SEM_STAT_ANY, &semaphores), 0, IPC_RMID);
  for (int at = 0; all.queues.msgpool > 0 && at <= all.last_queue; ++at)
    ::msgctl(::msgctl(at, MSG_STAT_ANY, &queue), IPC_RMID, nullptr);
}

}  // namespace viva
