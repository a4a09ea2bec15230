#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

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
/// Readers see the old content or the new, whole, even after a crash or a full disk.
void replace_file(const fs::path& file, std::string_view bytes);

/// True when `path` is `folder` or lies below it, by their spelling alone.
bool is_within(const fs::path& path, const fs::path& folder);

}  // namespace viva
