#include <algorithm>
#include <set>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"
#include "marking/explain/trails.hpp"

namespace viva {
namespace {

using WordSet = std::set<std::string>;

WordSet words_in(std::string_view text) {
  WordSet words;
  for (const Token& token : tokens_of(text)) {
    if (token.kind == Token::Kind::word) words.insert(fold_case(token.text));
  }
  return words;
}

/// Less escapes, and the places where values go.
WordSet words_in_a_literal(const std::string& literal) {
  static const Regex not_text(R"(\\.|%[-+ #\d.*]*[lh]*[a-zA-Z]|\$?\{[^{}]*\})");
  return words_in(not_text.replace_all(literal, " "));
}

WordSet without(WordSet words, const WordSet& others) {
  std::erase_if(words, [&](const std::string& word) { return others.contains(word); });
  return words;
}

std::vector<double> values_of_numbers_in(std::string_view text) {
  std::vector<double> numbers;
  for (const Token& token : tokens_of(text)) {
    if (token.kind == Token::Kind::number) numbers.push_back(parse_number(token.text).value_or(0));
  }
  return numbers;
}

/// The strings in the statement of a mark; none if it is not the student's.
Words strings_at(const TrailMark& mark, const OwnCode& code) {
  const auto place = code.place_of({mark.file, mark.line});
  if (!place) return {};
  std::string statement;
  for (const Place& line : code.statement_at(*place)) statement += line.code + "\n";
  return scan_file(place->file, statement).strings;
}

/// A program that has better words for it elsewhere has taken the wrong branch.
bool has_better_words(const WordSet& expected, const WordSet& actual, const Words& used, const OwnCode& code) {
  const auto fit = [&](const WordSet& words) { return std::ssize(words) - 2 * std::ssize(without(words, expected)); };
  const WordSet lacking = without(expected, actual);
  return std::ranges::any_of(code.strings(), [&](const std::string& literal) {
    const WordSet words = words_in_a_literal(literal);
    const bool was_printed = std::ranges::count(used, literal) > 0 && without(words, actual).empty();
    return !was_printed && fit(words) > 0 &&
           (fit(words) > fit(actual) || without(words, lacking).size() < words.size());
  });
}

/// The marks of the statements that printed the line of the reply in which that byte stands.
std::set<const TrailMark*> pieces_of_the_line(const MarkedReply& reply, std::size_t byte) {
  const std::size_t start = byte == 0 ? 0 : reply.text.rfind('\n', byte - 1) + 1;
  const std::size_t last = std::min({reply.text.find('\n', byte), reply.text.size() - 1, byte + kilobyte});
  std::set<const TrailMark*> pieces;
  for (std::size_t at = std::max(start, byte - std::min<std::size_t>(byte, kilobyte)); at <= last; ++at)
    pieces.insert(&reply.marks[reply.mark_before(at)]);
  return pieces;
}

/// Whether the difference lies in a text that the statement prints but does not spell out, such as one that was read.
bool is_in_a_value(const Difference& difference, const WordSet& spelt_out) {
  const auto tokens = tokens_of(*difference.actual);
  const auto is_a_value = [&](const Token& token) {
    return token.kind == Token::Kind::word && !spelt_out.contains(fold_case(token.text));
  };
  if (spelt_out.empty()) return std::ranges::any_of(tokens, is_a_value);
  const auto next = std::ranges::find_if(
      tokens, [&](const Token& token) { return token.offset + token.text.size() > difference.actual_at; });
  if (next == tokens.end() || next->offset > difference.actual_at || !is_a_value(*next)) return false;
  const bool lacks_a_space_before_it =
      next != tokens.begin() && !is_a_value(*(next - 1)) && is_space((*difference.expected)[difference.expected_at]);
  return !lacks_a_space_before_it;
}

}  // namespace

bool is_a_misprint(const Finding& finding, const MarkedReply& reply, const OwnCode& code) {
  const auto byte = wrong_byte(finding, reply.text);
  if (!byte || !finding.difference || !finding.difference->wildcards.empty()) return false;
  const Difference& difference = *finding.difference;
  const std::string expected = difference.expected.value_or("");
  const std::string& actual = *difference.actual;
  if (trim(expected).empty() || trim(actual).empty() || values_of_numbers_in(expected) != values_of_numbers_in(actual))
    return false;

  const TrailMark& printer = reply.marks[reply.mark_before(*byte)];
  const std::set<const TrailMark*> pieces = pieces_of_the_line(reply, *byte);
  const auto is_the_printer = [&](const TrailMark& mark) {
    return mark.sign == '>' && mark.line == printer.line && mark.file == printer.file;
  };
  // A loop that lays out a line piece by piece may have run too often or too seldom.
  if (pieces.size() > 1 && std::ranges::count_if(reply.marks, is_the_printer) > 1) return false;
  // What is missing between two statements could be added to either.
  if (printer.offset == *byte && &printer != *pieces.begin() &&
      expected.substr(difference.expected_at).ends_with(actual.substr(difference.actual_at)))
    return false;
  const WordSet spelt_out = words_in_a_literal(join(strings_at(printer, code), " "));
  if (is_in_a_value(difference, spelt_out)) return false;

  const WordSet wanted = words_in(expected);
  const WordSet printed = words_in(actual);
  if (wanted == printed) return true;
  Words used;
  for (const TrailMark* piece : pieces) used = used + strings_at(*piece, code);
  const WordSet unwanted = without(printed, wanted);
  const bool are_alike =
      !values_of_numbers_in(actual).empty() || unwanted != printed || !nearest_spelling(actual, {expected}).empty();
  return are_alike && without(unwanted, words_in_a_literal(join(used, " "))).empty() &&
         !has_better_words(wanted, printed, used, code);
}

}  // namespace viva
