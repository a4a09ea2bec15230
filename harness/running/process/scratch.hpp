#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "base/model/file_set.hpp"
#include "base/system/descriptor.hpp"
#include "base/system/files.hpp"

namespace viva {

/// A warden's temporary folder. It is locked while its owner lives, so the next one can tell and remove those that a
/// killed run left behind.
class ScratchFolder {
 public:
  explicit ScratchFolder(const fs::path& parent);
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  Descriptor lock_;
};

/// A program may leave no more files and folders than this, besides those that it was given.
constexpr std::uint64_t most_scratch_entries = 4096;

struct DiskUse {
  std::uint64_t bytes = 0;
  std::uint64_t entries = 0;
  bool operator==(const DiskUse&) const = default;
};

/// What is in use on the whole file system that holds `folder`, deleted files included.
DiskUse file_system_use(const Descriptor& folder);

// These expect the worst of a folder's content: links, any permissions, any depth.

/// Removes everything in `folder` but the entries named in `kept`.
void empty_folder(const fs::path& folder, const std::set<std::string>& kept = {});
/// Stops counting past `most_entries`.
DiskUse disk_use(const fs::path& folder, const std::set<std::string>& skipped, std::uint64_t most_entries);
void make_files_executable(const fs::path& folder);
/// The regular files below `folder`. Nothing may be running there.
FileSet read_files(const fs::path& folder, std::uint64_t most_bytes);

/// Creates `folder` with the files in it, all executable.
void write_files(const fs::path& folder, const FileSet& files);
/// Passes over those whose place is taken. Gives how many links and folders that may have made.
std::uint64_t write_links(const fs::path& folder, const Links& links);

}  // namespace viva
