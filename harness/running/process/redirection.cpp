#include "running/process/redirection.hpp"

#include <fcntl.h>

#include <array>

#include "base/model/limits.hpp"

namespace viva {

Redirection::Pipe::Pipe() {
  std::array<int, 2> ends{};
  checked(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
  checked(::fcntl(reader.get(), F_SETFL, O_NONBLOCK), "make a pipe");
}

Redirection::Redirection(const fs::path& input)
    : input_(checked(::open(input.c_str(), O_RDONLY | O_CLOEXEC), "open the program's input")) {}

void Redirection::drain_errors(std::string& errors) const {
  constexpr std::size_t kept_at_each_end = 128 * kilobyte;
  drain(errors_.reader.get(), errors, kept_at_each_end);
  if (errors.size() > 2 * kept_at_each_end) errors.erase(kept_at_each_end, errors.size() - 2 * kept_at_each_end);
}

std::size_t drain(int descriptor, std::string& output, std::size_t most) {
  std::array<char, 8192> buffer;
  std::size_t total = 0;
  while (total <= most) {
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    if (count <= 0) break;
    output.append(buffer.data(), static_cast<std::size_t>(count));
    total += static_cast<std::size_t>(count);
  }
  return total;
}

}  // namespace viva
