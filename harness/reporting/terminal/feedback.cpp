#include "reporting/terminal/feedback.hpp"

#include <fmt/core.h>

#include <array>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "reporting/evidence/excerpts.hpp"
#include "reporting/evidence/faults.hpp"
#include "reporting/evidence/student_view.hpp"

namespace viva {
namespace {

constexpr std::size_t name_width = 66;
constexpr std::size_t label_width = 14;

std::string heading_line(const CaseResult& result, const Style& style) {
  const std::array marks{style.good("✓"), style.bad("✗"), style.bad("–"), style.doubtful("?"), style.doubtful("!")};
  const std::array states{"", "", "  blocked", "  needs review", "  error"};
  const auto outcome = static_cast<std::size_t>(result.verdict.outcome);
  const std::string name = visible_line(result.heading.name);
  const std::string points = fraction(result.score(), result.heading.points);
  return fmt::format("{} {}{} {}{}{}\n", marks.at(outcome),
                     result.verdict.outcome == Outcome::pass ? name : style.bold(name), padding(name, name_width),
                     points, states.at(outcome), result.heading.extra_credit ? "  extra credit" : "");
}

std::string other_case_lines(const std::vector<const CaseResult*>& fault, const Style& style) {
  const OtherCases others = other_cases_of(fault);
  std::string text = others.listed.empty() ? "" : style.faint("    The same goes for:") + "\n";
  for (const CaseResult* each : others.listed) text += heading_line(*each, style);
  std::array<std::size_t, 2> widths{};
  for (const auto& [input, expected, got] : others.table)
    widths = {std::max(widths[0], display_width(input)), std::max(widths[1], display_width(expected))};
  for (const auto& row : others.table) {
    const std::string line =
        fmt::format("{}{}   {}{}   {}", row[0], padding(row[0], widths[0]), row[1], padding(row[1], widths[1]), row[2]);
    text += "      " + (&row == others.table.data() ? style.faint(line) : line) + "\n";
  }
  if (others.blocked.empty()) return text;
  return text + fmt::format("{} {}{} {}\n", style.bad("–"), style.bold(others.blocked_line),
                            padding(others.blocked_line, name_width), fraction(0, others.blocked_points));
}

std::string quoted_block(const std::string& text) {
  return "      " + replace_all(visible(replace_all(text, "\t", "    ")), "\n", "\n      ") + "\n";
}

std::string screen_text(const std::vector<Spans>& lines, const Style& style, const std::string& indent = "      ") {
  std::string text;
  for (const Spans& line : lines) text += indent + style.painted(line) + "\n";
  return text;
}

std::string manual_lines(const SubmissionResult& submission) {
  std::string text;
  for (const auto& [item, score] : submission.manual) {
    if (!score && submission.overridden) continue;
    text += "○ " + visible_line(item.name) + padding(visible_line(item.name), name_width) + " " +
            fraction(score, item.points) + "  marked by your instructor\n";
  }
  return text.empty() ? "" : text + "\n";
}

std::string note_lines(const SubmissionResult& submission) {
  std::string text;
  for (const auto& note : submission.notes) text += wrapped("note: ", note);
  return text;
}

std::string advice_lines(const SubmissionResult& submission, const Style& style) {
  if (submission.warnings.empty()) return "";
  return style.doubtful("Advice:") + " the compiler has warnings. They cost no points, but often show a real fault.\n" +
         quoted_block(submission.warnings) + "\n";
}

}  // namespace

std::string outcome_label(Outcome outcome) {
  constexpr std::array labels{"✓ passed", "✗ failed", "– blocked", "? to be reviewed", "! not graded"};
  return labels.at(static_cast<std::size_t>(outcome));
}

std::string summary_of(const CaseResult& result) {
  const Outcome outcome = result.verdict.outcome;
  const char* lead = outcome == Outcome::review    ? "Needs review. "
                     : result.heading.extra_credit ? "Extra credit. "
                                                   : "";
  return lead + result.verdict.message;
}

std::string notes_and_advice(const SubmissionResult& submission) {
  return note_lines(submission) + advice_lines(submission, Style());
}

std::string painted(const Block& block, const Style& style, const std::string& play_command) {
  switch (block.kind) {
    case Block::Kind::screen:
      return screen_text(block.lines, style);
    case Block::Kind::sentence:
      return wrapped("    ", block.text);
    case Block::Kind::quotation:
      return quoted_block(block.text);
    case Block::Kind::difference:
      return screen_text({block.lines[0]}, style, "    expected  ") +
             screen_text({block.lines[1]}, style, "    but got   ") +
             (block.column ? std::string(label_width + *block.column, ' ') + style.bad("^") + "\n" : "");
    case Block::Kind::trail:
      return wrapped("    ", block.text) + screen_text(block.lines, style);
    case Block::Kind::advice:
      return wrapped("    advice    ", block.text) + screen_text(block.lines, style, std::string(label_width, ' '));
    case Block::Kind::hint:
      return wrapped("    hint      ", visible(block.text));
    case Block::Kind::steps:
      // The command stays on one line, to be pasted.
      return play_command.empty() ? wrapped("    try it    ", block.text)
                                  : "    try it    " + play_command + "\n" + wrapped("    by hand   ", block.text);
    case Block::Kind::replay:
      break;
  }
  return play_command.empty() ? "    replay    " + block.text + "\n" : "";
}

std::string explanation(const CaseResult& result, const Style& style, const TextOptions& options) {
  if (result.verdict.is_pass()) return wrapped("    ", result.verdict.message);
  const std::string command = options.play_command.empty() ? ""
                                                           : shell_line(options.play_command) + " " +
                                                                 shell_line({"--case", result.heading.name});
  std::string text;
  for (const Block& block : evidence_for(result, options.reader)) text += painted(block, style, command);
  return text;
}

std::string score_line(const SubmissionResult& submission, const Style& style) {
  std::vector<std::string> counts;
  const std::array words{" passed", " failed", " blocked", " to be reviewed", " not graded"};
  for (std::size_t outcome = 0; outcome < words.size(); ++outcome) {
    if (submission.overridden && static_cast<Outcome>(outcome) >= Outcome::review) break;
    if (const std::size_t count = submission.count(static_cast<Outcome>(outcome)))
      counts.push_back(std::to_string(count) + words.at(outcome));
  }
  double extra = 0;
  for (const CaseResult& result : submission.cases)
    extra += result.heading.extra_credit ? result.score().value_or(0) : 0;
  if (extra > 0) counts.push_back("with " + format_number(extra) + " of extra credit");
  if (submission.overridden) counts.emplace_back("set by your instructor");
  if (counts.empty()) return "This lab has no cases to show yet.\n";
  return style.bold((submission.complete() ? "Score " : "Score so far ") +
                    fraction(submission.score(), submission.max_score())) +
         "  (" + join(counts, ", ") + ")\n";
}

std::string feedback_text(const std::string& lab_title, const SubmissionResult& submission, const Style& style,
                          const TextOptions& options) {
  std::string text =
      style.bold(visible_line(lab_title) + ": " + visible_line(submission.id)) + "\n" + note_lines(submission) + "\n";
  for (const CaseResult& result : submission.cases) {
    if (result.verdict.outcome != Outcome::pass) continue;
    text += heading_line(result, style);
    if (options.shows_passing_dialogues) text += screen_text(all_lines(result.verdict), style);
  }
  // Failures come last, where the eye lands.
  for (const auto& fault : faults_among(submission.cases)) {
    if (is_moot(*fault.front(), submission)) continue;
    if (!text.ends_with("\n\n")) text += "\n";
    text += heading_line(*fault.front(), style) + explanation(*fault.front(), style, options);
    text += other_case_lines(fault, style);
  }
  return text + (text.ends_with("\n\n") ? "" : "\n") + manual_lines(submission) + advice_lines(submission, style) +
         (options.ends_with_the_score ? score_line(submission, style) : "");
}

}  // namespace viva
