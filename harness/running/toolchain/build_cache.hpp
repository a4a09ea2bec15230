#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/model/file_set.hpp"
#include "running/process/launch.hpp"
#include "running/toolchain/cache.hpp"
#include "running/toolchain/stamps.hpp"

namespace viva {

/// What a build that succeeded left behind.
struct BuildOutput {
  /// The files that it made or changed.
  FileSet made;
  std::string messages;
  /// "" where nothing was linked.
  std::string linker;
  /// The machine's headers that it read. Absent when the compiler does not tell.
  std::optional<std::vector<std::string>> headers;
};

/// Has GCC list the headers that it reads, in a file that `output_of` takes out again.
void ask_for_headers(Launch& build);
BuildOutput output_of(const Launch& build, FileSet files_after, std::string messages);

/// Builds by a digest of their files, commands and tools. One is good only while the headers that it read stay as
/// they were. Safe to share among threads.
class BuildCache {
 public:
  explicit BuildCache(Cache& cache) : cache_(cache) {}

  Cache& cache() const { return cache_; }
  std::optional<BuildOutput> recall(const std::string& key);
  void remember(const std::string& key, const BuildOutput& output);

 private:
  Cache& cache_;
  HeaderStamps stamps_;
};

}  // namespace viva
