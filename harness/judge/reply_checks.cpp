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

}  // namespace

std::optional<Verdict> judge_mention(const Mention& mention, const std::string& reply, const Comparison& comparison,
                                     const Idiom& idiom) {
  const std::vector<double> numbers = free_numbers(replace_all(idiom.unmasked(reply), "\u2212", "-"));
  const Tolerance tolerance = comparison.tolerance.value_or(Tolerance{});
  if (std::ranges::any_of(numbers,
                          [&](double number) { return is_within_tolerance(mention.number, number, tolerance); }))
    return std::nullopt;
  const std::string wanted = format_number(mention.number);
  if (!mention.if_any)
    return failure(Reason::wrong_output,
                   "Your program's reply here should show the number " + wanted + ", and does not.");
  const auto shown = std::ranges::find_if(numbers, [&](double number) { return mention.if_any->holds(number); });
  if (shown == numbers.end()) return std::nullopt;
  return failure(Reason::wrong_output,
                 fmt::format("Your program shows {} here. It should be {}.", format_number(*shown), wanted));
}

std::optional<Verdict> judge_meaning(const std::string& meaning, const std::string& reply, const Idiom& idiom) {
  const Reading reading = read_meaning(reply, idiom.vocabulary);
  if (reading.meanings == std::vector{meaning}) return std::nullopt;
  const std::string wanted = "It should mean: " + meaning + ".";
  if (reading.meanings.empty()) return needs_review("Viva finds no meaning in this reply. " + wanted);
  if (!reading.is_definite())
    return needs_review("This reply seems to say both " + listed(reading.meanings) + ". " + wanted);
  if (!reading.sure) return needs_review("This reply may mean: " + reading.meanings.front() + ". " + wanted);
  return failure(Reason::wrong_output,
                 "What your program says here means: " + reading.meanings.front() + ". " + wanted);
}

}  // namespace viva
