#pragma once

#include <string>
#include <vector>

#include "base/model/lab.hpp"
#include "base/system/files.hpp"

/// Which lab and which work a command line means. All of these throw FileError, naming the choices.
namespace viva {

/// Where a course repository keeps its packed labs, one folder each.
constexpr const char* course_labs_folder = ".viva";

/// A .yaml or .yml file, a folder with lab.yaml, a lab in `shipped`, or else one of the repository around the
/// current folder.
fs::path find_lab(const std::string& name, const fs::path& shipped);

/// What `find_lab` knows by a bare name.
std::vector<std::string> lab_names(const fs::path& shipped);

struct Work {
  Lab lab;
  fs::path submission;
  /// What the user should know of the choice; "" for nothing.
  std::string note;
};

/// Either argument may be empty. A lone argument that names a file and no lab is the submission.
Work find_work(std::string lab, std::string submission, const fs::path& shipped);

}  // namespace viva
