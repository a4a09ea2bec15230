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

/// Self-contained. It holds nothing of other students, nor of hidden cases: not even through a total, so it gives no
/// overall mark while a case is hidden. `past_due` releases the after-due ones.
std::string feedback_page(const std::string& lab_title, const SubmissionResult& submission, bool past_due);

/// Calls `write` with a path relative to the results folder and its content: what the page loads, under pages/, and
/// then index.html.
void write_class_page(const Result& result, const Marks& marks,
                      const std::function<void(const std::string&, const std::string&)>& write);

}  // namespace viva
