#pragma once

#include <string>
#include <vector>

#include "base/system/files.hpp"
#include "commands/serving/http.hpp"
#include "running/process/scratch.hpp"

namespace viva {

/// What a student has sent, on disk for as long as the object lives.
class ReceivedFiles {
 public:
  /// Throws Refusal for files that no folder could hold.
  ReceivedFiles(const std::vector<FormFile>& files, const fs::path& scratch);

  /// What the student would have given to `viva check`: their one file or folder, or else a folder with all.
  const fs::path& work() const { return work_; }
  const std::string& digest() const { return digest_; }

 private:
  ScratchFolder folder_;
  fs::path work_;
  std::string digest_;
};

}  // namespace viva
