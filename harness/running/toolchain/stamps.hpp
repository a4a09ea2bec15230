#pragma once

#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "base/system/files.hpp"

/// Short texts that change whenever something on this machine does.
namespace viva {

/// Of a file, or of a folder's list of names. Links are followed.
std::string stamp_of(const fs::path& path);
/// Of the package manager's records and the top of the folders of headers and libraries.
const std::string& system_stamp();
/// Of this build of Viva, wherever it is installed.
const std::string& viva_stamp();

/// The machine's headers that builds have read. Each is looked at once in a run. Safe to share among threads.
class HeaderStamps {
 public:
  /// The absolute paths in rules for Make, as GCC writes them.
  static std::vector<std::string> paths_in(std::string_view rules);

  std::string digest(const std::vector<std::string>& paths);

 private:
  std::mutex mutex_;
  std::map<std::string, std::string> stamps_;
};

}  // namespace viva
