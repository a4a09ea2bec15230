#include "base/model/submission.hpp"

namespace viva {

void add_file(Submission& submission, const std::string& path, std::string content) {
  const std::size_t before = submission.files.size();
  const bool is_a_copy = submission.files.contains(path) && submission.files.at(path) == content;
  lay_over(submission.files, path, std::move(content));
  if (submission.files.size() <= before && !is_a_copy) {
    submission.notes.push_back({Note::handed_in_twice, path});
  }
}

}  // namespace viva
