#pragma once

#include <string>
#include <vector>

#include "base/system/files.hpp"
#include "commands/serving/http.hpp"

namespace viva {

/// A new folder that only this user can enter, removed with the object.
class PrivateFolder {
 public:
  explicit PrivateFolder(const fs::path& parent);
  PrivateFolder(const PrivateFolder&) = delete;
  PrivateFolder& operator=(const PrivateFolder&) = delete;
  ~PrivateFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

/// What a student has sent, on disk for as long as the object lives.
class ReceivedFiles {
 public:
  /// Throws Refusal for files that no folder could hold.
  ReceivedFiles(const std::vector<FormFile>& files, const fs::path& scratch);

  /// What the student would have given to `viva check`: their one file or folder, or else a folder with all.
  const fs::path& work() const { return work_; }
  const std::string& digest() const { return digest_; }

 private:
  PrivateFolder folder_;
  fs::path work_;
  std::string digest_;
};

}  // namespace viva
