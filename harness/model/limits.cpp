#include "model/limits.hpp"

#include <fmt/core.h>

#include "text/strings.hpp"
#include "text/words.hpp"

namespace viva {

std::string to_key(const Limits& limits) {
  return fmt::format("{} {} {} {} {} {}", limits.cpu.count(), limits.wall.count(), limits.memory, limits.output,
                     limits.files, limits.processes);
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
