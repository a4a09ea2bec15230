
#include "base/model/file_set.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "reporting/evidence/excerpts.hpp"

namespace viva {
namespace {

using StreamLines = std::vector<std::string>;

StreamLines both_ends_of(std::string_view text) {
  constexpr std::ptrdiff_t at_each_end = 3;
  if (text.empty()) return {};
  if (text.ends_with('\n')) text.remove_suffix(1);
  auto lines = split(text, '\n');
  if (std::ssize(lines) > 2 * at_each_end + 1)
    lines.insert(lines.erase(lines.begin() + at_each_end, lines.end() - at_each_end), "…");
  return {lines.begin(), lines.end()};
}

void add_labelled(std::vector<Spans>& shown, const std::string& label, const StreamLines& lines, Span::Kind kind) {
  for (const std::string& line : lines) {
    shown.push_back({{Span::Kind::faint, &line == &lines.front() ? label : std::string(label.size(), ' ')},
                     {kind, visible_line(replace_all(line, "\t", "    "), 130)}});
  }
}

}  // namespace

std::vector<Spans> stream_lines(const Verdict& verdict) {
  const Transcript& transcript = verdict.transcript;
  const auto on_screen = [](std::string_view text) {
    return both_ends_of(replace_all(without_screen_codes(text), seen_folder, ""));
  };
  StreamLines output = on_screen(transcript.turns.front().reply);
  // All that follows the expected output is too much, and not only its first line.
  if (verdict.difference && verdict.difference->expected && verdict.kind != FindingKind::wrong_file &&
      verdict.kind != FindingKind::wrong_lines) {
    output.clear();
    if (verdict.difference->line > verdict.difference->before.size() + 1) output.emplace_back("…");
    for (const std::string& line : verdict.difference->before) output.push_back(without_screen_codes(line));
  }
  std::vector<Spans> shown;
  const auto add = [&](const std::string& label, const std::string& all, const StreamLines& lines, Span::Kind kind) {
    add_labelled(shown, label, all.empty() ? StreamLines{"(nothing)"} : lines, all.empty() ? Span::Kind::faint : kind);
  };
  if (verdict.call.empty() || !transcript.run.input->content.empty())
    add("stdin   ", transcript.run.input->content, both_ends_of(transcript.run.input->content), Span::Kind::typed);
  add("stdout  ", transcript.turns.front().reply, output, Span::Kind::plain);
  add_labelled(shown, "stderr  ", on_screen(without_its_trace(transcript.errors, verdict)), Span::Kind::plain);
  return shown;
}

}  // namespace viva
