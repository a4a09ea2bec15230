
#include <algorithm>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "marking/judge/printed_lines.hpp"
#include "marking/judge/reply_match.hpp"

namespace viva {
namespace {

std::optional<Finding> as_wrong_output(std::optional<Difference> difference) {
  if (!difference) return std::nullopt;
  return Finding{.kind = FindingKind::wrong_reply, .difference = std::move(difference)};
}

/// The text with each line normalised, for a search across lines. Line ends are LF at any level.
std::string normalised_text(std::string_view text, Match match) {
  const std::string plain = replace_all(plain_text(text, match), "\r\n", "\n");
  std::vector<std::string> lines;
  for (const PrintedLine& line : lines_that_count(plain, match)) lines.push_back(normalised(line.text, match));
  return join(lines, "\n");
}

std::vector<std::string> letters_and_digits_of(std::string_view text) {
  static const Regex word(R"([\pL\pM\pN]+)");
  return word.all_matches(fold_case(to_valid_utf8(text)));
}

std::vector<std::string> numbers_written_in(std::string_view text) {
  static const Regex number(R"(-?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?)");
  return number.all_matches(text);
}

bool is_same_written_number(const std::string& expected, const std::string& actual, const Comparison& comparison) {
  static const Regex whole(R"((-?)0*(\d+))");
  if (whole.matches(expected)) return whole.groups(expected) == whole.groups(actual);
  const auto wanted = read_number(expected);
  const auto got = read_number(actual);
  Tolerance tolerance = comparison.tolerance.value_or(Tolerance{});
  // A share of zero would allow no difference at all, so there the tolerance counts as an amount.
  if (wanted && wanted->value == 0) tolerance.amount = std::max(tolerance.amount, tolerance.share);
  return wanted && got && is_within_tolerance(*wanted, *got, tolerance);
}

std::vector<std::string> last_of(std::vector<std::string> items, std::size_t count) {
  items.erase(items.begin(), items.end() - static_cast<std::ptrdiff_t>(std::min(count, items.size())));
  return items;
}

/// "" at the end of the text.
std::string_view take_token(std::string_view& text) {
  const auto* const start = std::ranges::find_if_not(text, is_space);
  const auto* const end = std::find_if(start, text.end(), is_space);
  text = {end, text.end()};
  return {start, end};
}

class OutputJudge {
 public:
  OutputJudge(std::string_view output, const Comparison& comparison, bool in_any_order)
      : output_(output), comparison_(comparison), in_any_order_(in_any_order) {}

  std::optional<Finding> operator()(const Pattern& expected) const {
    return in_any_order_ ? judge_in_any_order(expected, output_, comparison_)
                         : as_wrong_output(compare_reply(expected, output_, comparison_));
  }

  std::optional<Finding> operator()(const std::shared_ptr<const Bytes>& expected) const {
    if (expected->content == output_) return std::nullopt;
    return in_any_order_ ? (*this)(literal_pattern(expected->content))
                         : as_wrong_output(compare_literally(expected->content, output_, comparison_));
  }

  std::optional<Finding> operator()(const Regex& expected) const {
    if (expected.found_in(to_valid_utf8(normalised_text(output_, comparison_.match)))) return std::nullopt;
    return Finding{FindingKind::wrong_form};
  }

  std::optional<Finding> operator()(const OutputPart& expected) const {
    using enum OutputPart::Kind;
    if (expected.kind == all_numbers || expected.kind == last_numbers) return numbers(expected);
    if (expected.kind == tokens || expected.kind == tokens_in_any_case) return by_tokens(expected);
    if (expected.kind == last_words) {
      const auto words = letters_and_digits_of(expected.text);
      if (words == last_of(letters_and_digits_of(plain_text(output_, Match::layout)), words.size()))
        return std::nullopt;
      return Finding{.kind = FindingKind::wrong_ending, .expected = expected.text};
    }
    if (expected.kind == trimmed) return without_space_around(expected.text);
    const std::string output = normalised_text(output_, comparison_.match);
    const std::string part = normalised_text(expected.text, comparison_.match);
    if (expected.kind == contains ? viva::contains(output, part)
                                  : output.ends_with(part) || (!part.ends_with('\n') && output.ends_with(part + "\n")))
      return std::nullopt;
    return Finding{.kind = expected.kind == contains ? FindingKind::text_missing : FindingKind::wrong_ending,
                   .expected = expected.text};
  }

 private:
  std::optional<Finding> without_space_around(const std::string& expected) const {
    const std::string output = replace_all(output_, "\r\n", "\n");
    const std::string_view kept = trim(output);
    auto difference = compare_literally(trim(replace_all(expected, "\r\n", "\n")), kept, comparison_);
    if (difference && !kept.empty())
      difference->line += static_cast<std::size_t>(std::count(&output.front(), &kept.front(), '\n'));
    return as_wrong_output(std::move(difference));
  }

  std::optional<Finding> by_tokens(const OutputPart& expected) const {
    std::string_view wanted = expected.text;
    std::string_view got = output_;
    for (std::size_t count = 1;; ++count) {
      const std::string_view one = take_token(wanted);
      const std::string_view other = take_token(got);
      if (one.empty() && other.empty()) return std::nullopt;
      if (one == other ||
          (expected.kind == OutputPart::Kind::tokens_in_any_case && ascii_lower(one) == ascii_lower(other)))
        continue;
      const auto number = comparison_.tolerance ? read_number(one) : std::nullopt;
      const auto given = number ? read_number(other) : std::nullopt;
      if (number && given && is_within_tolerance(*number, *given, comparison_.tolerance)) continue;
      return Finding{.kind = FindingKind::wrong_token,
                     .expected = std::string(one.substr(0, 200)),
                     .actual = std::string(other.substr(0, 200)),
                     .count = count};
    }
  }

  std::optional<Finding> numbers(const OutputPart& expected) const {
    const bool only_the_last = expected.kind == OutputPart::Kind::last_numbers;
    const auto wanted = numbers_written_in(expected.text);
    auto got = numbers_written_in(plain_text(output_, Match::layout));
    if (only_the_last) got = last_of(std::move(got), wanted.size());
    const auto same = [&](const auto& one, const auto& other) {
      return is_same_written_number(one, other, comparison_);
    };
    if (std::ranges::equal(wanted, got, same)) return std::nullopt;
    return Finding{.kind = only_the_last ? FindingKind::wrong_last_numbers : FindingKind::wrong_numbers,
                   .expected = join(wanted, ", "),
                   .actual = join(got, ", ")};
  }

  std::string_view output_;
  const Comparison& comparison_;
  bool in_any_order_;
};

}  // namespace

std::optional<Finding> judge_output(const ExpectedOutput& expected, std::string_view output,
                                    const Comparison& comparison, bool in_any_order) {
  return std::visit(OutputJudge(output, comparison, in_any_order), expected);
}

}  // namespace viva
