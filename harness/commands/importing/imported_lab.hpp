#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/formats/json.hpp"
#include "base/model/file_set.hpp"
#include "base/system/files.hpp"

namespace viva {

/// A lab as it is to be written. Every scalar in it is a string.
struct ImportedLab {
  Json settings = Json::object();
  Json cases = Json::array();
  /// By their paths from the lab's folder.
  FileSet files;
  /// A sentence for each thing that was left out or means something else now.
  std::vector<std::string> losses;

  /// Gives the name that the case got, which is one line and no other case's.
  std::string add_case(const std::string& name, const Json& keys);
  /// Lists each sentence once.
  void note_loss(const std::string& sentence);

 private:
  std::set<std::string> names_;
};

/// The `stdout` that any output passes.
constexpr const char* any_output = "...";

/// Another tool's file as UTF-8 with LF line ends. Throws FileError.
std::string read_foreign_text(const fs::path& file);
/// Why RE2 does not take the expression, or "".
std::string fault_in_regex(const std::string& regex);

// Each reader throws FileError for what the other tool would refuse as well, and for what a lab would mark otherwise.

/// `out` is passed over, where it lies within the folder. With `groups`, only those subfolders count.
ImportedLab import_test_folder(const fs::path& folder, const fs::path& out, const std::set<std::string>& groups = {});
/// `file` is its problem.yaml.
ImportedLab import_kattis(const fs::path& file, const fs::path& out);
ImportedLab import_check50(const fs::path& file);
ImportedLab import_classroom(const fs::path& file);
ImportedLab import_classroom_workflow(const fs::path& file);
/// The graders' steps, as an autograding.json would have them.
Json tests_in_workflow(const fs::path& file, ImportedLab& lab);
/// The file does not hold the activity's `max_grade`, from which it takes its reductions.
ImportedLab import_vpl(const fs::path& file, double max_grade);

}  // namespace viva
