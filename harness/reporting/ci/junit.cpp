#include <algorithm>

#include "base/formats/xml.hpp"
#include "base/text/strings.hpp"
#include "reporting/ci/ci_reports.hpp"
#include "reporting/terminal/feedback.hpp"

namespace viva {
namespace {

/// JUnit has no word for "undecided". Skipped is the one that neither passes nor fails.
const char* junit_status(const CaseResult& result) {
  const Outcome outcome = result.verdict.outcome;
  if (outcome == Outcome::error) return "error";
  return outcome == Outcome::review || result.heading.extra_credit ? "skipped" : "failure";
}

XmlElement junit_case(const std::string& suite, const std::string& name) {
  // Jenkins takes what stands before a dot for a package.
  return {.name = "testcase", .attributes = {{"classname", replace_all(suite, ".", "_")}, {"name", name}}};
}

}  // namespace

std::string junit_report(const std::string& lab_title, const SubmissionResult& submission) {
  XmlElement suite{.name = "testsuite", .attributes = {{"name", lab_title}}};
  for (const CaseResult& result : submission.cases) {
    XmlElement& test = suite.children.emplace_back(junit_case(lab_title, result.heading.name));
    if (result.verdict.outcome == Outcome::pass) continue;
    XmlElement status{
        .name = junit_status(result), .attributes = {{"message", summary_of(result)}}, .text = explanation(result)};
    if (result.verdict.reason && status.name == "failure")
      status.attributes.emplace_back("type", name_of(*result.verdict.reason));
    test.children.push_back(std::move(status));
  }
  for (const ManualResult& manual : submission.manual) {
    suite.children.emplace_back(junit_case(lab_title, manual.item.name)).children = {
        {.name = "skipped", .attributes = {{"message", "Your instructor marks this."}}}};
  }
  suite.attributes.emplace_back("tests", std::to_string(suite.children.size()));
  for (const auto& [attribute, status] :
       {std::pair{"failures", "failure"}, {"errors", "error"}, {"skipped", "skipped"}}) {
    const auto has_it = [name = status](const XmlElement& test) {
      return !test.children.empty() && test.children.front().name == name;
    };
    suite.attributes.emplace_back(attribute, std::to_string(std::ranges::count_if(suite.children, has_it)));
  }
  suite.children.push_back({.name = "system-out", .text = notes_and_advice(submission) + score_line(submission)});
  return to_text(XmlElement{.name = "testsuites", .children = {std::move(suite)}});
}

bool is_vivas_junit_report(std::string_view text) {
  return text.starts_with("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite name=") &&
         text.ends_with("\n</system-out>\n  </testsuite>\n</testsuites>\n");
}

}  // namespace viva
