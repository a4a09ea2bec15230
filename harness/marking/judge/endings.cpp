#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/language.hpp"
#include "marking/judge/exchanges.hpp"
#include "marking/judge/judge.hpp"

namespace viva {
namespace {

/// What that `report` expression of any language catches. A lab's own command may have started any of them.
std::optional<std::string> report_in(const std::string& output, const LazyRegex Language::* report) {
  for (const Language* language : all_languages()) {
    if (auto words = (language->*report)->capture(output)) return words;
  }
  return std::nullopt;
}

}  // namespace

std::string plain_last_words(const Transcript& transcript) {
  return without_screen_codes(utf8_suffix(transcript.last_words(), 256 * kilobyte));
}

std::optional<Finding> judge_mishap(const Transcript& transcript, const ExpectedEnd& expected) {
  const auto* exited = std::get_if<Exited>(&transcript.ending);
  const bool is_the_named_status =
      expected.kind == ExpectedEnd::Kind::status && transcript.ending == Ending{Exited{expected.status}};
  const bool as_expected = is_the_named_status || (expected.kind == ExpectedEnd::Kind::error && exited != nullptr);
  if (is_waiting(transcript.ending) || is_success(transcript.ending)) return std::nullopt;

  const std::string output = plain_last_words(transcript);
  // Runtimes end with status 1 after an uncaught error, which is no way to give that status.
  if (is_the_named_status && !report_in(output, &Language::uncaught_error)) return std::nullopt;
  Finding mishap;
  if (const auto* exceeded = std::get_if<Exceeded>(&transcript.ending)) {
    mishap = passed_limit(exceeded->resource, transcript.run.limits);
  } else if (report_in(output, &Language::out_of_memory)) {
    mishap = passed_limit(Resource::memory, transcript.run.limits);
  } else if (const auto* signalled = std::get_if<Signalled>(&transcript.ending)) {
    mishap = {.kind = FindingKind::died_of_signal, .count = static_cast<std::size_t>(signalled->signal)};
  } else if (const auto lack = report_in(output, &Language::lacks_something)) {
    mishap = {.kind = FindingKind::lacks_something, .actual = *lack};
  } else if (const auto error = report_in(output, &Language::uncaught_error)) {
    mishap = {.kind = FindingKind::uncaught_error,
              .expected = as_expected ? std::to_string(exited->status) : "",
              .actual = *error};
  } else if (transcript.ending == Ending{Exited{127}} &&
             (contains(output, "error while loading shared libraries") || output.ends_with(": not found\n") ||
              output.starts_with("/usr/bin/env: "))) {
    mishap = {.kind = FindingKind::lacks_something, .actual = std::string(last_line(output))};
  } else {
    return std::nullopt;
  }
  mishap.turn = transcript.turns.size() - 1;
  return mishap;
}

std::optional<Finding> judge_end(const Transcript& transcript, const ExpectedEnd& expected, std::size_t inputs_left) {
  using enum ExpectedEnd::Kind;
  if (inputs_left > 0 ? !transcript.task_is_over() : expected.kind == anything) return std::nullopt;
  const std::size_t turn = exchanges_of(transcript).back().turn;
  const auto* exited = std::get_if<Exited>(&transcript.ending);
  if (exited == nullptr && inputs_left == 0) {
    if (expected.kind == waits) return std::nullopt;
    return Finding{.kind = FindingKind::still_waiting, .turn = turn};
  }
  if (inputs_left > 0 || expected.kind == waits) return Finding{.kind = FindingKind::ended_early, .turn = turn};
  if (expected.kind == error && exited->status == 0) return Finding{.kind = FindingKind::no_error_status, .turn = turn};
  if (expected.kind == any_status || expected.kind == error || exited->status == expected.status) return std::nullopt;
  return Finding{.kind = FindingKind::wrong_status,
                 .turn = turn,
                 .expected = std::to_string(expected.status),
                 .actual = std::to_string(exited->status)};
}

}  // namespace viva
