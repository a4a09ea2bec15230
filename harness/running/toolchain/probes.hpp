#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/model/file_set.hpp"
#include "running/process/sandbox.hpp"
#include "running/toolchain/cache.hpp"
#include "running/toolchain/program.hpp"

namespace viva {

/// The preloaded library leans on what runtimes keep private, so each tool is tried before its programs get it.
/// Safe to share among threads.
class Probes {
 public:
  /// Null for no cache.
  explicit Probes(Cache* cache) : cache_(cache) {}

  /// What does not work with that tool: "chance", "clock" or "sleep"; "" for nothing. `build` gives the language's
  /// probe, and is called only if the answer is not known.
  std::string failing_part(const Tool& tool, Sandbox& sandbox, const std::function<std::optional<Program>()>& build);

 private:
  Cache* cache_;
  std::mutex mutex_;
  std::map<std::string, std::string> known_;
};

/// True when the command names an executable among the files that cannot load the library through which Viva supplies
/// chance and time: one that is linked statically, or made for another word size or another C library.
bool escapes_supplied_chance(const FileSet& built_files, const std::vector<std::string>& command);

}  // namespace viva
