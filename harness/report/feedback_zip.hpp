#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "courses/roster.hpp"
#include "formats/archive.hpp"
#include "model/result.hpp"
#include "model/student.hpp"

namespace viva {

/// The finished pages, named so that the course system can hand them out.
class FeedbackZip {
 public:
  FeedbackZip(const std::vector<Student>& students, const std::optional<Roster>& roster);

  void add(const SubmissionResult& submission, const std::string& page);
  bool is_empty() const { return is_empty_; }
  std::string finish() { return zip_.finish(); }
  /// Who is left out, for the end of the run.
  std::string remarks() const;

 private:
  const std::optional<Roster>& roster_;
  std::map<std::string, std::string> names_;
  ZipWriter zip_;
  bool is_empty_ = true;
  std::vector<std::string> unreachable_;
};

}  // namespace viva
