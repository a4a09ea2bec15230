#include <fmt/core.h>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "reporting/ci/ci_reports.hpp"
#include "reporting/terminal/feedback.hpp"

namespace viva {
namespace {

std::string tap_name(const std::string& name) {
  return replace_all(replace_all(visible_line(name, name.size()), "\\", "\\\\"), "#", "\\#");
}

std::string tap_comment(std::string_view lines) {
  return trim(lines).empty() ? "" : "# " + replace_all(trim_end(lines), "\n", "\n# ") + "\n";
}

/// On one line and with two escapes only, which is all the YAML that some TAP readers know.
std::string tap_quoted(const std::string& text) {
  return '"' + replace_all(replace_all(visible_line(text, text.size()), "\\", "\\\\"), "\"", "\\\"") + '"';
}

std::string tap_details(const CaseResult& result) {
  const Verdict& verdict = result.verdict;
  std::string yaml = "  ---\n  verdict: " + name_of(verdict.outcome) + "\n";
  if (verdict.reason) yaml += "  reason: " + name_of(*verdict.reason) + "\n";
  yaml += "  message: " + tap_quoted(verdict.message) + "\n";
  if (const auto score = result.score()) yaml += "  score: " + format_number(*score) + "\n";
  return yaml + "  max_score: " + format_number(result.heading.points) + "\n  ...\n";
}

/// TODO is TAP's way to say "not passed, and no failure".
const char* tap_directive(const CaseResult& result) {
  if (result.verdict.outcome == Outcome::review) return " # TODO needs review";
  return result.heading.extra_credit && result.verdict.outcome != Outcome::error ? " # TODO extra credit" : "";
}

}  // namespace

std::string tap_report(const std::string& lab_title, const SubmissionResult& submission) {
  // The stream is valid TAP 14 too, but Debian 12's prove refuses any version after 13.
  std::string tap = fmt::format("TAP version 13\n1..{}\n", submission.cases.size() + submission.manual.size()) +
                    tap_comment(visible_line(lab_title) + ": " + visible_line(submission.id));
  std::size_t number = 0;
  for (const CaseResult& result : submission.cases) {
    const std::string test = fmt::format("ok {} - {}", ++number, tap_name(result.heading.name));
    tap += result.verdict.outcome == Outcome::pass
               ? test + "\n"
               : "not " + test + tap_directive(result) + "\n" + tap_details(result) + tap_comment(explanation(result));
  }
  for (const ManualResult& manual : submission.manual)
    tap += fmt::format("ok {} - {} # SKIP your instructor marks this\n", ++number, tap_name(manual.item.name));
  return tap + tap_comment(notes_and_advice(submission) + score_line(submission));
}

}  // namespace viva
