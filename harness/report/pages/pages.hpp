#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/marks.hpp"
#include "model/result.hpp"

/// The HTML that `grade` writes: one page for the instructor, and one for each student.
namespace viva {

/// A safe, unique file name (no extension) for each submission, in the result's order.
std::vector<std::string> page_names(const Result& result);

/// Where the pages of these ids, which are sorted, lie in the results folder.
std::vector<std::string> feedback_files(const std::vector<std::string>& ids);

/// Self-contained. It holds nothing of other students, nor of hidden cases: not even through a total, so it gives no
/// overall mark while a case is hidden. `past_due` releases the after-due ones.
std::string feedback_page(const std::string& lab_title, const SubmissionResult& submission, bool past_due);

/// Writes what the instructor's page loads, under pages/, and then index.html.
class ClassPageWriter {
 public:
  /// Takes a path relative to the results folder, and its content.
  using Write = std::function<void(const std::string&, const std::string&)>;
  explicit ClassPageWriter(Write write) : write_(std::move(write)) {}

  /// What it writes besides the data, which goes into pages/students-N.js.
  static std::vector<std::string> fixed_files();

  /// Any thread can make a submission's details. They are added in the result's order.
  static std::string details_of(const SubmissionResult& submission);
  void add_details(std::string_view details);
  /// This needs only the outlines.
  void finish(const Result& result, const Marks& marks);

 private:
  void write_chunk();

  Write write_;
  std::string chunk_;
  std::size_t chunks_written_ = 0;
  std::size_t students_in_chunk_ = 0;
  std::vector<std::size_t> chunk_of_;
};

}  // namespace viva
