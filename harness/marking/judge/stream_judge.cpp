
#include <algorithm>

#include "base/text/utf8.hpp"
#include "marking/judge/excuses.hpp"
#include "marking/judge/judge.hpp"
#include "marking/judge/reply_match.hpp"

namespace viva {
namespace {

/// Of a long line, only the stretch around the difference. Gives how many characters were cut from its start.
std::size_t cut_to_the_place(std::optional<std::string>& line, std::size_t& at) {
  constexpr std::size_t kept_on_each_side = 200;
  if (!line) return 0;
  const std::string_view before = std::string_view(*line).substr(0, at);
  const std::string_view kept = utf8_suffix(before, kept_on_each_side);
  const std::size_t cut = character_count(before.substr(0, at - kept.size()));
  *line = std::string(kept).append(utf8_prefix(std::string_view(*line).substr(at), kept_on_each_side));
  at = kept.size();
  return cut;
}

/// The output may be too long to keep, so the difference takes along all that is needed to show its place.
void show_only_the_place(Difference& difference, std::string_view output) {
  constexpr std::size_t lines_before = 3;
  // A wildcard must stay whole, to be put into words.
  if (difference.wildcards.empty()) cut_to_the_place(difference.expected, difference.expected_at);
  difference.columns_cut = cut_to_the_place(difference.actual, difference.actual_at);
  for (std::size_t line = 1; line < difference.line && !output.empty(); ++line) {
    const std::size_t end = std::min(output.find('\n'), output.size());
    if (line + lines_before >= difference.line) difference.before.emplace_back(utf8_prefix(output.substr(0, end), 200));
    output.remove_prefix(std::min(end + 1, output.size()));
  }
}

}  // namespace

/// Where several outputs would do and none fits: a doubt if there is one, or else the one that it follows furthest.
std::optional<Finding> fault_in_output(const Streams& streams, const std::string& output, const Phrasing& phrasing) {
  const Comparison& comparison = streams.settings.comparison;
  const auto nearness = [](const Finding& finding) {
    const Difference place = finding.difference.value_or(Difference{});
    return std::tuple(!costs_points(finding), place.line, place.actual_at);
  };
  std::optional<Finding> nearest;
  for (const ExpectedOutput& each : streams.expected) {
    auto fault = judge_output(each, output, comparison, streams.in_any_order);
    if (!fault) return std::nullopt;
    if (is_misread(each, output, streams, phrasing)) fault->kind = FindingKind::letters_unclear;
    if (!nearest || nearness(*fault) > nearness(*nearest)) nearest = std::move(fault);
  }
  if (!nearest || !nearest->difference) return nearest;
  Difference& difference = *nearest->difference;
  // What follows the last line break is not a blank line, but no line at all.
  const bool is_past_the_end = (output.empty() || output.ends_with('\n')) &&
                               difference.line == static_cast<std::size_t>(std::ranges::count(output, '\n')) + 1;
  if (is_past_the_end && difference.expected) difference.actual.reset();
  show_only_the_place(difference, output);
  return nearest;
}

namespace {

Finding first_fault_of(const Streams& streams, const Transcript& transcript, const Phrasing& phrasing) {
  const Dialogue& settings = streams.settings;
  auto in_output = fault_in_output(streams, transcript.turns.front().reply, phrasing);
  const bool end_is_free = settings.end.kind == ExpectedEnd::Kind::anything && !in_output;
  if (auto mishap = end_is_free ? std::nullopt : judge_mishap(transcript, settings.end)) return *mishap;
  if (in_output && costs_points(*in_output)) return *in_output;
  // With an empty script, what is left to judge is the end and the files.
  Dialogue rest = settings;
  rest.script = {Step{}};
  const Finding in_the_rest =
      judge_script(rest, {.turns = {Turn{}}, .ending = transcript.ending, .files = transcript.files}, phrasing);
  return in_output && !costs_points(in_the_rest) ? *in_output : in_the_rest;
}

}  // namespace

Finding judge_streams(const Streams& streams, Transcript transcript, const Phrasing& phrasing) {
  Finding finding = first_fault_of(streams, transcript, phrasing);
  finding.transcript = std::move(transcript);
  return finding;
}

}  // namespace viva
