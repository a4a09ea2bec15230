#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/system/files.hpp"

struct archive;

namespace viva {

class ArchiveError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// By the name: zip, 7z, rar, and tar with any usual compression.
bool is_archive(std::string_view name);
/// The name less the extension of an archive, both parts of ".tar.gz" too.
std::string archive_stem(std::string_view name);

/// Goes through an archive once, and never touches the disk. Throws ArchiveError where it is damaged.
class ArchiveReader {
 public:
  struct Entry {
    enum class Kind { file, folder, link_or_device };
    /// UTF-8, with forward slashes and without empty or "." parts.
    std::string path;
    Kind kind = Kind::file;
    /// Its path is absolute or has "..".
    bool escapes = false;
    /// As the archive declares it.
    std::uint64_t size = 0;
  };

  static ArchiveReader of_file(const fs::path& file);
  /// `bytes` must outlive the reader.
  static ArchiveReader of_bytes(std::string_view bytes);

  std::optional<Entry> next();
  /// The content of the last entry, or nothing when it is longer than `limit`.
  std::optional<std::string> content(std::uint64_t limit);

 private:
  ArchiveReader();
  [[noreturn]] void fail() const;

  std::unique_ptr<archive, int (*)(archive*)> archive_;
  std::uint64_t declared_size_ = 0;
};

/// Builds a zip file in memory. The same entries give the same bytes.
class ZipWriter {
 public:
  ZipWriter();
  ZipWriter(const ZipWriter&) = delete;
  ZipWriter& operator=(const ZipWriter&) = delete;

  enum class Mode { plain, executable };
  void add(const std::string& path, std::string_view content, Mode mode = Mode::plain);
  std::string finish();

 private:
  std::string bytes_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
};

}  // namespace viva
