
#include <algorithm>
#include <ranges>

#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/judge/reply_checks.hpp"
#include "marking/judge/reply_match.hpp"
#include "marking/judge/shown_numbers.hpp"

namespace viva {
namespace {

/// A text in which phrases are sought as whole words.
class Wording {
 public:
  /// With `keeps_sentences_apart`, a phrase is not found across the end of a line or sentence that it lacks itself.
  Wording(const std::string& text, const Vocabulary& vocabulary, bool keeps_sentences_apart)
      : text_(text), keeps_sentences_apart_(keeps_sentences_apart), words_(words_in(text, vocabulary.endings)) {}

  bool has(const std::string& phrase, const Comparison& comparison) const {
    const std::vector<Word> wanted = words_in(phrase, {});
    // Punctuation alone is no word, and can only be sought as it is.
    if (wanted.empty()) return contains(text_, phrase);
    const auto fits = [&](const Word& shown, const Word& sought) {
      if (keeps_sentences_apart_ && &sought != wanted.data() && shown.opens_a_sentence && !sought.opens_a_sentence)
        return false;
      if (shown.number && sought.number)
        return is_within_tolerance(*sought.number, *shown.number, comparison.tolerance);
      return shown.text == sought.text || shown.stem == sought.text;
    };
    return !std::ranges::search(words_, wanted, fits).empty();
  }

 private:
  struct Word {
    std::string text;
    /// Without an ending such as "'s".
    std::string stem;
    std::optional<Number> number;
    bool opens_a_sentence = false;
  };

  static std::vector<Word> words_in(const std::string& text, const std::vector<std::string>& endings) {
    // In scripts that have no spaces, each character counts as a word.
    static const Regex unspaced(R"(([\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]))");
    const std::string spaced = unspaced.replace_all(with_signs_on_numbers(replace_all(text, "\u2212", "-")), R"( \1 )");
    const auto plain = [](std::string_view word) { return join(words_of(word), ""); };
    std::vector<Word> words;
    std::size_t last_end = 0;
    for (const Token& token : tokens_of(spaced)) {
      if (token.kind == Token::Kind::punctuation) continue;
      const std::string_view gap = std::string_view(spaced).substr(last_end, token.offset - last_end);
      last_end = token.offset + token.text.size();
      Word& word = words.emplace_back(Word{.text = plain(token.text),
                                           .number = read_number(token.text),
                                           .opens_a_sentence = gap.find_first_of(".!?\n") != std::string_view::npos});
      for (const std::string& ending : endings) {
        if (token.text.ends_with(ending)) word.stem = plain(token.text.substr(0, token.text.size() - ending.size()));
      }
    }
    return words;
  }

