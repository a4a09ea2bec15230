#include <algorithm>
#include <deque>
#include <limits>
#include <map>

#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "marking/judge/printed_lines.hpp"
#include "marking/judge/reply_match.hpp"

namespace viva {
namespace {

constexpr std::size_t unpaired = std::numeric_limits<std::size_t>::max();

/// Lines that match sort alike: by their text, and with a tolerance then by their numbers.
struct SortedLine {
  std::pair<std::string, std::vector<double>> key;
  std::size_t place;
};

SortedLine sorted_line(std::string_view text, std::size_t place, const Comparison& comparison) {
  if (!comparison.tolerance) return {{normalised(text, comparison.match), {}}, place};
  const std::string line = normalised(with_signs_on_numbers(text), comparison.match);
  SortedLine sorted{.place = place};
  for (const Token& token : tokens_of(line)) {
    const auto number = token.kind == Token::Kind::number ? parse_number(token.text) : std::nullopt;
    if (number) sorted.key.second.push_back(*number);
    sorted.key.first.append(number ? "#" : token.text) += ' ';
  }
  return sorted;
}

/// A matching of expected lines with printed ones. Sorting pairs nearly all; the rest is a search for augmenting paths.
class LinePairing {
 public:
  LinePairing(const std::vector<Pattern::Line>& wanted, const std::vector<PrintedLine>& printed,
              const Comparison& comparison)
      : wanted_(wanted),
        printed_(printed),
        comparison_(comparison),
        printed_for_(wanted.size(), unpaired),
        wanted_for_(printed.size(), unpaired) {
    pair_in_sorted_order();
  }

  /// The first expected line that no pairing has room for.
  std::optional<std::size_t> first_missing() {
    for (std::size_t line = 0; line < wanted_.size(); ++line) {
      if (printed_for_[line] != unpaired) continue;
      const bool has_one_spelling = !comparison_.tolerance && !has_wildcard(wanted_[line]);
      if (has_one_spelling || !make_room_for(line)) return line;
    }
    return std::nullopt;
  }

  std::vector<std::size_t> left_over() const {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < printed_.size(); ++place) {
      if (wanted_for_[place] == unpaired) places.push_back(place);
    }
    return places;
  }

  bool gave_up() const { return tries_left_ == 0; }

 private:
  void pair_in_sorted_order() {
    std::vector<SortedLine> left;
    std::vector<SortedLine> right;
    for (std::size_t line = 0; line < wanted_.size(); ++line) {
      if (!has_wildcard(wanted_[line]))
        left.push_back(sorted_line(plain_text(to_string(wanted_[line]), comparison_.match), line, comparison_));
    }
    right.reserve(printed_.size());
    for (std::size_t place = 0; place < printed_.size(); ++place)
      right.push_back(sorted_line(printed_[place].text, place, comparison_));
    for (auto* side : {&left, &right}) std::ranges::stable_sort(*side, {}, &SortedLine::key);
    for (auto one = left.begin(), other = right.begin(); one != left.end() && other != right.end();) {
      if (comparison_.tolerance ? LineMatcher(wanted_[one->place], comparison_).matches(printed_[other->place].text)
                                : one->key == other->key) {
        printed_for_[one->place] = other->place;
        wanted_for_[(other++)->place] = (one++)->place;
      } else {
        ++(one->key < other->key ? one : other);
      }
    }
  }

  bool make_room_for(std::size_t start) {
    std::map<std::size_t, std::size_t> reached_from;
    for (std::deque<std::size_t> open{start}; !open.empty(); open.pop_front()) {
      const LineMatcher matcher(wanted_[open.front()], comparison_);
      for (std::size_t place = 0; place < printed_.size(); ++place) {
        if (gave_up()) return false;
        --tries_left_;
        if (reached_from.contains(place) || !matcher.matches(printed_[place].text)) continue;
        reached_from[place] = open.front();
        if (wanted_for_[place] != unpaired) {
          open.push_back(wanted_for_[place]);
          continue;
        }
        for (std::size_t freed = place; freed != unpaired;) {
          wanted_for_[freed] = reached_from[freed];
          freed = std::exchange(printed_for_[reached_from[freed]], freed);
        }
        return true;
      }
    }
    return false;
  }

  const std::vector<Pattern::Line>& wanted_;
  const std::vector<PrintedLine>& printed_;
  const Comparison& comparison_;
  std::vector<std::size_t> printed_for_;
  std::vector<std::size_t> wanted_for_;
  std::size_t tries_left_ = 5'000'000;
};

}  // namespace

std::optional<Finding> judge_in_any_order(const Pattern& expected, std::string_view output,
                                          const Comparison& comparison) {
  // Any blank line could have come last, where `layout` ignores it.
  const Match blanks = comparison.match == Match::layout ? Match::text : comparison.match;
  const std::string plain = plain_text(output, comparison.match);
  std::vector<PrintedLine> printed = lines_that_count(plain, blanks);
  std::vector<Pattern::Line> wanted = lines_that_count(expected, blanks);
  // At `exact`, an empty last line stands for the line break before it.
  const bool expects_a_break = blanks == Match::exact && to_string(wanted.back()).empty();
  const bool has_a_break = blanks == Match::exact && printed.back().text.empty();
  if (expects_a_break) wanted.pop_back();
  if (has_a_break) printed.pop_back();
  const bool allows_more = std::erase_if(wanted, [](const Pattern::Line& line) { return line.any_lines; }) > 0;

  LinePairing pairing(wanted, printed, comparison);
  const auto missing = pairing.first_missing();
  const std::vector<std::size_t> left_over = allows_more ? std::vector<std::size_t>{} : pairing.left_over();
  const bool counts_differ = allows_more ? printed.size() < wanted.size() : printed.size() != wanted.size();
  if (missing && pairing.gave_up() && !counts_differ) return Finding{FindingKind::lines_unclear};
  Finding wrong{FindingKind::wrong_lines};
  if (missing) {
    const LineMatcher matcher(wanted[*missing], comparison);
    const std::size_t place = left_over.empty() ? printed.size() : closest_line(matcher.text(), printed, left_over);
    wrong.difference = difference_at(matcher, printed, place);
  } else if (!left_over.empty()) {
    wrong.difference = {.actual = std::string(printed[left_over.front()].text),
                        .line = printed[left_over.front()].number};
  } else if (expects_a_break != has_a_break && !printed.empty() && !allows_more) {
    wrong.difference = line_break_difference(printed.back(), expects_a_break);
  }
  return wrong.difference ? std::optional(wrong) : std::nullopt;
}

}  // namespace viva
