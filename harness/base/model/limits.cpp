#include "base/model/limits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text/strings.hpp"
#include "base/text/words.hpp"

namespace viva {

void Limits::set_cpu(std::chrono::milliseconds time) {
  if (time > cpu) wall += time - cpu;
  cpu = time;
}

void Limits::set_reference_cpu(std::chrono::milliseconds time) {
  using namespace std::chrono_literals;
  reference_cpu = std::max(time, 1ms);
  // Shorter times say more of the machine than of the program.
  set_cpu(std::max(reference_cpu * static_cast<std::int64_t>(times_reference), 100ms));
}

std::string to_key(const Limits& limits) {
  return fmt::format("{} {} {} {} {} {} {}", limits.cpu.count(), limits.wall.count(), limits.memory, limits.output,
                     limits.files, limits.processes, limits.stack);
}

std::string format_duration(std::chrono::milliseconds duration) {
  if (duration < std::chrono::seconds{1}) return std::to_string(duration.count()) + " ms";
  return format_number(std::chrono::duration<double>(duration).count()) + " s";
}

std::string format_size(std::uint64_t bytes) {
  if (bytes >= gigabyte && bytes % gigabyte == 0) return std::to_string(bytes / gigabyte) + " GB";
  if (bytes >= megabyte && bytes % megabyte == 0) return std::to_string(bytes / megabyte) + " MB";
  if (bytes >= kilobyte && bytes % kilobyte == 0) return std::to_string(bytes / kilobyte) + " KB";
  return counted(bytes, "byte");
}

}  // namespace viva
