// A signal makes the kernel save a thread's registers on the thread's own stack. So a thread can end inside the
// handler, and a new one that takes over the stack and returns from the handler is, to the program, the same thread.
#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/stat.h>

#include <csetjmp>
#include <csignal>

#include "running/preload/parts.hpp"
#include "running/preload/proc_files.hpp"
#include "running/preload/replacing.hpp"

namespace viva::preload {
namespace {

/// The C library keeps this one for itself, and lets no thread block it.
constexpr int freezing_signal = 32;

/// What the kernel knows of a thread, besides what it saves for a signal. It lies on that thread's stack.
struct FrozenThread {
  FrozenThread* next;
  void* local_storage;
  /// Where the C library has the thread's id.
  int* id;
  std::array<char, 16> name;
  std::jmp_buf place;
  /// Serves the new thread until it has jumped to that place.
  alignas(16) std::array<char, 2048> first_stack;
};

/// The kernel's own `struct sigaction`, which is only passed on.
using RawAction = std::array<long, 4>;

std::atomic<FrozenThread*> frozen_threads;
void (*work_while_frozen)();
RawAction usual_action;

[[noreturn]] void give_up() {
  kernel(SYS_kill, kernel(SYS_getpid), SIGKILL);
  __builtin_trap();
}

int* place_of_own_id() {
  int* place = nullptr;
  if (kernel(SYS_prctl, PR_GET_TID_ADDRESS, &place) != 0 || place == nullptr) give_up();
  return place;
}

void set_action(int signal, const RawAction* action, RawAction* before) {
  kernel(SYS_rt_sigaction, signal, action, before, sizeof(std::uint64_t));
}

// NOLINTBEGIN(modernize-avoid-setjmp-longjmp): nothing else can enter another stack.
void freeze() {
  FrozenThread self;
  self.local_storage = __builtin_thread_pointer();
  self.id = place_of_own_id();
  kernel(SYS_prctl, PR_GET_NAME, self.name.data());
  if (_setjmp(self.place) != 0) return;
  self.next = frozen_threads.exchange(&self);
  // Otherwise the kernel would tell those who wait for this thread that it has ended.
  kernel(SYS_set_tid_address, nullptr);
  kernel(SYS_exit, 0);
}

int resume(void* thread) {
  auto& self = *static_cast<FrozenThread*>(thread);
  kernel(SYS_prctl, PR_SET_NAME, self.name.data());
  _longjmp(self.place, 1);
}
// NOLINTEND(modernize-avoid-setjmp-longjmp)

void thaw_all() {
  constexpr int as_a_thread = CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND | CLONE_THREAD | CLONE_SYSVSEM |
                              CLONE_SETTLS | CLONE_PARENT_SETTID | CLONE_CHILD_CLEARTID;
  while (FrozenThread* thread = frozen_threads) {
    frozen_threads = thread->next;
    char* const top = thread->first_stack.data() + thread->first_stack.size();
    if (::clone(resume, top, as_a_thread, thread, thread->id, thread->local_storage, thread->id) < 0) give_up();
  }
}

void on_freezing_signal(int /*signal*/) {
  const long process = kernel(SYS_getpid);
  if (kernel(SYS_gettid) != process) return freeze();
  // Until it is frozen, a thread may still start another.
  while (!has_one_thread()) {
    for_each_number_in("/proc/self/task", [&](int thread) {
      if (thread != process) kernel(SYS_tgkill, process, thread, freezing_signal);
    });
    const timespec moment{0, 200 * microsecond};
    kernel(SYS_nanosleep, &moment, nullptr);
  }
  work_while_frozen();
  set_action(freezing_signal, &usual_action, nullptr);
  thaw_all();
}

/// The C library refuses a handler for its own signal, so it is asked for another's, which is then moved over.
void catch_freezing_signal() {
  struct sigaction wanted{};
  wanted.sa_handler = on_freezing_signal;
  wanted.sa_flags = SA_RESTART;
  __builtin_memset(&wanted.sa_mask, 0xFF, sizeof wanted.sa_mask);
  RawAction borrowed{};
  RawAction made{};
  set_action(SIGSYS, nullptr, &borrowed);
  ::sigaction(SIGSYS, &wanted, nullptr);
  set_action(SIGSYS, &borrowed, &made);
  set_action(freezing_signal, &made, &usual_action);
}

}  // namespace

bool has_one_thread() {
  struct stat threads{};
  constexpr nlink_t of_an_empty_folder = 2;
  return kernel(SYS_newfstatat, AT_FDCWD, "/proc/self/task", &threads, 0) == 0 &&
         threads.st_nlink == of_an_empty_folder + 1;
}

void with_threads_frozen(void (*work)()) {
  work_while_frozen = work;
  catch_freezing_signal();
  const long process = kernel(SYS_getpid);
  const bool is_first_thread = kernel(SYS_gettid) == process;
  // The first thread sends the signal on to all others, this one among them. It must not go on before that.
  std::uint64_t only_freezing = std::uint64_t{1} << (freezing_signal - 1U);
  std::uint64_t usual_mask = 0;
  if (!is_first_thread) kernel(SYS_rt_sigprocmask, SIG_BLOCK, &only_freezing, &usual_mask, sizeof usual_mask);
  kernel(SYS_tgkill, process, process, freezing_signal);
  if (is_first_thread) return;
  only_freezing = ~only_freezing;
  kernel(SYS_rt_sigsuspend, &only_freezing, sizeof only_freezing);
  kernel(SYS_rt_sigprocmask, SIG_SETMASK, &usual_mask, nullptr, sizeof usual_mask);
}

long fork_as_sibling() {
  static constinit int* own_id = nullptr;
  if (own_id == nullptr) own_id = place_of_own_id();
  const long child = kernel(SYS_clone, CLONE_PARENT | SIGCHLD, 0, 0, 0, 0);
  if (child == 0) *own_id = static_cast<int>(kernel(SYS_set_tid_address, own_id));
  return child;
}

}  // namespace viva::preload
