#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/model/marks.hpp"
#include "base/model/result.hpp"
#include "base/model/student.hpp"

/// The HTML that `grade` writes: one page for the instructor, and one for each student.
namespace viva {

/// A safe, unique file name (no extension) for each submission, in the result's order.
std::vector<std::string> page_names(const Result& result);
std::vector<std::string> page_names(const std::vector<std::string>& ids);

/// Where the pages of these ids, which are sorted, lie in the results folder.
std::vector<std::string> feedback_files(const std::vector<std::string>& ids);

/// Self-contained. It holds nothing of other students, and of hidden cases only their sum and the instructor's
/// decisions. `past_due` releases the after-due ones, and with them the total.
std::string feedback_page(const std::string& lab_title, const SubmissionResult& submission, bool past_due);

/// The same feedback as a part of `serve`'s page, with all of the sources beside it. It leaves out no case.
std::string served_feedback_html(const SubmissionResult& submission);

/// What the class page needs besides the results, to foretell a regrade and to save files that it takes.
struct MarkingTerms {
  std::vector<MarksFile> files;
  std::vector<Mark> standing;
  /// The lab's own.
  Rubric rubric;
  std::optional<LatePolicy> late;
  /// Those of the roster who handed nothing in. Without a roster, any id can be a partner's.
  std::optional<std::vector<Student>> absent;
  /// The lab has a warm-up, so a marks file may answer a program's extra questions.
  bool takes_answers = false;
};

/// Writes what the instructor's page loads, under pages/, and then index.html.
class ClassPageWriter {
 public:
  /// Takes a path relative to the results folder, and its content.
  using Write = std::function<void(const std::string&, const std::string&)>;
  explicit ClassPageWriter(Write write) : write_(std::move(write)) {}

  /// What it writes besides the data, which goes into pages/students-N.js.
  static std::vector<std::string> fixed_files();

  struct Details {
    std::string script;
    std::string code_digest;
  };
  /// Any thread can make a submission's details. They are added in the result's order.
  static Details details_of(const SubmissionResult& submission);
  void add_details(const Details& details);
  /// This needs only the outlines.
  void finish(const Result& result, const MarkingTerms& terms);

 private:
  void write_chunk();

  Write write_;
  std::string chunk_;
  std::size_t chunks_written_ = 0;
  std::size_t students_in_chunk_ = 0;
  std::vector<std::size_t> chunk_of_;
  std::vector<std::string> code_digests_;
};

}  // namespace viva
