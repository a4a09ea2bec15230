#include "marking/judge/reply_checks.hpp"

#include <algorithm>

#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/judge/meaning.hpp"
#include "marking/judge/reply_match.hpp"
#include "marking/judge/shown_numbers.hpp"

namespace viva {
namespace {

Finding without_a_meaning(const std::string& meaning, const std::string& reply, const Phrasing& phrasing,
                          const ReplyContext& context) {
  constexpr std::size_t most_told = 6;
  std::vector<std::string> news = shown_lines(phrasing.without_masked_text(reply));
  std::erase_if(news, [&](const std::string& line) { return context.routine_lines.contains(shape_of(line)); });
  const std::string text = join(news, "\n");
  Phrase unknown = unknown_words(text, phrasing.vocabulary);
  // Four lines or more without a word may be a banner, whose letters are drawn with symbols.
  const bool is_plainly_empty = unknown.empty() && news.size() < 4 && who_is_named(text, phrasing.vocabulary).empty();
  if (context.is_the_last && is_plainly_empty && !phrasing.vocabulary.filler.empty())
    return {.kind = FindingKind::says_nothing, .expected = meaning};
  unknown.resize(std::min(unknown.size(), most_told));
  return {.kind = FindingKind::no_meaning, .expected = meaning, .names = std::move(unknown)};
}

}  // namespace

std::optional<Finding> judge_mention(const Mention& mention, const std::string& reply, const Comparison& comparison,
                                     const Phrasing& phrasing) {
  const std::vector<NumberReading> readings = number_readings_in(phrasing.without_masked_text(reply));
  const auto is_it = [&](const NumberReading& each) {
    return is_within_tolerance(mention.number, each.number, comparison.tolerance);
  };
  if (std::ranges::any_of(readings, [&](const NumberReading& each) { return each.is_sure && is_it(each); }))
    return std::nullopt;
  const auto shown = std::ranges::find_if(readings, [&](const NumberReading& each) {
    return each.is_sure && mention.if_any && mention.if_any->holds(each.number.value);
  });
  if (mention.if_any && shown == readings.end()) return std::nullopt;
  const std::string wanted = spelled(mention.number);
  if (std::ranges::any_of(readings, is_it)) return Finding{.kind = FindingKind::number_unclear, .expected = wanted};
  if (!mention.if_any) return Finding{.kind = FindingKind::number_missing, .expected = wanted};
  return Finding{.kind = FindingKind::wrong_number, .expected = wanted, .actual = spelled(shown->number)};
}

std::optional<Finding> judge_meaning(const std::string& meaning, const std::string& reply, const Phrasing& phrasing,
                                     const ReplyContext& context) {
  const Reading reading = read_meaning(reply, phrasing.vocabulary, context.last_asked);
  if (reading.meanings == std::vector{meaning}) return std::nullopt;
  if (!reading.unattached.empty() && !phrasing.vocabulary.who.empty())
    return Finding{.kind = FindingKind::nobody_named, .expected = meaning, .actual = reading.unattached};
  if (reading.meanings.empty()) return without_a_meaning(meaning, reply, phrasing, context);
  if (!reading.is_definite())
    return Finding{.kind = FindingKind::two_meanings, .expected = meaning, .names = reading.meanings};
  return Finding{.kind = reading.sure ? FindingKind::wrong_meaning : FindingKind::unsure_meaning,
                 .expected = meaning,
                 .actual = reading.meanings.front()};
}

}  // namespace viva
