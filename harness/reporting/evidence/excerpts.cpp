#include "reporting/evidence/excerpts.hpp"

#include <algorithm>

#include "base/model/file_set.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/language.hpp"

namespace viva {
namespace {

constexpr std::size_t longest_line = 140;

std::string shown_line(std::string_view line) { return visible_line(replace_all(line, "\t", "    "), longest_line); }

/// The lines of a reply that are not blank, and always the unfinished last one, where input is typed.
std::vector<Spans> screen_lines(std::string_view reply) {
  const std::string plain = replace_all(without_screen_codes(reply), seen_folder, "");
  std::vector<Spans> lines;
  const auto pieces = split(plain, '\n');
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (i + 1 == pieces.size() || !trim(pieces[i]).empty()) lines.push_back({{.text = shown_line(pieces[i])}});
  }
  return lines;
}

void add_typed_mark(const Turn& turn, Spans& line) {
  if (turn.kind == Turn::Kind::end_of_input) {
    line.push_back({Span::Kind::faint, "   ← input ended (Ctrl-D)"});
    return;
  }
  line.push_back({Span::Kind::typed, visible_line(turn.input, 60)});
  line.push_back({Span::Kind::faint, std::string(turn.input.empty() ? "   ← pressed Enter" : "   ← typed") +
                                         (turn.role == Turn::Role::task ? "" : ", not part of the task")});
}

/// The turn at which each run of a player's game starts.
std::vector<std::size_t> starts_of(const Transcript& game) {
  std::vector<std::size_t> starts;
  for (std::size_t turn = 0; turn < game.turns.size(); ++turn) {
    if (game.turns[turn].seed) starts.push_back(turn);
  }
  return starts;
}

/// Every reply from that turn on, with what was typed after it.
std::vector<Spans> all_lines_from(std::size_t first, const std::vector<Turn>& turns) {
  std::vector<Spans> lines;
  for (std::size_t turn = first; turn < turns.size(); ++turn) {
    if (turns[turn].seed) lines.push_back({{Span::Kind::faint, start_of_a_run(turns[turn])}});
    for (auto& line : screen_lines(turns[turn].reply)) lines.push_back(std::move(line));
    if (turn + 1 < turns.size() && !turns[turn + 1].seed) {
      add_typed_mark(turns[turn + 1], lines.back());
    } else if (trim(lines.back().front().text).empty()) {
      lines.pop_back();
    }
  }
  return lines;
}

/// A player judges the game as a whole, so all of it is shown. Where that is long, the last run is.
std::vector<Spans> game_lines(const Transcript& game) {
  constexpr std::size_t most_of_all_runs = 60;
  constexpr std::size_t most_of_one_run = 240;
  std::vector<Spans> lines = all_lines_from(0, game.turns);
  const std::vector<std::size_t> starts = starts_of(game);
  if (lines.size() > most_of_all_runs && starts.size() > 1) {
    lines = all_lines_from(starts.back(), game.turns);
    lines.insert(lines.begin(), Spans{{Span::Kind::faint, "… after " + counted(starts.size() - 1, "earlier run")}});
  }
  if (lines.size() > most_of_one_run) {
    const std::string gap = "… " + counted(lines.size() - most_of_one_run, "more line");
    lines.insert(lines.erase(lines.begin() + most_of_one_run / 2, lines.end() - most_of_one_run / 2),
                 Spans{{Span::Kind::faint, gap}});
  }
  return lines;
}

Transcript game_to_show(const Verdict& verdict) {
  Transcript game = verdict.transcript;
  game.turns.back().reply = without_its_trace(game.turns.back().reply, verdict);
  return game;
}

/// From the first difference on: trailing spaces shown, and a character that may look like another spelled out.
std::string differing_part(std::string_view text) {
  std::string shown;
  if (!text.empty() && static_cast<unsigned char>(text.front()) >= 0x80 && !text.starts_with("⟨")) {
    shown = spelled_out(first_character(text));
    text.remove_prefix(first_character(text).size);
  }
  const std::size_t end = text.find_last_not_of(' ') + 1;
  shown += visible_line(text.substr(0, end), 70);
  for (std::size_t i = end; i < std::min<std::size_t>(text.size(), 70); ++i) shown += "·";
  return shown;
}

std::string common_part(std::string_view text) {
  constexpr std::size_t longest = 60;
  return (text.size() > longest ? "…" : "") + visible_line(utf8_suffix(text, longest));
}

std::string one_side(const std::optional<std::string>& text) {
  if (!text) return "(nothing more)";
  return text->empty() ? "(a blank line)" : visible_line(*text, longest_line);
}

}  // namespace