  const std::string& text_;
  bool keeps_sentences_apart_;
  std::vector<Word> words_;
};

/// How many of the numbers, from the first, are shown in their order.
std::size_t count_in_order(const std::vector<Number>& wanted, const std::vector<NumberReading>& readings,
                           const Comparison& comparison) {
  std::size_t found = 0;
  std::size_t from = 0;
  for (const NumberReading& each : readings) {
    if (found == wanted.size() || each.begin < from ||
        !is_within_tolerance(wanted[found], each.number, comparison.tolerance))
      continue;
    from = each.end;
    ++found;
  }
  return found;
}

/// In the order in which they end, so that taking the first that fits leaves the most for the rest.
std::vector<NumberReading> readings_in_order(const std::string& text) {
  std::vector<NumberReading> readings = number_readings_in(text);
  std::ranges::stable_sort(readings, {}, &NumberReading::end);
  return readings;
}

/// True when no sure reading of the same digits gives another number. Only neighbours can overlap.
bool is_the_only_reading(const std::vector<NumberReading>& readings, std::size_t place) {
  constexpr std::size_t reach = 32;
  const NumberReading& one = readings[place];
  for (std::size_t i = place - std::min(place, reach); i < std::min(readings.size(), place + reach); ++i) {
    const NumberReading& other = readings[i];
    if (other.is_sure && other.number.value != one.number.value && other.begin < one.end && one.begin < other.end)
      return false;
  }
  return one.is_sure;
}

}  // namespace

std::optional<Finding> judge_saying(const Says& says, const std::string& reply, const Comparison& comparison,
                                    const Phrasing& phrasing) {
  const std::string text = phrasing.without_masked_text(reply);
  const Wording wording(text, phrasing.vocabulary, false);
  Finding fault{.kind = FindingKind::not_said, .names = says.any_of};
  for (const std::string& each : says.any_of) {
    if (const auto number = read_number(each)) {
      const auto unseen = judge_mention({*number}, reply, comparison, phrasing);
      if (!unseen) return std::nullopt;
      if (!costs_points(*unseen)) fault = *unseen;
    } else if (wording.has(each, comparison)) {
      return std::nullopt;
    }
  }
  return fault;
}

std::optional<Finding> judge_saying(const NeverSays& never, const std::string& reply, const Comparison& comparison,
                                    const Phrasing& phrasing) {
  const std::string text = phrasing.without_masked_text(reply);
  const Wording wording(text, phrasing.vocabulary, true);
  const std::vector<NumberReading> readings = readings_in_order(text);
  std::optional<Finding> doubt;
  for (const std::string& each : never.none_of) {
    const auto number = read_number(each);
    if (!number && wording.has(each, comparison)) return Finding{.kind = FindingKind::said_forbidden, .expected = each};
    for (std::size_t place = 0; number && place < readings.size(); ++place) {
      if (!is_within_tolerance(*number, readings[place].number, comparison.tolerance)) continue;
      if (is_the_only_reading(readings, place)) return Finding{.kind = FindingKind::said_forbidden, .expected = each};
      doubt = {.kind = FindingKind::may_say_forbidden, .expected = each};
    }
  }
  return doubt;
}

std::optional<Finding> judge_saying(const Numbers& numbers, const std::string& reply, const Comparison& comparison,
                                    const Phrasing& phrasing) {
  std::vector<NumberReading> readings = readings_in_order(phrasing.without_masked_text(reply));
  const std::size_t perhaps = count_in_order(numbers.all, readings, comparison);
  if (perhaps < numbers.all.size()) {
    Finding fault{.kind = FindingKind::numbers_missing, .count = perhaps};
    std::ranges::transform(numbers.all, std::back_inserter(fault.names), spelled);
    return fault;
  }
  std::erase_if(readings, [](const NumberReading& each) { return !each.is_sure; });
  const std::size_t surely = count_in_order(numbers.all, readings, comparison);
  if (surely == numbers.all.size()) return std::nullopt;
  return Finding{.kind = FindingKind::number_unclear, .expected = spelled(numbers.all[surely])};
}

std::optional<Finding> judge_saying(const LastNumbers& last, const std::string& reply, const Comparison& comparison,
                                    const Phrasing& phrasing) {
  std::vector<NumberReading> readings = readings_in_order(phrasing.without_masked_text(reply));
  std::optional<Finding> doubt;
  for (const Number& wanted : std::views::reverse(last.all)) {
    if (readings.empty()) return Finding{.kind = FindingKind::number_missing, .expected = spelled(wanted)};
    // "1,000" and "Total-5" can each be read in several ways, of which the longest is the likeliest.
    std::vector<NumberReading> ways;
    std::ranges::copy_if(readings, std::back_inserter(ways),
                         [&](const NumberReading& each) { return each.end > readings.back().begin; });
    std::ranges::stable_sort(ways, {}, [](const NumberReading& each) { return std::pair(!each.is_sure, each.begin); });
    const auto found = std::ranges::find_if(ways, [&](const NumberReading& each) {
      return is_within_tolerance(wanted, each.number, comparison.tolerance);
    });
    if (found == ways.end()) {
      return Finding{.kind = last.all.size() == 1 ? FindingKind::wrong_last_number : FindingKind::wrong_number,
                     .expected = spelled(wanted),
                     .actual = spelled(ways.front().number)};
    }
    if (!found->is_sure) doubt = {.kind = FindingKind::number_unclear, .expected = spelled(wanted)};
    std::erase_if(readings, [&](const NumberReading& each) { return each.end > found->begin; });
  }
  return doubt;
}

}  // namespace viva
