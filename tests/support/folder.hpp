#pragma once

#include <string>

#include "base/model/file_set.hpp"
#include "base/system/files.hpp"

namespace viva::test {

/// A path in the project's checkout.
fs::path project_path(const std::string& relative);
std::string contents_of(const fs::path& file);

/// A temporary folder that any user may enter, removed with the object.
class Folder {
 public:
  explicit Folder(const FileSet& files = {}, const fs::path& parent = "/tmp");
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  const fs::path& path() const { return path_; }
  std::string operator/(const std::string& name) const { return path_ / name; }
  /// Makes the folders on the way, and gives the file's path. A script is made executable.
  std::string write(const std::string& name, const std::string& content) const;
  std::string read(const std::string& name) const { return contents_of(path_ / name); }

 private:
  fs::path path_;
};

}  // namespace viva::test
