#include "reporting/folder/result_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "reporting/pages/pages.hpp"
#include "reporting/results/result_json.hpp"
#include "reporting/results/shards.hpp"
#include "reporting/terminal/style.hpp"

namespace viva {
namespace {

constexpr const char* store_name = ".store";

bool has_instructors_marks(const SubmissionResult& submission) {
  return submission.overridden || !submission.comment.empty() || !submission.same_as.empty() || submission.adjust ||
         submission.extension || !submission.remarks.empty() ||
         std::ranges::any_of(submission.cases, [](const CaseResult& each) { return each.decision.has_value(); }) ||
         std::ranges::any_of(submission.manual, [](const ManualResult& each) { return each.score.has_value(); });
}

/// Makes the folder if need be, and holds it against other runs.
Descriptor locked_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw FileError(path, 0, "cannot make the folder for the results: " + error.message() + ".");
  checked(::access(path.c_str(), W_OK), "write to " + path.string());
  Descriptor lock(checked(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open " + path.string()));
  if (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw FileError(path, 0, "another viva is writing its results there. Wait for it, or choose another folder.");
  }
  return lock;
}

/// The paths of the entries in `folder`. Both it and they are relative to `root`.
std::vector<std::string> entry_names(const fs::path& root, const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(root / folder, missing))
    names.push_back(folder / entry.path().filename());
  return names;
}

bool is_page_data(const std::string& name) {
  static const Regex form(R"(pages/students-\d+\.js)");
  return form.matches(name);
}

}  // namespace

std::string mark_of(const SubmissionResult& submission) {
  return submission.complete() ? fraction(submission.score(), submission.max_score()) : "open";
}

ResultFolder::ResultFolder(fs::path path, const std::vector<std::string>& planned)
    : path_(std::move(path)),
      store_(path_ / store_name),
      lock_(locked_folder(path_)),
      own_files_(path_, path_ / store_name / "uploads") {
  if (const fs::path finished = path_ / "results.json"; fs::exists(finished)) {
    for_each_result_in(finished, [&](const SubmissionResult& submission) {
      earlier_marks_[submission.id] = mark_of(submission);
      marked_versions_[submission.id] = marked_versions_in(submission);
      had_instructors_marks_ |= has_instructors_marks(submission);
    });
  }
  // How many files the class page's data takes is known only at the end.
  std::vector<std::string> names = planned;
  std::ranges::copy_if(entry_names(path_, "pages"), std::back_inserter(names), is_page_data);
  require_replaceable(names);
  fs::create_directories(path_ / store_name);
}

void ResultFolder::require_replaceable(const std::vector<std::string>& names) const {
  std::vector<std::string> foreign;
  for (const std::string& name : names) {
    const fs::path folder = fs::path(name).parent_path();
    if (fs::exists(path_ / folder) && !fs::is_directory(path_ / folder)) {
      if (std::ranges::count(foreign, folder.string()) == 0) foreign.push_back(folder);
    } else if (!is_vacant(path_ / name) && !own_files_.contains(name)) {
      foreign.push_back(name);
    }
  }
  if (foreign.empty()) return;
  throw FileError(path_, 0,
                  "this run would replace " + some_of(foreign) + ", which Viva did not write. Move " +
                      (foreign.size() == 1 ? "it" : "them") + " away, or choose another --out.");
}

void ResultFolder::withdraw_shard() { own_files_.remove(shard_file); }

void ResultFolder::write(const std::string& name, std::string_view content) {
  const fs::path file = path_ / name;
  written_.insert(name);
  std::error_code missing;
  const bool is_the_same = fs::file_size(file, missing) == content.size() && read_file(file, content.size()) == content;
  // It may have been put there while the class was graded.
  if (!is_the_same) require_replaceable({name});
  own_files_.add(name);
  if (is_the_same) return;
  fs::create_directories(file.parent_path());
  replace_file(file, content);
}

void ResultFolder::remove_outdated() {
  std::vector<std::string> ids;
  ids.reserve(earlier_marks_.size());
  for (const auto& [id, mark] : earlier_marks_) ids.push_back(id);
  // A page under another name is the instructor's copy.
  std::vector<std::string> earlier = feedback_files(ids);
  earlier.insert(earlier.end(), {upload_grades_file, upload_feedback_file});
  std::ranges::copy_if(entry_names(path_, "pages"), std::back_inserter(earlier), is_page_data);
  for (const std::string& name : earlier) {
    if (!written_.contains(name)) own_files_.remove(name);
  }
  own_files_.save_list();

  const Regex draft_of_a_killed_run(R"((.*/)?\.\d+\.draft)");
  for (const char* folder : {"", store_name, "feedback", "pages", "upload"}) {
    for (const std::string& name : entry_names(path_, folder)) {
      if (draft_of_a_killed_run.matches(name)) fs::remove(path_ / name);
    }
  }
}

}  // namespace viva
