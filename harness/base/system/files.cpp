#include "base/system/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <fstream>
#include <random>

namespace viva {

FileError::FileError(const fs::path& file, std::size_t line, const std::string& cause)
    : std::runtime_error(line == 0 ? fmt::format("{}: {}", file.string(), cause)
                                   : fmt::format("{}:{}: {}", file.string(), line, cause)) {}

std::optional<std::string> read_all(int descriptor, std::size_t limit) {
  std::string bytes;
  std::array<char, 65536> buffer;
  while (bytes.size() <= limit) {
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    if (count == 0) return bytes;
    if (count < 0 && errno == EINTR) continue;
    bytes.append(buffer.data(), static_cast<std::size_t>(checked(count, "read")));
  }
  return std::nullopt;
}

void write_all(int descriptor, std::string_view bytes, const std::string& name) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) throw std::system_error(errno, std::generic_category(), "cannot write " + name);
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

std::string read_file(const fs::path& file, std::size_t limit) {
  try {
    const Descriptor descriptor(checked(::open(file.c_str(), O_RDONLY | O_CLOEXEC), "read"));
    if (auto bytes = read_all(descriptor.get(), limit)) return std::move(*bytes);
  } catch (const std::system_error& error) {
    throw FileError(file, 0, error.what());
  }
  throw FileError(file, 0, fmt::format("the file is larger than the limit of {} MB.", limit >> 20U));
}

std::string start_of_file(const fs::path& file, std::size_t count) {
  std::error_code unreadable;
  if (!fs::is_regular_file(file, unreadable)) return "";
  std::string bytes(count, 0);
  std::ifstream stream(file, std::ios::binary);
  bytes.resize(static_cast<std::size_t>(stream.read(bytes.data(), std::ssize(bytes)).gcount()));
  return bytes;
}

bool is_vacant(const fs::path& file) {
  std::error_code unreadable;
  const fs::file_status status = fs::symlink_status(file, unreadable);
  return !fs::exists(status) || (fs::is_regular_file(status) && fs::is_empty(file));
}

Draft::Draft(fs::path file) : file_(std::move(file)) {
  // Numbered by chance and not by process id, which machines that share a folder may have in common.
  static std::atomic<std::uint64_t> number = std::uint64_t{std::random_device()()} << 32U;
  draft_ = file_.parent_path() / fmt::format(".{}.draft", number++);
  descriptor_ = Descriptor(
      checked(::open(draft_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), "write " + file_.string()));
  if (struct stat earlier{}; ::stat(file_.c_str(), &earlier) == 0) ::fchmod(descriptor_.get(), earlier.st_mode & 0777U);
}

Draft::~Draft() {
  if (descriptor_) ::unlink(draft_.c_str());
}

void Draft::append(std::string_view bytes) { write_all(descriptor_.get(), bytes, file_.string()); }

void Draft::commit(Durability durability) {
  const std::string action = "write " + file_.string();
  if (durability == Durability::synced) checked(::fdatasync(descriptor_.get()), action);
  checked(::rename(draft_.c_str(), file_.c_str()), action);
  descriptor_ = Descriptor();
}

void replace_file(const fs::path& file, std::string_view bytes, Durability durability) {
  Draft draft(file);
  draft.append(bytes);
  draft.commit(durability);
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const auto rest = std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first;
  return rest == folder.end() || rest->empty();
}

}  // namespace viva
