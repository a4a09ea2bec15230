#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/system/descriptor.hpp"

namespace viva {

namespace fs = std::filesystem;

/// A fault in a file that a user supplied. Reads "file:line: cause", or "file: cause" for line 0.
class FileError : public std::runtime_error {
 public:
  FileError(const fs::path& file, std::size_t line, const std::string& cause);
};

/// All that a descriptor gives, or nothing when that is more than `limit` bytes.
std::optional<std::string> read_all(int descriptor, std::size_t limit);
void write_all(int descriptor, std::string_view bytes, const std::string& name);

/// Throws FileError when the file is unreadable or larger than `limit` bytes.
std::string read_file(const fs::path& file, std::size_t limit);

/// At most `count` bytes from the start; "" for all but an ordinary file that can be read.
std::string start_of_file(const fs::path& file, std::size_t count);
/// True when there is nothing of that name but perhaps an empty file, so that writing there loses nothing.
bool is_vacant(const fs::path& file);

/// Waiting for the disk guards against a loss of power. A file that can be made again need not.
enum class Durability { synced, disposable };

/// A file's new content, written in pieces. Readers see the old content or the new, whole, even after a crash or a
/// full disk.
class Draft {
 public:
  explicit Draft(fs::path file);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  /// The temporary file, for another process to write in place of `append`.
  const fs::path& path() const { return draft_; }
  void append(std::string_view bytes);
  void commit(Durability durability = Durability::synced);

 private:
  fs::path file_;
  fs::path draft_;
  Descriptor descriptor_;
};

/// Writes and commits a `Draft` in one step.
void replace_file(const fs::path& file, std::string_view bytes, Durability durability = Durability::synced);

/// True when `path` is `folder` or lies below it, by their spelling alone.
bool is_within(const fs::path& path, const fs::path& folder);

}  // namespace viva
