// Node's timers, by way of its event loop. node.cjs does what can only be done in JavaScript.
#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "running/preload/parts.hpp"
#include "running/preload/sleeps.hpp"

/// The public beginning of libuv's uv_loop_t.
struct EventLoop {
  void* data;
  unsigned active_handles;
  std::array<void*, 2> handles;
  unsigned active_requests;
};
extern "C" [[gnu::weak]] EventLoop* uv_default_loop();
extern "C" [[gnu::weak]] void node_module_register(void* module);

namespace viva::preload {
namespace {

/// The warden takes a wait of this length for a request for input.
constexpr int as_good_as_forever_ms = 5000;

/// What node.cjs says of the program: "idle", "listening", "asking" or "working".
std::string_view attention() {
  const char* const value = std::getenv("VIVA_NODE");
  return value != nullptr ? value : "idle";
}

/// While input is welcome, a timer may be a pause in the output, but also a deadline for the answer or a tick in the
/// background. Timers get a few seconds, and then the clock stops until input comes.
bool may_fire_before_input(int timeout) {
  static std::uint64_t reply = 0;
  static int spent_ms = 0;
  static bool ticks_for_ever = false;
  if (std::exchange(reply, shared->reply.number) != shared->reply.number) spent_ms = 0;
  if (timeout >= as_good_as_forever_ms) return false;
  const bool may_be_typewriter = timeout <= 200 && attention() == "listening";
  spent_ms += may_be_typewriter && !ticks_for_ever ? 2 : timeout;
  if (spent_ms < (ticks_for_ever ? 20 : as_good_as_forever_ms)) return true;
  ticks_for_ever = true;
  return false;
}

}  // namespace

bool is_node() { return node_module_register != nullptr && uv_default_loop != nullptr; }

bool is_main_thread_of_node() {
  if (runtime != Runtime::node) return false;
  thread_local int is_main = -1;
  if (is_main < 0) is_main = kernel(SYS_gettid) == kernel(SYS_getpid) ? 1 : 0;
  return is_main == 1;
}

bool node_is_alone() {
  return is_main_thread_of_node() && uv_default_loop()->active_requests == 0 && attention() != "working" &&
         !has_children();
}

bool node_only_sleeps_in_real_time() {
  return is_main_thread_of_node() && shared->pace == Pace::real && attention() == "idle";
}

Nanoseconds uptime_for_node(clockid_t clock) {
  if (!is_main_thread_of_node()) return real_time(clock);
  // The engine insists that time moves. It does so far below the milliseconds that timers count in.
  static Nanoseconds readings = 0;
  return (shared->uptime_origin + (shared->pace == Pace::real ? shown() : elapsed())) / millisecond * millisecond +
         ++readings;
}

int real_timeout_for_node(int timeout) {
  follow_supplied_clock();
  // A loop that never rests may be waiting for a timer all the same.
  static int restless_turns = 0;
  restless_turns = timeout == 0 ? restless_turns + 1 : 0;
  if (restless_turns > 1000) read_clock();
  if (timeout <= 0 || shared->pace == Pace::real || !node_is_alone()) return timeout;
  if (attention() != "idle" && !may_fire_before_input(timeout)) return std::max(timeout, as_good_as_forever_ms);
  const Nanoseconds until = elapsed() + timeout * millisecond;
  if (!skip_to(until)) sleep_until(until);
  return 0;
}

}  // namespace viva::preload
