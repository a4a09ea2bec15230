#include "marking/examine/route.hpp"

#include <algorithm>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"
#include "marking/judge/meaning.hpp"

namespace viva {
namespace {

std::string_view end_of_last_reply(const Transcript& transcript) {
  return utf8_suffix(transcript.turns.back().reply, 4096);
}

}  // namespace

Route route_by_the_rules(const Asides& asides) {
  const auto quit = std::ranges::find(asides.rules, AsideRule::Kind::quit, &AsideRule::kind);
  return {.asides = asides,
          .quit = quit == asides.rules.end() ? std::vector<std::string>{} : quit->answers,
          .is_by_the_rules = true};
}

std::string current_question(const Transcript& transcript) {
  return shape_of(question_in(end_of_last_reply(transcript)));
}

std::vector<std::string> offered_answers(const Transcript& transcript) {
  constexpr std::size_t lines_read = 8;
  constexpr std::size_t most = 8;
  static const Regex offer(
      R"re(["'‘“](\w{1,12})["'’”]|[(\[<](\w)[)\]>]|(?:^|[\s(\[])(\w) ?(?:[).:=]| - | for | to )|\b(\w{1,8})/(\w{1,8})\b)re"
      R"re(|\b(\w{1,3}) or (\w{1,3})\b)re");
  const auto lines = shown_lines(end_of_last_reply(transcript));
  std::vector<std::string> answers;
  for (std::size_t i = lines.size() - std::min(lines.size(), lines_read); i < lines.size(); ++i) {
    for (auto& answer : offer.all_captures(lines[i])) {
      if (answers.size() < most && std::ranges::count(answers, answer) == 0) answers.push_back(std::move(answer));
    }
  }
  return answers;
}

bool rule_fits(const AsideRule& rule, const Transcript& transcript, std::size_t lines) {
  if (!rule.asks) return false;
  static const Regex marked_letter(R"([(\[](\pL)[)\]])");
  const auto fits = [&](const std::string& line) {
    return rule.asks->found_in(marked_letter.replace_all(line, R"(\1)"));
  };
  if (lines == 1) return fits(question_in(end_of_last_reply(transcript)));
  const auto shown = shown_lines(end_of_last_reply(transcript));
  return std::any_of(shown.end() - static_cast<std::ptrdiff_t>(std::min(lines, shown.size())), shown.end(), fits);
}

Advice advice_for_new_question(const Position& position, const Route& route, const Phrasing& phrasing) {
  Advice over{.kind = Advice::Kind::task_is_over};
  const std::string question = current_question(position.transcript);
  const bool is_under_way = position.inputs >= route.asides.opening_inputs;
  if (is_under_way && route.closing_questions.contains(question)) return over;
  for (const AsideRule& rule : route.asides.rules) {
    if (rule.kind == AsideRule::Kind::answer && rule_fits(rule, position.transcript, 1))
      return {Advice::Kind::aside, rule.answers.front()};
  }
  if (!is_under_way) return {};
  if (route.first_questions.contains(question)) return over;
  // A new question after a bad input is most likely its refusal, even if it says "go again".
  if (position.after_refusal) return {};
  for (const AsideRule& rule : route.asides.rules) {
    if (rule.kind == AsideRule::Kind::quit && rule_fits(rule, position.transcript, lines_of_a_closing_menu))
      return over;
  }
  // A result, followed by a question that is not the task's.
  const std::string& reply = position.transcript.turns.back().reply;
  const Reading reading = read_meaning(reply, phrasing.vocabulary);
  if (reading.is_definite() && reading.sure) return over;
  // A doubtful one may be a taunt, where it stands in the question itself.
  const Reading above = read_meaning(std::string_view(reply).substr(0, reply.rfind('\n') + 1), phrasing.vocabulary);
  return above.is_definite() || !above.unattached.empty() ? over : Advice{};
}

Advice RouteGuide::by_the_rules(const Position& position) {
  for (const AsideRule& rule : route_.asides.rules) {
    if (!rule_fits(rule, position.transcript, 1)) continue;
    if (rule.kind != AsideRule::Kind::quit)
      return {Advice::Kind::aside, rule.answers[times_answered_[&rule]++ % rule.answers.size()]};
    // After a bad input, "Try again?" is most likely its refusal.
    if (position.inputs > 0 && !position.after_refusal) return {Advice::Kind::task_is_over};
  }
  return {};
}

Advice RouteGuide::operator()(const Position& position) {
  if (route_.is_by_the_rules) return by_the_rules(position);
  const auto& opening = route_.opening;
  const std::string question = current_question(position.transcript);
  const bool is_due = next_ < opening.size() && opening[next_].question == question;
  if (const auto known = route_.anywhere.find(question); known != route_.anywhere.end() && !is_due)
    return {Advice::Kind::aside, known->second};
  const bool is_the_tasks =
      route_.task_questions.contains(question) ||
      (position.inputs < route_.asides.opening_inputs && route_.first_questions.contains(question) &&
       std::ranges::count(opening, question, &Route::Answer::question) == 0);
  // A question of the task where an aside is due means that the last input was not taken.
  if (is_the_tasks) return {};
  if (next_ < opening.size() && opening[next_].inputs <= position.inputs)
    return {Advice::Kind::aside, opening[next_++].answer};
  if (position.inputs < route_.asides.opening_inputs) {
    // Some programs go back to their menu after a bad input.
    const auto again = std::ranges::find(opening, question, &Route::Answer::question);
    if (again != opening.end()) {
      next_ = static_cast<std::size_t>(again - opening.begin());
      return {Advice::Kind::aside, opening[next_++].answer};
    }
  }
  return advice_for_new_question(position, route_, phrasing_);
}

}  // namespace viva
