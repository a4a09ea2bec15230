#include <fcntl.h>
#include <sys/mman.h>

#include <string_view>

#include "running/preload/parts.hpp"
#include "running/preload/replacing.hpp"

namespace viva::preload {
namespace {

const char* path_of_state(char** environment) {
  const std::string_view name = state_variable;
  for (; *environment != nullptr; ++environment) {
    const char* const entry = *environment;
    std::size_t same = 0;
    while (same < name.size() && entry[same] == name[same]) ++same;
    if (same == name.size() && entry[same] == '=') return entry + same + 1;
  }
  return "";
}

SharedState* map_state(const char* path) {
  const long file = kernel(SYS_openat, AT_FDCWD, path, O_RDWR | O_CLOEXEC);
  if (file < 0) return nullptr;
  const long address = kernel(SYS_mmap, nullptr, sizeof(SharedState), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  kernel(SYS_close, file);
  return address < 0 ? nullptr : reinterpret_cast<SharedState*>(address);  // NOLINT(performance-no-int-to-ptr)
}

/// Linked to run before all other libraries start, the C library and the sanitizers among them.
[[gnu::constructor]] void start(int /*count*/, char** /*arguments*/, char** environment) {
  if (find_version == nullptr) return;
  shared = map_state(path_of_state(environment));
  if (shared == nullptr) return;
  started_process = kernel(SYS_getpid);
  if (shared->first_process == 0) shared->first_process = static_cast<std::int32_t>(started_process);
  if (is_node()) runtime = Runtime::node;
  make_leftovers_repeat();
  // The loader has left readings of the processor's cycle counter there.
  wipe_stack<16384>();
}

}  // namespace
}  // namespace viva::preload
