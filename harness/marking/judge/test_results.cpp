#include "marking/judge/test_results.hpp"

#include <algorithm>
#include <ranges>
#include <stdexcept>

#include "base/text/strings.hpp"
#include "marking/judge/driver_reports.hpp"

namespace viva {

std::string TestResults::order() const {
  std::string order = "\n" + tokens_;
  for (const auto& [id, place] : places_) {
    if (tests_[place].is_settled) order += "\n" + id;
  }
  return order;
}

TestResults::Test* TestResults::open(const std::string& id) {
  const auto place = places_.find(id);
  return place != places_.end() && !tests_[place->second].is_settled ? &tests_[place->second] : nullptr;
}

void TestResults::add(const Transcript& run) {
  const DriverReport report(run);
  const auto in_this_run = [&](Finding finding) {
    finding = report.in_view_of_the_loading(std::move(finding));
    // A flood of output is not kept for each of many tests.
    const bool is_the_first = std::ranges::none_of(
        tests_, [&](const Test& each) { return each.finding && each.finding->kind == finding.kind; });
    if (is_the_first) finding.transcript = run;
    finding.transcript.interference = run.interference;
    return finding;
  };
  std::string_view tokens = tokens_;
  std::set<std::string> listed;
  std::vector<std::string> started;
  bool has_settled_some = false;
  bool is_done = false;
  for (const Event& event : report.events) {
    const std::string id = event.name == "unfit" && !started.empty() ? started.back() : event.text(0);
    if (event.name == "fault") throw FaultOfTheTests(event.text(0));
    if (event.name == "lack") throw std::runtime_error(event.text(0));
    if (event.name == "started") started.push_back(id);
    if (event.name == "listed" && listed.insert(id).second && places_.emplace(id, tests_.size()).second)
      tests_.push_back({event.text(1)});
    const bool is_vouched = tokens.size() >= 6 && event.text(1) == tokens.substr(0, 6);
    if (is_vouched) tokens.remove_prefix(6);
    is_done |= is_vouched && event.name == "done";
    if (event.name == "tampered" || (is_vouched && event.name == "done" && id != std::to_string(listed.size())))
      obstacle_ = in_this_run({FindingKind::tests_tampered_with});
    Test* test = open(id);
    if (test == nullptr) continue;
    if (event.name == "failed")
      test->finding = in_this_run({.kind = FindingKind::assertion_failed, .details = event.text(1)});
    if (event.name == "unfit")
      test->finding = in_this_run({.kind = FindingKind::function_unfit, .details = event.text(0)});
    if (event.name == "unmade")
      test->finding = in_this_run({.kind = FindingKind::tests_not_made, .details = event.text(1)});
    if (event.name == "skipped") test->finding = in_this_run({FindingKind::test_skipped});
    if (is_vouched && event.name == "passed") test->finding = {FindingKind::passed};
    test->is_disabled = is_vouched && event.name == "disabled";
    test->is_settled = test->finding || is_vouched;
    has_settled_some |= test->is_settled;
  }
  if (tests_.size() > most_tests)
    throw FaultOfTheTests("the lab's file holds more than " + counted(most_tests, "test") + ".");
  // A run that settles nothing would do the same again.
  if (!is_done || (!has_settled_some && !std::ranges::all_of(tests_, &Test::is_settled)))
    blame(started, has_settled_some, in_this_run(cause_of_silence(run)));
  are_complete_ |= obstacle_ || (is_done && std::ranges::all_of(tests_, &Test::is_settled));
}

void TestResults::blame(const std::vector<std::string>& started, bool has_settled_some, const Finding& cause) {
  const auto reason = reason_of({.kind = cause.cause != FindingKind::nothing ? cause.cause : cause.kind});
  // The tests before it have used a part of the limits, so it gets a run in which it is the first.
  if (has_settled_some && reason >= Reason::time_limit) return;
  for (const std::string& id : std::views::reverse(started)) {
    if (Test* test = open(id)) {
      *test = {test->name, cause, true};
      return;
    }
  }
  if (has_settled_some) return;
  // The lab's file may call the student's code as it is read, and most of its tests may not need that call.
  if (tests_.empty()) obstacle_ = costs_points(cause) ? because_of(FindingKind::tests_not_made, cause) : cause;
  for (Test& test : tests_) {
    if (!test.is_settled) test = {test.name, cause, true};
  }
  are_complete_ = true;
}

}  // namespace viva
