#include "report/result_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <utility>

#include "grading/result_json.hpp"
#include "grading/shards.hpp"
#include "text/regex.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

constexpr const char* store_name = ".store";

bool has_instructors_marks(const SubmissionResult& submission) {
  return submission.overridden || !submission.comment.empty() || !submission.same_as.empty() ||
         std::ranges::any_of(submission.cases, [](const CaseResult& each) { return each.decision.has_value(); }) ||
         std::ranges::any_of(submission.manual, [](const ManualResult& each) { return each.score.has_value(); });
}

}  // namespace

std::string mark_of(const SubmissionResult& submission) {
  return submission.complete() ? format_number(submission.score()) + "/" + format_number(submission.max_score())
                               : "open";
}

ResultFolder::ResultFolder(fs::path path) : path_(std::move(path)), store_(path_ / store_name) {
  std::error_code error;
  fs::create_directories(path_ / store_name, error);
  if (error) throw FileError(path_, 0, "cannot make the folder for the results: " + error.message() + ".");
  checked(::access(path_.c_str(), W_OK), "write to " + path_.string());
  lock_ = Descriptor(checked(::open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open " + path_.string()));
  if (::flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw FileError(path_, 0, "another viva is writing its results there. Wait for it, or choose another folder.");
  }
  const fs::path finished = path_ / "results.json";
  if (!fs::exists(finished)) return;
  for_each_result_in(finished, [&](const SubmissionResult& submission) {
    earlier_marks_[submission.id] = mark_of(submission);
    had_instructors_marks_ |= has_instructors_marks(submission);
  });
}

void ResultFolder::withdraw_shard() const { fs::remove(path_ / shard_file); }

void ResultFolder::write(const std::string& name, std::string_view content) {
  const fs::path file = path_ / name;
  written_.insert(file);
  std::error_code missing;
  if (fs::file_size(file, missing) == content.size() && read_file(file, content.size()) == content) return;
  fs::create_directories(file.parent_path());
  replace_file(file, content);
}

void ResultFolder::remove_outdated() const {
  // Only what Viva itself names so: the instructor may keep files of their own here.
  const Regex ours(R"(feedback/.*\.html|pages/.*\.(js|css)|upload/(grades\.csv|feedback\.zip)|(.*/)?\.\d+\.draft)");
  for (const char* folder : {"", store_name, "feedback", "pages", "upload"}) {
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(path_ / folder, missing)) {
      if (!written_.contains(entry.path()) && ours.matches((fs::path(folder) / entry.path().filename()).string()))
        fs::remove(entry.path());
    }
  }
}

}  // namespace viva
