
#include <algorithm>
#include <stdexcept>

#include "base/text/strings.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/judge/judge.hpp"
#include "marking/prepare/packing.hpp"
#include "marking/prepare/reference.hpp"
#include "marking/wording/wording.hpp"
#include "running/dialogue/play.hpp"

namespace viva {
namespace {

Finding run_one_test(RunSettings run, const std::string& name, Runner& runner) {
  run.arguments = {name};
  Transcript transcript = run_driver(run, runner);
  Finding finding = judge_test(transcript);
  finding.call = name;
  finding.transcript = std::move(transcript);
  return finding;
}

}  // namespace

/// Runs each test by itself. The transcript is that of the first that fails. Throws if there is no test.
Finding UnitTests::examine(const Examining& with) const {
  Runner& runner = *with.runner;
  constexpr std::size_t most_tests = 500;
  // For a name that no test has, the driver lists them.
  Finding listing = run_one_test(run, file + "?", runner);
  listing.call = file;
  const auto list = reported_as("listed", listing.transcript);
  if (!list && listing.is_pass()) listing.kind = FindingKind::never_returned;
  if (!list) return listing;
  const auto names = split(trim(*list), '\n');
  if (trim(*list).empty()) throw std::runtime_error("the lab's " + file + " holds no test that runs.");
  if (names.size() > most_tests)
    throw std::runtime_error("the lab's " + file + " holds more than " + counted(most_tests, "test") + ".");

  std::vector<Finding> findings;
  findings.reserve(names.size());
  for (const std::string_view name : names) findings.push_back(run_one_test(run, std::string(name), runner));
  const auto is_open = [](const Finding& each) { return outcome_of(each) == Outcome::review; };
  const bool is_undecided = std::ranges::any_of(findings, is_open);
  const auto counts = [&](const Finding& each) { return is_undecided ? is_open(each) : !each.is_pass(); };
  const auto first = std::ranges::find_if(findings, counts);
  if (first == findings.end())
    return {.kind = FindingKind::passed, .count = names.size(), .details = list_of_tests(findings)};

  Finding all{.kind = is_undecided ? FindingKind::tests_undecided : FindingKind::tests_failed,
              .cause = first->kind,
              .count = names.size(),
              .call = first->call,
              .details = list_of_tests(findings),
              .transcript = first->transcript};
  for (const Finding& each : findings) {
    if (!counts(each)) continue;
    all.names.push_back(each.call);
    all.transcript.interference.add(each.transcript.interference);
  }
  if (!is_undecided) all.share = 1 - static_cast<double>(all.names.size()) / static_cast<double>(names.size());
  return all;
}

/// Tests that do not even run with the reference are the lab's fault, and must cost no student anything.
void UnitTests::prepare(Preparing& with) {
  if (with.lab.reference.empty()) return;
  if (const Finding finding = examine({{}, &with.runner()}); !finding.is_pass())
    with.reject("the reference does not pass these tests. " + about_the_reference(finding));
}

void UnitTests::pack(Packing& into) const {
  into.add_file(file, source);
  into.written["tests"] = file;
}

}  // namespace viva
