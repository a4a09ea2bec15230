#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "code/languages/language.hpp"
#include "running/process/sandbox.hpp"

namespace viva {

/// A compiler, interpreter or other program of the machine.
struct Tool : InstalledTool {
  /// What it needs to read besides the system's folders.
  std::vector<std::string> readable;
  /// Changes when it is upgraded or replaced, or the packages around it are.
  std::string stamp;

  /// Lets a launch run this tool, by its path or its name.
  void grant(Launch& launch) const;
  std::string description() const;
};

class MissingTool : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Finds each tool once: the first on the user's PATH that also works in the sandbox. Safe to share among threads.
class Tools {
 public:
  /// Both throw MissingTool, saying how to install it. Java's is javac; java lies beside it.
  const Tool& for_language(const Language& language, Sandbox& sandbox);
  const Tool& named(const std::string& name, Sandbox& sandbox);
  /// One that Viva itself needs `purpose` (" for …"), from that Debian package.
  const Tool& helper(const std::string& name, const std::string& purpose, const std::string& package,
                     Sandbox& sandbox) {
    return find({name}, purpose, package, sandbox);
  }

 private:
  struct Search {
    std::optional<Tool> tool;
    /// Candidates that were found but did not work.
    std::vector<std::string> unusable;
  };
  const Tool& find(const std::vector<std::string>& names, const std::string& purpose, const std::string& package,
                   Sandbox& sandbox);

  std::mutex mutex_;
  std::map<std::vector<std::string>, Search> searches_;
};

}  // namespace viva
