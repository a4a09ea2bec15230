#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/formats/archive.hpp"
#include "base/model/result.hpp"
#include "base/model/student.hpp"
#include "reading/courses/roster.hpp"

namespace viva {

/// The feedback on finished marks, named so that the course system can hand them out.
class FeedbackZip {
 public:
  FeedbackZip(const std::vector<Student>& students, const std::optional<Roster>& roster);

  /// What goes into the zip for a submission with that page; "" for nothing. Any thread can make it.
  std::string content_for(const std::string& lab_title, const SubmissionResult& submission, bool past_due,
                          const std::string& page) const;
  void add(const SubmissionResult& submission, const std::string& content);
  bool is_empty() const { return is_empty_; }
  std::string finish() { return zip_.finish(); }
  /// Who is left out, for the end of the run.
  std::string remarks() const;

 private:
  std::string name_for(const std::string& id) const;

  const std::optional<Roster>& roster_;
  std::map<std::string, std::string> names_;
  ZipWriter zip_;
  bool is_empty_ = true;
  std::vector<std::string> unreachable_;
};

}  // namespace viva
