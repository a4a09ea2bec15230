#include <utility>

#include "base/text/control_codes.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "reporting/evidence/excerpts.hpp"

namespace viva {
namespace {

/// How to give that whole input to a `command`, or without one to the student's program with its `arguments`.
std::string how_to_give(const Bytes& input, const std::string& command, const std::string& arguments) {
  constexpr std::size_t longest_to_spell = 60;
  // The input is for all of a command with several parts.
  const std::string whole = command.find_first_of(";&|") == std::string::npos ? command : "(" + command + ")";
  const std::string start =
      command.empty() ? "run it with" + (arguments.empty() ? "" : " " + arguments) : "run " + whole;
  const std::string with = !command.empty() ? " with " : arguments.empty() ? " " : " and ";
  if (input.content.empty()) return start + " < /dev/null";
  std::string format = input.content;
  for (const auto& [plain, escaped] :
       {std::pair{"\\", "\\\\"}, {"%", "%%"}, {"\n", "\\n"}, {"\t", "\\t"}, {"\r", "\\r"}})
    format = replace_all(format, plain, escaped);
  if (format.size() <= longest_to_spell && visible_line(format) == format && !contains(format, "  ")) {
    const std::string source =
        std::string("printf ") + (format.starts_with('-') ? "-- '" : "'") + replace_all(format, "'", "'\\''") + "'";
    return command.empty() ? start + with + "input from: " + source : "run " + source + " | " + whole;
  }
  return start + (input.file.empty() ? with + "the case's stdin as its input" : " < " + shell_line({input.file}));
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
  for (const std::string& word : words) {
    const std::string shown = visible_line(word, word.size());
    const bool reads_better_in_double_quotes =
        contains(shown, "'") && shown.find_first_of("\"$`\\!") == std::string::npos;
    quoted.push_back(plain.matches(word)             ? word
                     : reads_better_in_double_quotes ? '"' + shown + '"'
                                                     : "'" + replace_all(shown, "'", "'\\''") + "'");
  }
  return join(quoted, " ");
}

std::string reproduction(const CaseResult& result) {
  const auto& turns = result.verdict.transcript.turns;
  if (turns.empty() || !result.verdict.call.empty()) return "";
  const std::string arguments = shell_line(result.arguments);
  const bool is_for_the_shell = result.command.size() > 2 && result.command[0] == "/bin/sh";
  std::string command = is_for_the_shell ? visible_line(result.command[2]) : shell_line(result.command);
  if (!command.empty() && !arguments.empty()) command += " " + arguments;
  if (const auto& input = result.verdict.transcript.run.input) return how_to_give(*input, command, arguments);

  std::vector<std::string> words;
  if (!command.empty() || !arguments.empty())
    words.push_back(command.empty() ? "run it with " + arguments : "run " + command);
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
