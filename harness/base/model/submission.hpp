#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/model/file_set.hpp"
#include "base/model/note.hpp"

namespace viva {

struct Submission {
  FileSet files;
  /// What was left out or changed on the way in, and why.
  Notes notes;
  /// Why it could not be taken in at all; a person must look.
  std::string refusal;
  /// It was handed in as one file and not as a folder, so there is nothing to pick from.
  bool is_one_file = false;
  /// The folders that Viva took the files out of, the outermost first. The program's paths may still name them.
  std::vector<std::string> removed_folders;

  /// What is no part of the work to read or to fingerprint, but may be the program's data. The paths are as they were
  /// handed in.
  struct SetAside {
    /// Hidden files, archives that were unpacked, and folders without a file, whose paths end in a slash.
    FileSet files;
    /// The folder that each of those archives was unpacked into.
    std::map<std::string, std::string> unpacked_into;
  } set_aside;
};

/// Adds a file, with a note if it takes the place of another.
void add_file(Submission& submission, const std::string& path, std::string content);

}  // namespace viva
