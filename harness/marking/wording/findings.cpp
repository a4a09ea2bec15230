#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/wording/wording.hpp"

namespace viva {
namespace {

std::string moment_of(const Finding& finding) {
  if (!finding.call.empty()) return "in " + visible_line(finding.call);
  if (finding.transcript.run.input) return "on this input";
  if (finding.turn == 0) return "before any input";
  const Turn& turn = finding.transcript.turns.at(finding.turn);
  if (turn.kind == Turn::Kind::start) return "before any input";
  return turn.kind == Turn::Kind::end_of_input ? "after the input ended"
                                               : "after " + input_name(turn.input) + " was typed";
}

std::string any_of(std::vector<std::string> names, std::string (*spell)(const std::string&)) {
  for (std::string& name : names) name = spell(name);
  return listed(names, "or");
}

std::string in_quotes(const std::string& name) { return "'" + visible_line(name) + "'"; }

}  // namespace

std::string input_name(const std::string& input) {
  if (input.empty()) return "an empty line";
  return parse_number(input) && input.size() < 40 ? input : '"' + visible_line(input, 40) + '"';
}

std::string word(const Finding& finding, Subject subject) {
  using fmt::arg;
  constexpr std::size_t longest_cause = 1000;
  const bool to_student = subject == Subject::student;
  const bool tells_a_cause = finding.kind == FindingKind::our_fault || finding.kind == FindingKind::not_opened ||
                             finding.transcript.is_a_players_game();
  const std::string_view printed = finding.transcript.run.input ? "the output" : "the reply";
  const std::string_view whole =
      finding.kind == FindingKind::wrong_file || finding.cause == FindingKind::wrong_file ? "the file" : printed;
  return fmt::format(
      fmt::runtime(sentence_for(finding.kind, finding)), arg("It", to_student ? "Your program" : "It"),
      arg("it", to_student ? "your program" : "it"), arg("Its", to_student ? "Your program's" : "Its"),
      arg("when", moment_of(finding)), arg("input", input_name(finding.input)),
      arg("expected", visible_line(finding.expected)),
      arg("actual", tells_a_cause ? visible_line(finding.actual, longest_cause) : visible_line(finding.actual)),
      arg("call", visible_line(finding.call)), arg("statement", visible_line(finding.statement)),
      arg("spot", visible_line(finding.input)), arg("any", visible_line(listed(finding.names, "or"))),
      arg("near", finding.actual.empty() ? "" : " Is " + visible_line(finding.actual) + " meant to be it?"),
      arg("place", finding.diagnosis ? place_name(finding.diagnosis->place) : ""), arg("count", finding.count),
      arg("names", some_of(finding.names)), arg("inputs", any_of(finding.names, input_name)),
      arg("quoted", any_of(finding.names, in_quotes)),
      arg("holdings",
          finding.names.empty() ? "The submission is empty." : "The submission holds " + some_of(finding.names) + "."),
      arg("difference", finding.difference ? describe(*finding.difference, whole) : ""));
}

Verdict verdict_on(Finding finding) {
  finding = with_wildcards_in_words(std::move(finding));
  std::string message = word(finding);
  Verdict verdict{std::move(finding), std::move(message)};
  if (!verdict.diagnosis) return verdict;
  // These sentences do not tell what went wrong in the one run.
  using enum FindingKind;
  if (std::ranges::count(std::array{unsteady, denied, control_disagrees, control_unfinished, tests_failed,
                                    tests_undecided, top_level_in_the_way},
                         verdict.kind) > 0)
    verdict.diagnosis->bearing = Diagnosis::Bearing::advice;
  verdict.remark = remark_on(*verdict.diagnosis);
  if (verdict.remark.empty()) return verdict;
  if (verdict.diagnosis->bearing == Diagnosis::Bearing::advice) {
    verdict.remark.insert(0, "Look at " + place_name(verdict.diagnosis->place) + ". ");
  } else {
    verdict.message += " " + verdict.remark;
  }
  return verdict;
}

}  // namespace viva
