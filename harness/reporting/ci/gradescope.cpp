#include <algorithm>
#include <array>

#include "base/formats/json.hpp"
#include "base/text/control_codes.hpp"
#include "reporting/ci/ci_reports.hpp"
#include "reporting/terminal/feedback.hpp"

namespace viva {
namespace {

Json gradescope_test(const CaseResult& result) {
  constexpr std::array visibilities{"visible", "after_due_date", "hidden"};
  const CaseHeading& heading = result.heading;
  const Outcome outcome = result.verdict.outcome;
  const char* state = outcome == Outcome::review ? " (needs review)" : outcome == Outcome::error ? " (not graded)" : "";
  Json test{{"name", visible_line(heading.name) + (heading.extra_credit ? " (extra credit)" : "") + state},
            {"max_score", json_number(heading.extra_credit ? 0 : heading.points)},
            {"visibility", visibilities.at(static_cast<std::size_t>(heading.visible))},
            {"tags", heading.tags},
            {"extra_data", {{"verdict", name_of(outcome)}}}};
  // What is undecided has neither, so that it is shown as no pass and no zero.
  if (const auto score = result.score()) {
    test["score"] = json_number(*score);
    test["status"] = outcome == Outcome::pass ? "passed" : "failed";
  }
  if (outcome != Outcome::pass) test["output"] = explanation(result);
  return test;
}

/// Gradescope would read the output as HTML unless told otherwise.
Json gradescope_result(double score, const std::string& output, bool complete) {
  return {{"score", json_number(score)},
          {"output", output},
          {"output_format", "text"},
          {"test_output_format", "text"},
          {"test_name_format", "text"},
          {"stdout_visibility", "hidden"},
          {"extra_data", {{"complete", complete}}},
          {"tests", Json::array()}};
}

}  // namespace

std::string gradescope_report(const SubmissionResult& submission) {
  // Students read this part, so it may not tell even that a hidden case is open.
  const bool is_open = std::ranges::any_of(submission.cases, [](const CaseResult& result) {
    return !result.score() && result.heading.visible == Visibility::always;
  });
  std::string output =
      is_open ? "This is not your final mark: a person has to decide the cases that have no score.\n" : "";
  output += notes_and_advice(submission);
  for (const ManualResult& manual : submission.manual)
    output += "Your instructor marks: " + visible_line(manual.item.name) + "\n";
  Json json = gradescope_result(submission.score(), output, submission.complete());
  for (const CaseResult& result : submission.cases) json["tests"].push_back(gradescope_test(result));
  return to_text(json);
}

std::string gradescope_placeholder() {
  return to_text(gradescope_result(
      0, "Not graded: the autograder did not finish. This is not your mark. Please tell your instructor.", false));
}

}  // namespace viva
