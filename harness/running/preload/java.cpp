// The JVM keeps the real clock for itself. What is replaced are the functions that Java's class library calls in it.
// Java seeds its generators from those clocks, so chance needs only that those readings are the same in a control.
#include <sys/prctl.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include "running/preload/jni.hpp"
#include "running/preload/parts.hpp"
#include "running/preload/sleeps.hpp"

namespace viva::preload {
namespace {

std::atomic<int> threads_started;
/// The reference handler and the finalizer, which start before the program does; and each housekeeper that is seen.
std::atomic<int> threads_of_the_library = 2;
thread_local bool is_main_thread = false;

/// True when the native method that is running was called by a generator of the class library, for its seed.
bool is_asked_for_a_seed(void* environment) {
  static constinit std::atomic<void*> tools;
  if (tools == nullptr) {
    void* machine = nullptr;
    void* made = nullptr;
    if (call<int>(environment, Jni::get_machine, &machine) != 0 ||
        call<int>(machine, Jvm::get_tools, &made, jvmti_version) != 0)
      return false;
    tools = made;
  }
  void* method = nullptr;
  void* type = nullptr;
  char* signature = nullptr;
  long place = 0;
  if (call<int>(tools, Jvmti::frame, nullptr, 1, &method, &place) != 0 ||
      call<int>(tools, Jvmti::class_of_method, method, &type) != 0 ||
      call<int>(tools, Jvmti::class_name, type, &signature, nullptr) != 0)
    return false;
  const std::string_view name = signature;
  const bool is_generator =
      (name.starts_with("Ljava/") || name.starts_with("Ljdk/")) && std::strstr(signature, "Random") != nullptr;
  call<int>(tools, Jvmti::free, signature);
  return is_generator;
}

Nanoseconds read_clock_for(void* environment) {
  return is_asked_for_a_seed(environment) ? tick() - shared->later_by : read_clock();
}

/// These threads of the class library read the clock at moments that differ between runs.
bool is_housekeeper() {
  enum class Known { no, program, housekeeper };
  thread_local Known known = Known::no;
  if (known == Known::no) {
    std::array<char, 16> buffer{};
    kernel(SYS_prctl, PR_GET_NAME, buffer.data());
    const std::string_view name = buffer.data();
    known = name == "Common-Cleaner" || name.starts_with("process reaper") ? Known::housekeeper : Known::program;
    if (known == Known::housekeeper) ++threads_of_the_library;
  }
  return known == Known::housekeeper;
}

bool supplies_java() { return runtime == Runtime::java && !is_housekeeper(); }

/// `original` sleeps for no time here, but throws if the span is negative or the thread has been interrupted.
void sleep_in_java(void* environment, void* type, long count, Nanoseconds unit, void (*original)(void*, void*, long)) {
  if (!supplies_java() || count <= 0) return original(environment, type, count);
  if (shared->pace == Pace::real) {
    follow_supplied_clock();
    return original(environment, type, count);
  }
  const Nanoseconds until = elapsed() + std::min(count, longest_span / unit) * unit;
  const bool is_only_thread = is_main_thread && threads_started <= threads_of_the_library;
  do {
    original(environment, type, 0);
    if (call<bool>(environment, Jni::exception_check) || (is_only_thread && !has_children() && skip_to(until))) return;
  } while (!sleep_until(until));
}

}  // namespace

Nanoseconds java_time_until(clockid_t clock, const timespec& deadline) {
  // A date is passed on as Java gave it.
  if (clock == CLOCK_REALTIME)
    return std::clamp(in_nanoseconds(deadline) - shared->date_origin - shown(), Nanoseconds{0}, longest_span);
  // Rounding up hides the moment that has passed since the JVM looked at its clock.
  return (time_until(clock, deadline) + millisecond - 1) / millisecond * millisecond;
}

/// What `java` calls first. Compiled code would read the JVM's own clocks unless told otherwise, and options from the
/// environment are announced on the terminal, so they are added here.
REPLACE(int, JLI_Launch,
        (int count, const char** arguments, int a, void* b, int c, void* d, void* e, void* f, void* g, void* h,
         bool is_tool, bool i, bool j, int k)) {
  const std::array options{"-XX:+UnlockDiagnosticVMOptions", "-XX:DisableIntrinsic=_nanoTime,_currentTimeMillis",
                           // For a lab's own command; languages/java/java.cpp says why.
                           "-Duser.country=US"};
  auto* const longer =
      static_cast<const char**>(std::calloc(static_cast<std::size_t>(count) + options.size() + 2, sizeof(char*)));
  if (shared != nullptr && longer != nullptr) {
    runtime = Runtime::java;
    if (!is_tool) {
      longer[0] = arguments[0];
      const char** next = std::ranges::copy(options, longer + 1).out;
      // See java_trail.cpp.
      if (std::getenv("VIVA_TRAIL") != nullptr) *next++ = "-agentlib:viva";
      count = static_cast<int>(std::copy(arguments + 1, arguments + count, next) - longer);
      arguments = longer;
    }
  }
  return ORIGINAL(JLI_Launch)(count, arguments, a, b, c, d, e, f, g, h, is_tool, i, j, k);
}

REPLACE(long, JVM_NanoTime, (void* environment, void* type)) {
  return supplies_java() ? shared->uptime_origin + read_clock_for(environment)
                         : ORIGINAL(JVM_NanoTime)(environment, type);
}

REPLACE(long, JVM_CurrentTimeMillis, (void* environment, void* type)) {
  if (!supplies_java()) return ORIGINAL(JVM_CurrentTimeMillis)(environment, type);
  return (shared->date_origin + read_clock_for(environment)) / millisecond;
}

/// Serves java.time: the nanoseconds since a given second, or -1 if that is too far away.
REPLACE(long, JVM_GetNanoTimeAdjustment, (void* environment, void* type, long since)) {
  if (!supplies_java()) return ORIGINAL(JVM_GetNanoTimeAdjustment)(environment, type, since);
  const timespec now = as_timespec(shared->date_origin + read_clock());
  return std::abs(now.tv_sec - since) >= (1L << 32U) ? -1 : (now.tv_sec - since) * second + now.tv_nsec;
}

REPLACE(void, JVM_Sleep, (void* environment, void* type, long count)) {
  // JDK 21 counts in nanoseconds, and only JDK 22 gave the function a new name for that.
  const bool is_in_nanoseconds = call<int>(environment, Jni::version) >= 0x15'0000;
  sleep_in_java(environment, type, count, is_in_nanoseconds ? 1 : millisecond, ORIGINAL(JVM_Sleep));
}

REPLACE(void, JVM_SleepNanos, (void* environment, void* type, long count)) {
  sleep_in_java(environment, type, count, 1, ORIGINAL(JVM_SleepNanos));
}

REPLACE(void, JVM_StartThread, (void* environment, void* thread)) {
  if (threads_started++ == 0) is_main_thread = true;
  ORIGINAL(JVM_StartThread)(environment, thread);
}

/// Object.wait and Thread.join. With a timeout, the thread must be known to the warden while it waits.
REPLACE(void, JVM_MonitorWait, (void* environment, void* object, long timeout)) {
  if (supplies_java() && timeout > 0) follow_supplied_clock();
  ORIGINAL(JVM_MonitorWait)(environment, object, timeout);
}

REPLACE(void, JVM_Interrupt, (void* environment, void* thread)) {
  ORIGINAL(JVM_Interrupt)(environment, thread);
  if (runtime == Runtime::java) stir_sleepers();
}

}  // namespace viva::preload
