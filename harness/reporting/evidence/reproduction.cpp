#include <utility>

#include "base/text/control_codes.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "reporting/evidence/excerpts.hpp"

namespace viva {
namespace {

/// How to give a program that whole input.
std::string how_to_give(const Bytes& input) {
  constexpr std::size_t longest_to_spell = 60;
  if (input.content.empty()) return "< /dev/null";
  std::string format = input.content;
  for (const auto& [plain, escaped] :
       {std::pair{"\\", "\\\\"}, {"%", "%%"}, {"\n", "\\n"}, {"\t", "\\t"}, {"\r", "\\r"}, {"'", "\\047"}})
    format = replace_all(format, plain, escaped);
  if (format.size() <= longest_to_spell && visible_line(format) == format && !contains(format, "  "))
    return std::string("input from: printf ") + (format.starts_with('-') ? "-- '" : "'") + format + "'";
  return input.file.empty() ? "the case's stdin as its input" : "< " + visible_line(input.file);
}

/// In a player's game, the first turn of each run has a seed.
std::size_t start_of_last_run(const std::vector<Turn>& game) {
  std::size_t turn = game.size() - 1;
  while (turn > 0 && !game[turn].seed) --turn;
  return turn;
}

}  // namespace

std::string shell_line(const std::vector<std::string>& words) {
  static const Regex plain(R"([\w./+=:,@%-]+)");
  std::vector<std::string> quoted;
  quoted.reserve(words.size());
  for (const std::string& word : words)
    quoted.push_back(plain.matches(word) ? word
                                         : "'" + replace_all(visible_line(word, word.size()), "'", "'\\''") + "'");
  return join(quoted, " ");
}

std::string reproduction(const CaseResult& result) {
  const auto& turns = result.verdict.transcript.turns;
  if (turns.empty() || !result.verdict.call.empty()) return "";
  std::vector<std::string> words;
  const auto& command = result.command;
  if (command.size() > 2 && command[0] == "/bin/sh") {
    words.push_back("run " + visible_line(command[2]));
  } else if (!command.empty()) {
    words.push_back("run " + shell_line(command));
  } else if (!result.arguments.empty()) {
    words.emplace_back("run it with");
  }
  if (!result.arguments.empty()) words.push_back(shell_line(result.arguments));
  if (const auto& input = result.verdict.transcript.run.input)
    return (words.empty() ? "run it with " : join(words, " ") + " and ") + how_to_give(*input);
  const bool is_a_game = result.verdict.transcript.is_a_players_game();
  const std::size_t start = is_a_game ? start_of_last_run(turns) : 0;
  if (result.verdict.turn > start) words.emplace_back(words.empty() ? "type" : "and type");
  for (std::size_t turn = start + 1; turn <= result.verdict.turn;) {
    const Turn& typed = turns[turn];
    std::size_t repeats = 1;
    while (turn + repeats <= result.verdict.turn && turns[turn + repeats].input == typed.input &&
           turns[turn + repeats].kind == typed.kind)
      ++repeats;
    if (repeats < 6) repeats = 1;
    const std::string keys =
        typed.kind == Turn::Kind::end_of_input ? "⟨Ctrl-D⟩" : visible_line(typed.input, 300) + "⟨Enter⟩";
    words.push_back(repeats > 1 ? "⟨" + std::to_string(repeats) + " times: " + keys + "⟩" : keys);
    turn += repeats;
  }
  return (is_a_game ? "with seed " + std::to_string(*turns[start].seed) + ", " : "") +
         (words.empty() ? "just start your program" : join(words, " "));
}

std::string replay_command(const CaseResult& result) {
  if (!result.verdict.transcript.is_a_players_game()) return "";
  return "viva play LAB SUBMISSION " + shell_line({"--case", result.heading.name});
}

}  // namespace viva
