#include "judge/reply_checks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/line_match.hpp"
#include "judge/meaning.hpp"
#include "text/strings.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

/// The numbers that stand by themselves: not the 1 of "P1". "1,000" counts as a thousand too.
std::vector<double> free_numbers(const std::string& text) {
  static const Regex thousands(R"((\d),(\d{3})\b)");
  std::vector<double> numbers;
  for (const std::string& spelling : {text, thousands.replace_all(thousands.replace_all(text, R"(\1\2)"), R"(\1\2)")}) {
    std::size_t word_end = std::string::npos;
    for (const Token& token : tokens_of(spelling)) {
      if (token.kind == Token::Kind::word) word_end = token.offset + token.text.size();
      const auto number =
          token.kind == Token::Kind::number && token.offset != word_end ? parse_number(token.text) : std::nullopt;
      if (number) numbers.push_back(*number);
      // After a row of dashes, the last one may be a sign.
      if (number && std::string_view(spelling).substr(0, token.offset).ends_with("--")) numbers.push_back(-*number);
    }
  }
  return numbers;
}

Finding without_a_meaning(const std::string& meaning, const std::string& reply, const Speech& speech,
                          const ReplyContext& context) {
  constexpr std::size_t most_told = 6;
  std::vector<std::string> news = shown_lines(speech.unmasked(reply));
  std::erase_if(news, [&](const std::string& line) { return context.routine_lines.contains(shape_of(line)); });
  const std::string text = join(news, "\n");
  Phrase unknown = unknown_words(text, speech.vocabulary);
  // Letters drawn with symbols take many lines.
  const bool is_plainly_empty = unknown.empty() && news.size() < 4 && who_is_named(text, speech.vocabulary).empty();
  if (context.is_the_last && is_plainly_empty && !speech.vocabulary.filler.empty())
    return {.kind = Found::says_nothing, .expected = meaning};
  unknown.resize(std::min(unknown.size(), most_told));
  return {.kind = Found::no_meaning, .expected = meaning, .names = std::move(unknown)};
}

}  // namespace

std::optional<Finding> judge_mention(const Mention& mention, const std::string& reply, const Comparison& comparison,
                                     const Speech& speech) {
  const std::vector<double> numbers = free_numbers(replace_all(speech.unmasked(reply), "\u2212", "-"));
  const Tolerance tolerance = comparison.tolerance.value_or(Tolerance{});
  if (std::ranges::any_of(numbers,
                          [&](double number) { return is_within_tolerance(mention.number, number, tolerance); }))
    return std::nullopt;
  const std::string wanted = format_number(mention.number);
  if (!mention.if_any) return Finding{.kind = Found::number_missing, .expected = wanted};
  const auto shown = std::ranges::find_if(numbers, [&](double number) { return mention.if_any->holds(number); });
  if (shown == numbers.end()) return std::nullopt;
  return Finding{.kind = Found::wrong_number, .expected = wanted, .actual = format_number(*shown)};
}

std::optional<Finding> judge_meaning(const std::string& meaning, const std::string& reply, const Speech& speech,
                                     const ReplyContext& context) {
  const Reading reading = read_meaning(reply, speech.vocabulary, context.last_asked);
  if (reading.meanings == std::vector{meaning}) return std::nullopt;
  if (!reading.unattached.empty() && !speech.vocabulary.who.empty())
    return Finding{.kind = Found::nobody_named, .expected = meaning, .actual = reading.unattached};
  if (reading.meanings.empty()) return without_a_meaning(meaning, reply, speech, context);
  if (!reading.is_definite())
    return Finding{.kind = Found::two_meanings, .expected = meaning, .names = reading.meanings};
  return Finding{.kind = reading.sure ? Found::wrong_meaning : Found::unsure_meaning,
                 .expected = meaning,
                 .actual = reading.meanings.front()};
}

}  // namespace viva
