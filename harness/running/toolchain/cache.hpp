#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>

#include "base/model/limits.hpp"
#include "base/system/files.hpp"

namespace viva {

/// Keeps what is costly to make, by a digest of all that went into it. Any number of threads and processes may share
/// a folder. A cache that fails only misses: nothing here throws.
class Cache {
 public:
  static constexpr std::uint64_t usual_size = gigabyte;

  /// $XDG_CACHE_HOME/viva, or ~/.cache/viva. Empty without either variable.
  static fs::path usual_folder();
  /// Makes the folder if need be. False unless it is now this user's alone.
  static bool make_private(const fs::path& folder);

  explicit Cache(fs::path folder, std::uint64_t most_bytes = usual_size)
      : folder_(std::move(folder)), most_bytes_(most_bytes) {}
  Cache(const Cache&) = delete;
  Cache& operator=(const Cache&) = delete;
  /// Removes what was used longest ago, until the rest fits.
  ~Cache();

  /// Nothing for an entry that is missing or damaged.
  std::optional<std::string> get(const std::string& key) const;
  void put(const std::string& key, const std::string& value);

  /// Where to keep a file that is too large for memory. Asking counts as using it.
  fs::path large_file(const std::string& key) const;

 private:
  void trim() const;

  fs::path folder_;
  std::uint64_t most_bytes_;
  std::atomic<std::uint64_t> added_ = 0;
};

}  // namespace viva
