#include <fmt/core.h>

#include <algorithm>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "marking/wording/wording.hpp"
#include "reporting/evidence/excerpts.hpp"

namespace viva {
namespace {

std::string lead_for(const Verdict& verdict) {
  const Turn& turn = verdict.transcript.turns.at(verdict.turn);
  if (turn.kind == Turn::Kind::line) return "After it read " + input_name(turn.input) + ", it ran:";
  if (turn.kind == Turn::Kind::end_of_input) return "After the input ended, it ran:";
  return verdict.call.empty() ? "From its start, it ran:" : "It ran:";
}

/// The first few show how it set out. The rest are those that lead up to the printing, or else to the end.
std::vector<const Trail::Line*> lines_to_show(const Trail& trail) {
  constexpr std::size_t most = 12;
  constexpr std::size_t opening = 3;
  const auto printer = std::ranges::find(trail.ran, trail.printed_at, &Trail::Line::place);
  const std::size_t end = std::clamp(static_cast<std::size_t>(printer - trail.ran.begin()) + 3,
                                     std::min(most, trail.ran.size()), trail.ran.size());
  std::vector<const Trail::Line*> shown;
  for (std::size_t at = 0; at < end; ++at) {
    if (at < opening || at + most - opening >= end) shown.push_back(&trail.ran[at]);
  }
  return shown;
}

std::string remark_beside(const Trail::Line& line, const Trail& trail) {
  std::vector<std::string> remarks;
  if (line.times != 1) remarks.push_back(line.times == 0 ? "over 500 times" : counted(line.times, "time"));
  if (!line.values.empty()) remarks.push_back((line.times == 1 ? "" : "last ") + join(line.values, ", "));
  const std::string text = join(remarks, ", ");
  return line.place == trail.printed_at ? text + (text.empty() ? "" : "  ") + "← printed this" : text;
}

}  // namespace

Block trail_block(const Verdict& verdict) {
  constexpr std::size_t widest_aligned = 56;
  const Trail& trail = verdict.trail;
  if (trail.ran.empty()) return {Block::Kind::trail};
  if (verdict.is_a_misprint())
    return {Block::Kind::trail,
            "That is printed at " + place_name(*verdict.where()) + ":",
            {source_line(*verdict.where())}};

  const std::vector<const Trail::Line*> shown = lines_to_show(trail);
  const auto code_of = [](const Trail::Line* line) { return replace_all(line->place.code, "\t", "    "); };
  std::size_t indent = std::string::npos;
  std::size_t digits = 0;
  std::size_t width = 0;
  for (const Trail::Line* line : shown) {
    indent = std::min(indent, indent_of(code_of(line)));
    digits = std::max(digits, std::to_string(line->place.line).size());
  }
  for (const Trail::Line* line : shown) {
    if (const std::size_t own = display_width(code_of(line)) - indent; own <= widest_aligned)
      width = std::max(width, own);
  }
  const bool has_one_file =
      std::ranges::all_of(trail.ran, [&](const Trail::Line& line) { return line.place.file == shown[0]->place.file; });

  Block block{Block::Kind::trail, lead_for(verdict)};
  const Trail::Line* next = trail.ran.data();
  const auto skip_to = [&](const Trail::Line* line) {
    if (line != next)
      block.lines.push_back({{Span::Kind::faint, "… " + counted(static_cast<std::size_t>(line - next), "more line")}});
    next = line + 1;
  };
  std::string file;
  for (const Trail::Line* line : shown) {
    skip_to(line);
    if (line->place.file != file && !has_one_file)
      block.lines.push_back({{Span::Kind::faint, visible_line(line->place.file) + ":"}});
    file = line->place.file;
    const std::string code = visible_line(code_of(line).substr(indent), 100);
    block.lines.push_back({{Span::Kind::faint, fmt::format("{:>{}} | ", line->place.line, digits)}, {.text = code}});
    if (const std::string remark = remark_beside(*line, trail); !remark.empty())
      block.lines.back().push_back({Span::Kind::faint, padding(code, width) + "   " + remark});
  }
  skip_to(&trail.ran.back() + 1);
  return block;
}

}  // namespace viva
