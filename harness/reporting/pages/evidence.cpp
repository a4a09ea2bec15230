#include "reporting/pages/evidence.hpp"

#include <fmt/core.h>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "reporting/evidence/excerpts.hpp"
#include "reporting/evidence/reproduction.hpp"
#include "reporting/pages/fault_groups.hpp"
#include "reporting/pages/html.hpp"

namespace viva {
namespace {

std::string screen(std::string_view html) {
  // A parser drops the line break that opens a <pre>, so that one must not be the program's.
  return fmt::format("<pre class=\"screen\">\n{}</pre>", html);
}

std::string fact(std::string_view label, std::string_view html) {
  return fmt::format("<dt>{}</dt><dd>{}</dd>", label, html);
}

std::string ending_of(const Ending& ending) {
  if (const auto* exited = std::get_if<Exited>(&ending)) return fmt::format("ended with status {}", exited->status);
  if (const auto* signalled = std::get_if<Signalled>(&ending))
    return fmt::format("ended by signal {}", signalled->signal);
  return is_waiting(ending) ? "waiting for input" : "stopped at a limit";
}

std::string input_html(const Turn& turn) {
  if (turn.seed) return "\n<span class=\"faint\">" + start_of_a_run(turn) + "</span>\n";
  if (turn.kind == Turn::Kind::start) return "";
  if (turn.kind == Turn::Kind::end_of_input) return "<kbd>⟨Ctrl-D⟩</kbd>\n";
  return "<kbd>" + (turn.input.empty() ? "⟨Enter⟩" : html_text(turn.input)) + "</kbd>" +
         (turn.role == Turn::Role::task ? "\n" : "<span class=\"faint\">   ← not part of the task</span>\n");
}

std::string whole_dialogue(const Verdict& verdict, bool at_fault) {
  std::string html;
  const auto& turns = verdict.transcript.turns;
  const auto label = [&](const char* name) {
    return fmt::format("{}<span class=\"faint\">{}:</span>\n", html.empty() ? "" : "\n", name);
  };
  if (const auto& input = verdict.transcript.run.input) {
    html += label("stdin") + "<kbd>" + html_text(input->content) + "</kbd>";
    html += label("stdout");
  }
  for (std::size_t turn = 0; turn < turns.size(); ++turn) {
    const std::string reply = html_text(without_screen_codes(turns[turn].reply));
    html += input_html(turns[turn]) + (at_fault && turn == verdict.turn ? "<mark>" + reply + "</mark>" : reply);
  }
  if (!verdict.transcript.errors.empty())
    html += label("stderr") + html_text(without_screen_codes(verdict.transcript.errors));
  return screen(html + "\n<span class=\"faint\">(" + ending_of(verdict.transcript.ending) + ")</span>");
}

std::string folded(const std::string& dialogue) {
  return "<details><summary>The whole dialogue</summary>" + dialogue + "</details>";
}

std::string excerpt(const Verdict& verdict) {
  std::string html;
  for (const Spans& line : excerpt_lines(verdict)) html += spans_html(line) + "\n";
  return html.empty() ? "" : screen(trim_end(html));
}

/// A highlight that can wrap stands in for the terminal's caret.
std::string difference_facts(const Difference& difference) {
  const ComparedLines lines = compared_lines(difference);
  return fact("expected", "<samp>" + spans_html(lines.expected) + "</samp>") +
         fact("but got", "<samp>" + spans_html(lines.actual) + "</samp>");
}

}  // namespace

std::string evidence_html(const CaseResult& result) {
  const Verdict& verdict = result.verdict;
  const bool ran = !verdict.transcript.turns.empty();
  const std::string message =
      verdict.message.empty() ? "" : "<p class=\"message\">" + html_text(verdict.message) + "</p>";
  if (found_outcome(result) == Outcome::pass) {
    const std::string dialogue = ran ? whole_dialogue(verdict, false) : "";
    // Where the instructor has decided otherwise, the reason matters and the dialogue does not show it.
    if (result.decision && !message.empty()) return message + (ran ? folded(dialogue) : "");
    return ran ? dialogue + message : "";
  }

  std::string html = excerpt(verdict) + "<p class=\"message\">" + html_text(opening_of(verdict)) + "</p>";
  if (!verdict.details.empty()) html += screen(html_text(verdict.details));
  const std::string line = shows_its_line(verdict) ? screen(spans_html(source_line(*verdict.where()))) : "";
  if (!verdict.has_advice()) html += line;
  if (opening_of(verdict) != verdict.message) html += "<p class=\"message\">" + html_text(verdict.remark) + "</p>";
  std::string facts = verdict.difference ? difference_facts(*verdict.difference) : "";
  if (verdict.has_advice()) facts += fact("advice", html_text(verdict.remark) + line);
  if (verdict.outcome == Outcome::fail && !result.heading.hint.empty())
    facts += fact("hint", html_text(result.heading.hint));
  if (ran && verdict.call.empty()) facts += fact("try it", "<samp>" + html_text(reproduction(result)) + "</samp>");
  if (const std::string command = replay_command(result); !command.empty())
    facts += fact("replay", "<samp>" + html_text(command) + "</samp>");
  if (!facts.empty()) html += "<dl>" + facts + "</dl>";
  if (ran) html += folded(whole_dialogue(verdict, true));
  return html;
}

std::string staff_evidence_html(const CaseResult& result) {
  const std::string& cause = result.verdict.for_staff;
  return evidence_html(result) + (cause.empty() ? "" : "<p>Students do not see this:</p>" + screen(html_text(cause)));
}

std::string remarks_html(const SubmissionResult& submission) {
  std::string html;
  for (const auto& note : submission.notes) html += "<p class=\"note\">Note: " + html_text(note) + "</p>\n";
  if (submission.warnings.empty()) return html;
  return html +
         "<details class=\"note\"><summary>The compiler has warnings. They cost no points, but often show a real "
         "fault.</summary>" +
         screen(html_text(submission.warnings)) + "</details>\n";
}

}  // namespace viva
