#pragma once

#include <set>
#include <string>

#include "base/system/files.hpp"

namespace viva {

constexpr const char* upload_grades_file = "upload/grades.csv";
constexpr const char* upload_feedback_file = "upload/feedback.zip";

/// Tells the files that Viva wrote in a results folder from the instructor's own. Most are known by how they start,
/// which holds for every release and survives copying. An upload can look like anything, so those are noted in a list.
class OwnFiles {
 public:
  /// Writes nothing.
  OwnFiles(fs::path folder, fs::path list_of_uploads);

  /// `name` is relative to the folder.
  bool contains(const std::string& name) const;
  /// Call this before a file is written.
  void add(const std::string& name);
  /// Removes a file if it is Viva's.
  void remove(const std::string& name);
  void save_list() const;

 private:
  fs::path folder_;
  fs::path list_;
  std::set<std::string> uploads_;
};

}  // namespace viva
