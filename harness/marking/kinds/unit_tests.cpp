

#include <algorithm>

#include "base/formats/digest.hpp"
#include "base/system/random_secret.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/judge/test_results.hpp"
#include "marking/prepare/packing.hpp"
#include "marking/prepare/reference.hpp"
#include "marking/wording/wording.hpp"
#include "running/dialogue/play.hpp"

namespace viva {
namespace {

std::string fresh_tokens() {
  const std::string secret = random_secret();
  std::string tokens;
  while (tokens.size() < TestResults::size_of_tokens) tokens += digest_of({secret, std::to_string(tokens.size())});
  return tokens;
}

/// A weight may name a test in full, without its class, without its parameters, or by its class alone.
const std::string* name_in(const std::map<std::string, double>& weights, const std::string& test) {
  static const Regex parts(R"((?s)(?:[^.\[]*/)?((?:[^.\[]*\.)*?)([^.\[]*\.)?([^.\[/]*)([\[/].*)?)");
  Words spellings{test};
  if (const Words found = parts.groups(test); !found.empty()) {
    const std::string& type = found[1];
    spellings = spellings + Words{found[2] + found[3], found[0] + type + found[2], type + found[2], found[2],
                                  type.substr(0, type.size() - 1)};
  }
  for (const std::string& each : spellings) {
    if (const auto weight = weights.find(each); weight != weights.end()) return &weight->first;
  }
  return nullptr;
}

/// The part of all the weights that the tests which pass have.
double share_earned(const UnitTests& file, const std::vector<Finding>& findings) {
  double all = 0;
  double earned = 0;
  for (const Finding& each : findings) {
    const std::string* name = name_in(file.weights, each.call);
    const double weight = name != nullptr ? file.weights.at(*name) : 1;
    all += weight;
    earned += each.is_pass() ? weight : 0;
  }
  if (all == 0) throw FaultOfTheTests("the lab's " + file.file + " holds no test that runs.");
  return earned / all;
}

/// Where a test has failed, those that it would have made may be missing through the student's fault.
void require_weights_to_fit(const UnitTests& file, const std::vector<TestResults::Test>& tests) {
  for (const auto& weight : file.weights) {
    if (std::ranges::none_of(tests, [&](const auto& test) { return name_in({weight}, test.name) != nullptr; }))
      throw FaultOfTheTests("the lab's 'weights' name " + weight.first + ", which is no test of " + file.file + ".");
  }
}

}  // namespace

/// The transcript is that of the first test that fails. Throws if there is no test.
Finding UnitTests::examine(const Examining& with) const {
  TestResults results(fresh_tokens());
  for (RunSettings next = run; !results.are_complete();) {
    next.order = results.order();
    results.add(run_driver(next, *with.runner));
  }
  if (auto obstacle = results.obstacle()) {
    obstacle->call = file;
    return *obstacle;
  }
  std::vector<Finding> findings;
  Words disabled;
  for (const TestResults::Test& test : results.tests()) {
    if (test.finding) findings.emplace_back(*test.finding).call = test.name;
    if (test.is_disabled) disabled.push_back(test.name);
  }
  const double share = share_earned(*this, findings);
  const auto is_open = [](const Finding& each) { return outcome_of(each) == Outcome::review; };
  const bool is_undecided = std::ranges::any_of(findings, is_open);
  const auto counts = [&](const Finding& each) { return is_undecided ? is_open(each) : !each.is_pass(); };
  const std::string details = list_of_tests(findings, disabled);
  if (std::ranges::none_of(findings, counts)) {
    require_weights_to_fit(*this, results.tests());
    return {.kind = FindingKind::passed, .count = findings.size(), .details = details};
  }
  const auto first = std::ranges::find_if(
      findings, [&](const Finding& each) { return counts(each) && !each.transcript.turns.empty(); });
  Finding all{.kind = is_undecided ? FindingKind::tests_undecided : FindingKind::tests_failed,
              .cause = first->cause != FindingKind::nothing ? first->cause : first->kind,
              .count = findings.size(),
              .share = is_undecided ? 0 : share,
              .call = first->call,
              .details = details,
              .transcript = first->transcript};
  for (const Finding& each : findings) {
    if (!counts(each)) continue;
    all.names.push_back(each.call);
    all.transcript.interference.add(each.transcript.interference);
  }
  return all;
}

/// Tests that do not even run with the reference are the lab's fault, and must cost no student anything.
void UnitTests::prepare(Preparing& with) {
  if (with.lab.reference.empty()) return;
  Runner& runner = with.runner();
  Finding finding;
  try {
    finding = examine({{}, &runner});
  } catch (const FaultOfTheTests& fault) {
    with.reject(fault.what());
  }
  if (!finding.is_pass()) with.reject("the reference does not pass these tests. " + about_the_reference(finding));
}

void UnitTests::pack(Packing& into) const {
  into.add_file(file, source);
  for (const auto& [name, content] : fixtures) into.add_file(name, content);
  into.written["tests"] = file;
}

}  // namespace viva
