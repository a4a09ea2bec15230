#include <algorithm>
#include <cmath>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/definitions.hpp"
#include "code/languages/project.hpp"
#include "marking/judge/judge.hpp"
#include "marking/judge/reply_match.hpp"

namespace viva {
namespace {

struct DriverReport {
  std::string status;
  std::string text;
};

DriverReport report_of(const Transcript& transcript) {
  const auto file = transcript.files.find(driver_report);
  const std::size_t end = file == transcript.files.end() ? std::string::npos : file->second.find('\n');
  return end == std::string::npos ? DriverReport{}
                                  : DriverReport{file->second.substr(0, end), file->second.substr(end + 1)};
}

/// What kept the driver from an answer, if anything did.
std::optional<Finding> obstacle_in(const DriverReport& report, const Transcript& transcript) {
  auto mishap = judge_mishap(transcript);
  const bool has_crashed =
      mishap && reason_of(*mishap) != Reason::time_limit && reason_of(*mishap) != Reason::output_limit;
  if (report.status == "left-out" || (report.status == "loading" && !has_crashed))
    return Finding{FindingKind::top_level_in_the_way};
  if (mishap) return mishap;
  if (is_waiting(transcript.ending)) return Finding{FindingKind::asked_for_input};
  if (report.status == "not-built") return Finding{.kind = FindingKind::function_unfit, .details = report.text};
  if (report.status.empty() || report.status == "running") return Finding{FindingKind::never_returned};
  return std::nullopt;
}

bool is_same_number(std::string_view expected, std::string_view actual, const std::optional<Tolerance>& tolerance) {
  // One rounding error of a float, or a value that the lab gives to seven digits.
  constexpr double rounding = 1e-6;
  const auto wanted = read_number(expected);
  const auto given = read_number(actual);
  if (!wanted || !given) return false;
  if (tolerance || (wanted->is_written_whole() && given->is_written_whole()))
    return is_within_tolerance(*wanted, *given, tolerance);
  const double size = std::abs(wanted->value);
  const bool is_a_count = given->value == std::floor(given->value) && size == std::floor(size) && size < 1e15;
  return is_within_tolerance(wanted->value, given->value, is_a_count ? Tolerance{} : Tolerance{1e-12, rounding});
}

bool is_same_item(std::string_view expected, std::string_view actual, const std::optional<Tolerance>& tolerance) {
  const bool may_be_a_truth = actual.starts_with(truth_mark);
  const bool is_a_number = may_be_a_truth || actual.starts_with(number_mark);
  if (is_a_number) actual.remove_prefix(1);
  if (composed(std::string(expected)) == composed(std::string(actual))) return true;
  if (expected == "True" || expected == "False")
    return is_same_item(ascii_lower(expected), (may_be_a_truth ? std::string(1, truth_mark) : "") + std::string(actual),
                        tolerance);
  if (expected == "None" || expected == "null") return actual == "nothing";
  if (may_be_a_truth && (expected == "true" || expected == "false"))
    return (expected == "true") == (actual != "0" && actual != "false");
  if (may_be_a_truth && (actual == "true" || actual == "false")) return expected == (actual == "true" ? "1" : "0");
  return is_a_number && is_same_number(expected, actual, tolerance);
}

/// The items of a list or map at any depth, and the brackets, commas and colons between them.
Words items_of(const std::string& value) {
  static const Regex item(R"(([\[\]{},:])|\s*([^\[\]{},:]*[^\[\]{},:\s]))");
  return item.all_captures(value);
}

/// Languages keep the entries of a map in different orders.
Words items_with_keys_sorted(const std::string& value) {
  if (!value.starts_with('{') || !value.ends_with('}')) return items_of(value);
  auto entries = between_commas(std::string_view(value).substr(1, value.size() - 2));
  std::ranges::sort(entries, {},
                    [](std::string_view each) { return plain_value(std::string(each.substr(0, each.find(':')))); });
  return items_of("{" + join({entries.begin(), entries.end()}, ",") + "}");
}

bool is_same_value(const std::string& expected, const std::string& actual, const std::optional<Tolerance>& tolerance) {
  if (!expected.starts_with('[') && !expected.starts_with('{')) return is_same_item(expected, actual, tolerance);
  const Words wanted = items_with_keys_sorted(expected);
  const Words given = items_with_keys_sorted(actual);
  // Spaces within texts count, which the items leave out.
  const bool has_numbers = actual != plain_value(actual);
  if (!has_numbers && expected.starts_with('[') && !contains(expected, "True") && !contains(expected, "False") &&
      !contains(expected, "None"))
    return composed(expected) == composed(actual);
  return std::ranges::equal(wanted, given,
                            [&](const auto& one, const auto& other) { return is_same_item(one, other, tolerance); });
}

}  // namespace

std::string plain_value(std::string reported) {
  std::erase_if(reported, [](char c) { return c == number_mark || c == truth_mark; });
  return reported;
}

std::optional<std::string> reported_as(std::string_view status, const Transcript& transcript) {
  DriverReport report = report_of(transcript);
  if (report.status != status || obstacle_in(report, transcript)) return std::nullopt;
  return std::move(report.text);
}

Finding judge_call(const Call& call, const Transcript& transcript) {
  constexpr std::size_t longest_kept = 1000;
  const DriverReport report = report_of(transcript);
  if (auto obstacle = obstacle_in(report, transcript)) return *obstacle;
  if (report.status == "missing") return {.kind = FindingKind::function_missing, .expected = call.name};
  if (report.status != "value" && report.status != "borrowed") return {FindingKind::value_unreadable};
  const std::string& expected = call.returns.value();
  if (is_same_value(expected, report.text, call.tolerance))
    return {report.status == "value" ? FindingKind::passed : FindingKind::function_borrowed};
  const bool was_printed = report.text == "nothing" && trim(transcript.turns.back().reply) == expected;
  return {.kind = was_printed ? FindingKind::value_printed : FindingKind::wrong_value,
          .expected = expected,
          .actual = std::string(utf8_prefix(plain_value(report.text), longest_kept))};
}

Finding judge_test(const Transcript& transcript) {
  const DriverReport report = report_of(transcript);
  if (auto obstacle = obstacle_in(report, transcript)) return *obstacle;
  if (report.status == "skipped") return {FindingKind::test_skipped};
  return report.status == "passed" ? Finding{FindingKind::passed}
                                   : Finding{.kind = FindingKind::assertion_failed, .details = report.text};
}

}  // namespace viva