std::string start_of_a_run(const Turn& start) { return "(started with seed " + std::to_string(*start.seed) + ")"; }

std::string without_its_trace(const std::string& output, const Verdict& verdict) {
  const bool is_told = verdict.where() != nullptr && verdict.diagnosis->bearing != Diagnosis::Bearing::advice;
  const Language* language = is_told ? language_of_code(verdict.where()->file) : nullptr;
  return language == nullptr ? output : language->tracing().whole_trace->replace_all(without_screen_codes(output), "");
}

std::vector<Spans> excerpt_lines(const Verdict& verdict) {
  constexpr std::size_t turns_shown = 3;
  constexpr std::size_t lines_before = 8;
  constexpr std::size_t lines_after = 8;
  const auto& turns = verdict.transcript.turns;
  if (turns.empty()) return {};
  if (verdict.transcript.run.input) return stream_lines(verdict);
  if (verdict.transcript.is_a_players_game()) return game_lines(game_to_show(verdict));
  std::vector<Spans> lines;
  for (std::size_t turn = verdict.turn - std::min(verdict.turn, turns_shown); turn < verdict.turn; ++turn) {
    for (auto& line : screen_lines(turns[turn].reply)) lines.push_back(std::move(line));
    add_typed_mark(turns[turn + 1], lines.back());
  }
  if (lines.size() > lines_before) lines.erase(lines.begin(), lines.end() - lines_before);
  if (!verdict.difference) {
    auto reply = screen_lines(without_its_trace(turns[verdict.turn].reply, verdict));
    if (trim(reply.back().front().text).empty()) reply.pop_back();
    // The start shows what led to the fault, and the end how it came out.
    if (reply.size() > lines_after + 1) {
      reply.erase(reply.begin() + lines_after / 2, reply.end() - lines_after / 2);
      reply.insert(reply.begin() + lines_after / 2, Spans{{Span::Kind::faint, "…"}});
    }
    lines.insert(lines.end(), reply.begin(), reply.end());
  }
  return lines;
}

Block compared_lines(const Difference& difference) {
  if (!difference.expected || !difference.actual || difference.expected->empty() || difference.actual->empty()) {
    return {.kind = Block::Kind::difference,
            .lines = {{{Span::Kind::wanted, one_side(difference.expected)}},
                      {{Span::Kind::unwanted, one_side(difference.actual)}}}};
  }
  const std::string_view expected = *difference.expected;
  const std::string_view actual = *difference.actual;
  const std::string expected_start = common_part(expected.substr(0, difference.expected_at));
  const std::string actual_start = common_part(actual.substr(0, difference.actual_at));
  const std::size_t column = std::max(display_width(expected_start), display_width(actual_start));
  // Spaces after the rest of a line are noise, unless they are the difference.
  const auto rest = [](std::string_view text) {
    return text.find_first_not_of(' ') == std::string_view::npos ? text
                                                                 : text.substr(0, text.find_last_not_of(' ') + 1);
  };
  const std::string expected_rest = differing_part(rest(expected.substr(difference.expected_at)));
  std::string actual_rest = differing_part(rest(actual.substr(difference.actual_at)));
  if (actual_rest == expected_rest) actual_rest += "   (other characters that look the same)";
  return {.kind = Block::Kind::difference,
          .lines = {{{.text = padding(expected_start, column) + expected_start}, {Span::Kind::wanted, expected_rest}},
                    {{.text = padding(actual_start, column) + actual_start}, {Span::Kind::unwanted, actual_rest}}},
          .column = column};
}

std::vector<Spans> all_lines(const Verdict& verdict) {
  const Transcript& transcript = verdict.transcript;
  return transcript.run.input || transcript.is_a_players_game() ? excerpt_lines(verdict)
                                                                : all_lines_from(0, transcript.turns);
}

Spans source_line(const Place& place) {
  return {{Span::Kind::faint, std::to_string(place.line) + " | "}, {.text = shown_line(place.code)}};
}

}  // namespace viva
