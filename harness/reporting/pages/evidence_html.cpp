
#include <fmt/core.h>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "reporting/evidence/excerpts.hpp"
#include "reporting/pages/html.hpp"
#include "reporting/terminal/feedback.hpp"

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

std::string screen_html(const std::vector<Spans>& lines) {
  std::string html;
  for (const Spans& line : lines) html += spans_html(line) + "\n";
  return html.empty() ? "" : screen(trim_end(html));
}

std::string painted_html(const Block& block) {
  const auto sample = [](const std::string& html) { return "<samp>" + html + "</samp>"; };
  const std::string text = html_text(block.text);
  switch (block.kind) {
    case Block::Kind::screen:
      return screen_html(block.lines);
    case Block::Kind::sentence:
      return "<p class=\"message\">" + text + "</p>";
    case Block::Kind::quotation:
      return screen(text);
    case Block::Kind::difference:
      // A highlight that can wrap stands in for the terminal's caret.
      return fact("expected", sample(spans_html(block.lines[0]))) + fact("but got", sample(spans_html(block.lines[1])));
    case Block::Kind::trail:
      return fact("your code", text + screen_html(block.lines));
    case Block::Kind::advice:
      return fact("advice", text + screen_html(block.lines));
    case Block::Kind::hint:
      return fact("hint", text);
    case Block::Kind::steps:
      return fact("try it", sample(text));
    case Block::Kind::replay:
      break;
  }
  return fact("replay", sample(text));
}

}  // namespace

std::string evidence_html(const CaseResult& result, Reader reader) {
  const Verdict& verdict = result.verdict;
  const bool ran = !verdict.transcript.turns.empty();
  const std::string message =
      verdict.message.empty() ? "" : "<p class=\"message\">" + html_text(verdict.message) + "</p>";
  if ((result.decision ? result.decision->in_place_of : verdict.outcome) == Outcome::pass) {
    const std::string dialogue = ran ? whole_dialogue(verdict, false) : "";
    // Where the instructor has decided otherwise, the reason matters and the dialogue does not show it.
    if (result.decision && !message.empty()) return message + (ran ? folded(dialogue) : "");
    return ran ? dialogue + message : "";
  }

  std::string html;
  std::string facts;
  for (const Block& block : evidence_for(result, reader))
    (block.kind < Block::Kind::difference ? html : facts) += painted_html(block);
  if (!facts.empty()) html += "<dl>" + facts + "</dl>";
  if (ran) html += folded(whole_dialogue(verdict, true));
  return html;
}

std::string staff_evidence_html(const CaseResult& result) {
  if (const auto& wait = result.wait) {
    return "<p class=\"message\">" +
           html_text("This follows your decision on " + listed(wait->needs) + ". If you pass that, it is ") +
           outcome_label(wait->own.outcome) + ".</p>" +
           staff_evidence_html({.heading = result.heading,
                                .arguments = result.arguments,
                                .command = result.command,
                                .verdict = wait->own});
  }
  const std::string& cause = result.verdict.for_staff;
  return evidence_html(result) + (cause.empty() ? "" : "<p>Students do not see this:</p>" + screen(html_text(cause)));
}

std::string notes_html(const SubmissionResult& submission) {
  std::string html;
  for (const auto& note : submission.notes) html += "<p class=\"note\">Note: " + html_text(note) + "</p>\n";
  if (submission.warnings.empty()) return html;
  return html +
         "<details class=\"note\"><summary>The compiler has warnings. They cost no points, but often show a real "
         "fault.</summary>" +
         screen(html_text(submission.warnings)) + "</details>\n";
}

}  // namespace viva
