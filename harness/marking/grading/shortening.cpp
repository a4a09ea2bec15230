#include <fmt/core.h>

#include <algorithm>

#include "base/model/result.hpp"
#include "base/text/utf8.hpp"
#include "marking/grading/submission_grader.hpp"

namespace viva {
namespace {

/// Where a program was cut off is not its own doing, so that end is left out.
std::string only_its_ends(const std::string& text, bool was_cut_off = false) {
  constexpr std::size_t at_each_end = 2 * kilobyte;
  if (text.size() <= 3 * at_each_end) return text;
  std::string_view start = utf8_prefix(text, at_each_end);
  std::string_view end = utf8_suffix(text, at_each_end);
  // Whole lines, unless they are long.
  start = start.substr(0, start.find('\n', at_each_end / 2));
  if (was_cut_off) return std::string(start) + "\n[… and more]\n";
  if (end.find('\n') < at_each_end / 2) end.remove_prefix(end.find('\n') + 1);
  return fmt::format("{}\n[… {} more bytes]\n{}", start, text.size() - start.size() - end.size(), end);
}

}  // namespace

Finding shortened(Finding finding) {
  Transcript& transcript = finding.transcript;
  const bool flooded = std::holds_alternative<Exceeded>(transcript.ending);
  if (auto& input = transcript.run.input) {
    input = std::make_shared<const Bytes>(Bytes{only_its_ends(input->content), input->file});
    transcript.turns.front().reply = only_its_ends(transcript.turns.front().reply, flooded);
    transcript.errors = only_its_ends(transcript.errors, flooded);
    transcript.files.clear();
    return finding;
  }
  std::size_t room = 256 * kilobyte;
  for (Turn& turn : transcript.turns) {
    const std::size_t most =
        flooded && &turn == &transcript.turns.back() ? 2 * kilobyte : std::max<std::size_t>(room, 256);
    if (turn.reply.size() > most) {
      turn.reply = std::string(utf8_prefix(turn.reply, most)) + "\n[… " + std::to_string(turn.reply.size() - most) +
                   " more bytes]\n";
    }
    room -= std::min(room, turn.reply.size());
  }
  transcript.files.clear();
  return finding;
}

FileSet excerpts_of(const FileSet& sources) {
  FileSet excerpts;
  std::size_t room = 128 * kilobyte;
  for (const auto& [name, content] : sources) {
    const std::string_view kept = utf8_prefix(content, room);
    excerpts[to_valid_utf8(name)] = to_valid_utf8(kept) + (kept.size() < content.size() ? end_of_a_cut_source : "");
    room -= kept.size();
  }
  return excerpts;
}

}  // namespace viva
