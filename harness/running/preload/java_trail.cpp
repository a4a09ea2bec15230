// Writes the marks of a trail, which code/languages/traces.hpp describes. The JVM calls back at the start of each line
// of the program's own classes, and before each write to a stream.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <span>

#include "running/preload/jni.hpp"
#include "running/preload/replacing.hpp"

namespace viva::preload {
namespace {

struct LineStart {
  void* method;
  long offset;
  int line;
  int times;
  const char* file;
};

/// Those of one method are in the order of their offsets.
std::array<LineStart, 8192> line_starts;
std::atomic<std::size_t> line_count;

LineStart* line_at(void* method, long offset) {
  LineStart* found = nullptr;
  for (LineStart& each : std::span(line_starts).first(line_count)) {
    if (each.method == method && each.offset <= offset) found = &each;
  }
  return found;
}

void mark(char sign, const LineStart* at) {
  ::dprintf(1, "\036%c%s:%d\t%td\037", sign, at != nullptr ? at->file : "", at != nullptr ? at->line : 0,
            at != nullptr ? at - line_starts.data() : 0);
}

/// A class knows its file without the folder, so the package stands in for that. Null if it has no source.
const char* file_of(void* tools, void* type) {
  char* name = nullptr;
  char* source = nullptr;
  char* file = nullptr;
  if (call<int>(tools, Jvmti::class_name, type, &name, nullptr) != 0 ||
      call<int>(tools, Jvmti::source_file, type, &source) != 0)
    return nullptr;
  const char* const last_slash = std::strrchr(name, '/');
  const int package = last_slash != nullptr ? static_cast<int>(last_slash - name) : 0;
  return ::asprintf(&file, "%.*s%s", package, name + 1, source) < 0 ? nullptr : file;
}

void on_class(void* tools, void* /*environment*/, void* /*thread*/, void* type) {
  struct Entry {
    long offset;
    int line;
  };
  void* loader = nullptr;
  void** methods = nullptr;
  int count = 0;
  if (call<int>(tools, Jvmti::class_loader, type, &loader) != 0 || loader == nullptr) return;
  const char* const file = file_of(tools, type);
  if (file == nullptr || std::strncmp(file, "sun/", 4) == 0 ||
      call<int>(tools, Jvmti::methods, type, &count, &methods) != 0)
    return;
  for (void* const method : std::span(methods, static_cast<std::size_t>(count))) {
    Entry* entries = nullptr;
    if (call<int>(tools, Jvmti::line_numbers, method, &count, &entries) != 0) continue;
    for (const Entry& each : std::span(entries, static_cast<std::size_t>(count))) {
      if (line_count == line_starts.size()) return;
      line_starts[line_count++] = {method, each.offset, each.line, 0, file};
      call<int>(tools, Jvmti::set_breakpoint, method, each.offset);
    }
  }
}

void on_start(void* tools, void* environment, void* /*thread*/) {
  void* const stream = call(environment, Jni::find_class, "java/io/FileOutputStream");
  for (const char* parameters : {"(I)V", "([B)V", "([BII)V"})
    call<int>(tools, Jvmti::set_breakpoint, call(environment, Jni::get_method, stream, "write", parameters), 0L);
}

void on_breakpoint(void* tools, void* /*environment*/, void* /*thread*/, void* method, long offset) {
  constexpr int most_times = 500;
  LineStart* at = line_at(method, offset);
  if (at != nullptr) {
    if (++at->times > most_times) call<int>(tools, Jvmti::clear_breakpoint, method, offset);
    return mark(at->times > most_times ? '+' : '>', at);
  }
  for (int depth = 1; at == nullptr && call<int>(tools, Jvmti::frame, nullptr, depth, &method, &offset) == 0; ++depth)
    at = line_at(method, offset);
  mark('<', at);
}

}  // namespace

/// With -agentlib:viva, the JVM looks for this name among the libraries that are loaded already.
REPLACE(int, Agent_OnLoad_viva, (void* machine, char* /*options*/, void* /*reserved*/)) {
  // The numbers of events and the bits of capabilities, as the specification fixes them.
  enum Event : std::uint8_t { first = 50, started = 50, class_ready = 56, breakpoint = 62 };
  constexpr std::uint32_t file_names = 1U << 11U;
  constexpr std::uint32_t line_numbers = 1U << 12U;
  constexpr std::uint32_t breakpoints = 1U << 19U;
  const std::array<std::uint32_t, 4> capabilities{file_names | line_numbers | breakpoints};
  std::array<void*, breakpoint - first + 1> callbacks{};
  callbacks[started - first] = reinterpret_cast<void*>(on_start);
  callbacks[class_ready - first] = reinterpret_cast<void*>(on_class);
  callbacks[breakpoint - first] = reinterpret_cast<void*>(on_breakpoint);
  void* tools = nullptr;
  if (call<int>(machine, Jvm::get_tools, &tools, jvmti_version) != 0) return 0;
  call<int>(tools, Jvmti::add_capabilities, capabilities.data());
  call<int>(tools, Jvmti::set_callbacks, callbacks.data(), static_cast<int>(sizeof callbacks));
  for (const int event : {started, class_ready, breakpoint}) call<int>(tools, Jvmti::ask_for_event, 1, event, nullptr);
  return 0;
}

}  // namespace viva::preload
