#include "base/model/submission.hpp"

#include "base/text/control_codes.hpp"

namespace viva {

void add_file(Submission& submission, const std::string& path, std::string content) {
  const std::size_t before = submission.files.size();
  const bool is_a_copy = submission.files.contains(path) && submission.files.at(path) == content;
  lay_over(submission.files, path, std::move(content));
  if (submission.files.size() <= before && !is_a_copy) {
    submission.notes.push_back(visible_line(path) + " was handed in more than once; the later one counts.");
  }
}

}  // namespace viva
