#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/model/result.hpp"
#include "base/system/files.hpp"

namespace viva {

/// What `--sources` writes: a folder for each student, as JPlag takes them, and the list of files that Dolos takes.
/// Source code can look like anything, so a hidden list of digests tells Viva's files from all others.
class SourcesFolder {
 public:
  /// `names` are those of the folders that may be written. Throws FileError when a file that Viva did not write is in
  /// the way, so make this before anything is graded.
  SourcesFolder(fs::path path, const std::vector<std::string>& names);

  void add(const std::string& name, const SubmissionResult& submission);
  /// Removes what earlier runs wrote and this one has not. Gives what there is to say at the end of the run.
  std::string finish();

 private:
  bool is_own(const fs::path& file) const;
  std::vector<fs::path> files_in(const fs::path& place) const;
  void remove_own_files_in(const fs::path& place) const;
  void write(const fs::path& file, const std::string& content);

  fs::path path_;
  std::set<std::string> earlier_;
  std::set<std::string> written_;
  std::string rows_;
  std::size_t students_ = 0;
  std::vector<std::string> incomplete_;
};

}  // namespace viva
