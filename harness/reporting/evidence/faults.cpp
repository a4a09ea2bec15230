#include "reporting/evidence/faults.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"
#include "reporting/evidence/excerpts.hpp"

namespace viva {
namespace {

/// Equal for verdicts that went wrong in the same way, whatever the numbers involved.
std::string fault_signature(const Verdict& verdict) {
  // When a build fails, the case on the build fails and the others are blocked. They are one fault.
  const Outcome outcome =
      verdict.transcript.turns.empty() && verdict.outcome == Outcome::fail ? Outcome::blocked : verdict.outcome;
  const std::string kind = name_of(outcome) + "|" + (verdict.reason ? name_of(*verdict.reason) : "") + "|";
  // The doubt is about the dialogue as a whole, whatever each case then found.
  if (verdict.kind == FindingKind::unproven_way_in || verdict.kind == FindingKind::place_lost ||
      verdict.kind == FindingKind::unsteady)
    return kind + name_of(verdict.kind);
  const std::string found = name_of(verdict.kind) + "|" + name_of(verdict.cause) + "|";
  // Words that the lab does not know differ from program to program, and the doubt is the same.
  const std::string names = verdict.kind == FindingKind::no_meaning ? "" : join(verdict.names, "|");
  const std::string values = verdict.expected + "|" + verdict.actual + "|" + names;
  // A result that was stored without its finding has only its words.
  const std::string particulars = verdict.kind == FindingKind::nothing ? verdict.message : values;
  if (verdict.transcript.turns.empty()) return kind + found + particulars;
  // Bad inputs that were accepted are told apart by the prompt that took them, and wrong outputs by the line printed.
  const std::string asked =
      verdict.turn == 0 ? "" : shape_of(last_line(verdict.transcript.turns[verdict.turn - 1].reply));
  if (verdict.reason == Reason::accepted_bad_input || verdict.reason == Reason::changed_state) return kind + asked;
  if (!verdict.difference || verdict.reason != Reason::wrong_output) {
    const std::size_t signal = verdict.kind == FindingKind::died_of_signal ? verdict.count : 0;
    return fmt::format("{}{}{}|{}|{}", kind, found, shape_of(particulars), verdict.turn == 0, signal);
  }
  return kind + shape_of(verdict.difference->actual.value_or("missing " + verdict.difference->expected.value_or("")));
}

bool is_about_a_number(const Verdict& verdict) {
  return verdict.kind == FindingKind::number_missing || verdict.kind == FindingKind::wrong_number ||
         verdict.kind == FindingKind::wrong_last_number ||
         (verdict.difference && shape_of(verdict.difference->actual.value_or("")) == "#");
}

/// What sets one case's run apart: its call, its arguments, and its whole input or the last few that were typed.
std::string input_of(const CaseResult& result) {
  constexpr std::size_t most_typed = 6;
  const Verdict& verdict = result.verdict;
  std::vector<std::string> parts{verdict.call, shell_line(result.arguments)};
  if (const auto& input = verdict.transcript.run.input)
    parts.push_back(replace_all(trim_end(input->content), "\n", "⏎ "));
  std::vector<std::string> typed;
  for (std::size_t turn = verdict.turn; turn > 0 && verdict.transcript.turns[turn].kind != Turn::Kind::start; --turn) {
    const Turn& each = verdict.transcript.turns[turn];
    typed.insert(typed.begin(), typed.size() == most_typed      ? "…"
                                : each.kind == Turn::Kind::line ? each.input
                                                                : "⟨Ctrl-D⟩");
    if (typed.size() > most_typed) break;
  }
  parts.push_back(join(typed, "⏎ "));
  std::erase(parts, "");
  return visible_line(join(parts, " "), 32);
}

/// From a little before the difference, where the line is too long to show whole.
std::string around(const std::optional<std::string>& line, std::size_t at) {
  constexpr std::size_t width = 30;
  if (!line) return "(nothing more)";
  if (line->empty()) return "(a blank line)";
  const std::size_t start =
      line->size() <= width ? 0 : at - utf8_suffix(std::string_view(*line).substr(0, at), width / 2).size();
  std::string part = line->substr(start);
  if (at < line->size() && part.ends_with(' ')) part.replace(part.size() - 1, 1, "·");
  return (start > 0 ? "…" : "") + visible_line(part, width);
}

std::optional<std::array<std::string, 3>> row_for(const CaseResult& result) {
  using enum FindingKind;
  const Verdict& verdict = result.verdict;
  const std::string input =
      verdict.outcome == Outcome::fail && !result.decision && !verdict.transcript.turns.empty() ? input_of(result) : "";
  if (input.empty()) return std::nullopt;
  if (const auto& differs = verdict.difference)
    return {{input, around(differs->expected, differs->expected_at), around(differs->actual, differs->actual_at)}};
  if (verdict.kind == accepted_bad_input) return {{input, "refused", "accepted"}};
  if (verdict.kind == refused_good_input) return {{input, "accepted", "refused"}};
  constexpr std::array with_both{wrong_value,        wrong_status, wrong_number,  wrong_last_number, wrong_numbers,
                                 wrong_last_numbers, wrong_token,  wrong_meaning, wrong_turn};
  if (std::ranges::count(with_both, verdict.kind) == 0) return std::nullopt;
  return {{input, around(verdict.expected, 0), around(verdict.actual, 0)}};
}

}  // namespace

std::vector<std::vector<const CaseResult*>> faults_among(const std::vector<CaseResult>& cases) {
  std::vector<std::vector<const CaseResult*>> faults;
  std::map<std::string, std::size_t> place_of;
  std::map<std::string, std::size_t> fault_of_case;
  for (const CaseResult& result : cases) {
    if (result.verdict.outcome == Outcome::pass) continue;
    if (const auto awaited = fault_of_case.find(result.verdict.expected);
        result.verdict.kind == FindingKind::need_in_review && !result.decision && awaited != fault_of_case.end()) {
      faults[fault_of_case[result.heading.name] = awaited->second].push_back(&result);
      continue;
    }
    // What the instructor says of one case need not go for another.
    std::string signature = fault_signature(result.verdict) + (result.decision ? result.verdict.message : "");
    // One wrong number looks like any other, so the lab's tags must tell a wrong area from a wrong perimeter.
    if (is_about_a_number(result.verdict)) signature += join(result.heading.tags, "|");
    if (result.verdict.reason == Reason::wrong_output)
      signature += result.verdict.call.substr(0, result.verdict.call.find('('));
    // Crashes in two lines are two faults. A case whose line was not looked for goes with the first.
    const auto alike = place_of.find(signature);
    if (const Place* where = result.verdict.has_advice() ? nullptr : result.verdict.where();
        where != nullptr && alike != place_of.end()) {
      const auto elsewhere = [&](const CaseResult* other) {
        return other->verdict.where() != nullptr && *other->verdict.where() != *where;
      };
      if (std::ranges::any_of(faults[alike->second], elsewhere))
        signature += fmt::format("|{}:{}", where->file, where->line);
    }
    const auto [entry, is_new] = place_of.emplace(signature, faults.size());
    if (is_new) faults.emplace_back();
    faults[entry->second].push_back(&result);
    if (result.verdict.outcome == Outcome::review) fault_of_case[result.heading.name] = entry->second;
  }
  for (auto& fault : faults) {
    const auto shortest = std::ranges::min_element(fault, {}, [](const CaseResult* each) {
      return std::tuple(each->verdict.kind == FindingKind::need_in_review, !each->verdict.diagnosis,
                        each->verdict.trail.ran.empty(), each->verdict.turn);
    });
    std::rotate(fault.begin(), shortest, shortest + 1);
  }
  return faults;
}

OtherCases other_cases_of(const std::vector<const CaseResult*>& fault) {
  OtherCases others;
  const auto is_blocked = [](const CaseResult* each) { return each->verdict.outcome == Outcome::blocked; };
  const bool are_many = std::count_if(fault.begin() + 1, fault.end(), is_blocked) > 1;
  for (auto each = fault.begin() + 1; each != fault.end(); ++each)
    (are_many && is_blocked(*each) ? others.blocked : others.listed).push_back(*each);
  constexpr std::size_t most_rows = 6;
  for (const CaseResult* each : others.listed) {
    const auto row = row_for(*each);
    if (row && others.table.size() < most_rows && std::ranges::count(others.table, *row) == 0)
      others.table.push_back(*row);
  }
  if (!others.table.empty()) others.table.insert(others.table.begin(), {"input", "expected", "but got"});
  for (const CaseResult* each : others.blocked)
    others.blocked_points += each->heading.extra_credit ? 0 : each->heading.points;
  others.blocked_line = fmt::format("{} more cases are blocked by this", others.blocked.size());
  return others;
}

}  // namespace viva
