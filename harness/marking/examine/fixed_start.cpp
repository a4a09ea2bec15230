#include <algorithm>

#include "base/text/words.hpp"
#include "marking/examine/dialogues.hpp"
#include "marking/judge/reply_checks.hpp"

namespace viva {

std::variant<Dialogue, Finding> fit_to_program(Dialogue dialogue, const Profile& profile) {
  Script& script = dialogue.script;
  if (!profile.from_a_fixed_start || script.size() < 2) return dialogue;
  const NeverAsked& rule = *profile.route->asides.never_asked;
  const std::vector<Exchange> exchanges = exchanges_of(*profile.from_a_fixed_start);
  Finding obstacle{.kind = FindingKind::never_asks,
                   .turn = exchanges[1].turn - 1,
                   .input = script[1].input(),
                   .expected = rule.what,
                   .transcript = *profile.from_a_fixed_start};
  if (script[1].is<Refuse>() || script[1].is<Accept>()) return obstacle;

  const auto start = parse_number(script[1].input());
  const auto shows_it = [&](const Exchange& each) {
    return start && !judge_mention({*start}, each.reply, {}, profile.phrasing);
  };
  // The opening may name any number in its rules, so it comes last.
  auto reached = std::find_if(exchanges.begin() + 1, exchanges.end(), shows_it);
  if (reached == exchanges.end() && shows_it(exchanges.front())) reached = exchanges.begin();
  if (reached == exchanges.end() || !script[1].is<Send>()) {
    obstacle.kind = FindingKind::out_of_reach;
    return obstacle;
  }
  const auto moves = static_cast<std::size_t>(reached - exchanges.begin());
  std::vector<Check> checks = std::move(script[1].checks);
  script.erase(script.begin() + 1);
  script.insert(script.begin() + 1, moves, {Send{rule.finish.input}});
  std::ranges::move(checks, std::back_inserter(script[moves].checks));
  dialogue.lead_in = moves;
  return dialogue;
}

}  // namespace viva
