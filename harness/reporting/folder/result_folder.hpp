#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/system/descriptor.hpp"
#include "base/system/files.hpp"
#include "reporting/folder/own_files.hpp"
#include "reporting/results/marking.hpp"
#include "reporting/results/result_store.hpp"

namespace viva {

/// The folder that `grade` writes to, held for one run at a time. Every file in it is replaced whole or not at all,
/// and none that Viva did not write is replaced or removed.
class ResultFolder {
 public:
  /// Creates it if need be and reads what it holds, so that a folder that cannot be used fails before any grading.
  /// `planned` names the files that the run will write.
  ResultFolder(fs::path path, const std::vector<std::string>& planned);

  const fs::path& path() const { return path_; }
  const ResultStore& store() const { return store_; }

  /// The marks of the last finished run, by id, as "18/20" or "open".
  const std::map<std::string, std::string>& earlier_marks() const { return earlier_marks_; }
  const MarkedVersions& marked_versions() const { return marked_versions_; }
  /// True when the last finished run had marks of the instructor's.
  bool had_instructors_marks() const { return had_instructors_marks_; }

  /// Removes the shard's file of an earlier run, so that no merge takes it for this run's.
  void withdraw_shard();
  Draft draft(const std::string& name) const { return Draft(path_ / name); }
  void write(const std::string& name, std::string_view content);
  /// Removes the pages and uploads of earlier runs that this one has not written, so that no old mark is handed out.
  void remove_outdated();

 private:
  void require_replaceable(const std::vector<std::string>& names) const;

  fs::path path_;
  ResultStore store_;
  Descriptor lock_;
  OwnFiles own_files_;
  std::map<std::string, std::string> earlier_marks_;
  MarkedVersions marked_versions_;
  bool had_instructors_marks_ = false;
  std::set<std::string> written_;
};

/// "18/20", or "open" while anything is undecided.
std::string mark_of(const SubmissionResult& submission);

}  // namespace viva
