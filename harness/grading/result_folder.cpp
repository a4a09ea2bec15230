#include "grading/result_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>

#include "grading/result_json.hpp"

namespace viva {

ResultFolder::ResultFolder(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  fs::create_directories(path_, error);
  if (error) throw FileError(path_, 0, "cannot make the folder for the results: " + error.message() + ".");
  checked(::access(path_.c_str(), W_OK), "write to " + path_.string());
  lock_ = Descriptor(checked(::open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open " + path_.string()));
  if (::flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw FileError(path_, 0, "another viva is writing its results there. Wait for it, or choose another folder.");
  }
  const fs::path stored = path_ / "results.json";
  if (fs::exists(stored)) earlier_ = result_from_json(read_file(stored, 16 * gigabyte), stored);
}

void ResultFolder::keep_good_marks(Result& result) const {
  for (SubmissionResult& submission : result.submissions) {
    const CaseResult* error = submission.first(Outcome::error);
    if (error == nullptr) continue;
    const auto earlier = std::ranges::find(earlier_.submissions, submission.id, &SubmissionResult::id);
    if (earlier == earlier_.submissions.end() || earlier->count(Outcome::error) > 0) continue;
    std::string cause = error->verdict.message;
    submission = *earlier;
    submission.kept_after_error = std::move(cause);
  }
}

void ResultFolder::write(const std::string& name, std::string_view content) const {
  replace_file(path_ / name, content);
}

}  // namespace viva
