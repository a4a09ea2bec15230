#include <algorithm>
#include <cmath>
#include <map>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "marking/judge/driver_reports.hpp"
#include "marking/judge/reply_match.hpp"

namespace viva {
namespace {

bool is_same_number(std::string_view expected, std::string_view actual, const std::optional<Tolerance>& tolerance) {
  // One rounding error of a float, or a value that the lab gives to seven digits.
  constexpr double rounding = 1e-6;
  const auto wanted = read_number(expected);
  const auto given = read_number(actual);
  // Each language has its own spelling of what is not finite.
  const auto spelt = [](std::string_view text) {
    return replace_all(replace_all(ascii_lower(text), "infinity", "inf"), "-nan", "nan");
  };
  if (!wanted || !given) return spelt(expected) == spelt(actual);
  if (tolerance || (wanted->is_written_whole() && given->is_written_whole()))
    return is_within_tolerance(*wanted, *given, tolerance);
  const double size = std::abs(wanted->value);
  const bool is_a_count = given->value == std::floor(given->value) && size == std::floor(size) && size < 1e15;
  return is_within_tolerance(wanted->value, given->value, is_a_count ? Tolerance{} : Tolerance{1e-12, rounding});
}

/// The part of two values in which they differ.
struct Departure {
  FindingKind kind;
  const Value* expected;
  const Value* actual;
  std::string path;
};
using Departures = std::optional<Departure>;

class ValueJudge {
 public:
  explicit ValueJudge(const std::optional<Tolerance>& tolerance) : tolerance_(tolerance) {}

  Departures between(const Value& expected, const Value& actual) const {
    using enum ValueKind;
    const Departure wrong{FindingKind::wrong_value, &expected, &actual};
    const bool goes_by_its_words = expected.is_untyped || actual.kind == object;
    if (expected.kind == unreadable) return std::nullopt;
    if (actual.kind == unreadable) return Departure{FindingKind::value_unreadable, &expected, &actual};
    if (goes_by_its_words &&
        composed(expected.is_untyped ? expected.text : unquoted(expected)) == composed(unquoted(actual)))
      return std::nullopt;
    if (actual.kind == object) return actual.items.empty() ? wrong : between(expected, actual.items[0]);
    if (expected.kind == list && actual.kind == set) return with_a_set(expected, actual);
    if (expected.kind == list && actual.kind == list) return in_lists(expected, actual);
    if (expected.kind == map && actual.kind == map) return in_maps(expected, actual);
    return is_same_scalar(expected, actual) ? Departures() : wrong;
  }

 private:
  bool is_same_scalar(const Value& expected, const Value& actual) const {
    using enum ValueKind;
    if (actual.is_of_c && expected.kind == truth && actual.kind == number)
      return (unquoted(expected) == "true") == (actual.text != "0");
    if (actual.is_of_c && expected.kind == number && actual.kind == truth)
      return expected.text == (actual.text == "true" ? "1" : "0");
    if (expected.kind != actual.kind) return false;
    return expected.kind == number ? is_same_number(expected.text, actual.text, tolerance_)
                                   : composed(unquoted(expected)) == composed(unquoted(actual));
  }

  /// A sure difference goes before a doubt.
  static bool keep(Departures& kept, Departures found, const std::string& step) {
    if (found && (!kept || found->kind == FindingKind::wrong_value)) {
      kept = std::move(found);
      kept->path.insert(0, "[" + step + "]");
    }
    return kept && kept->kind == FindingKind::wrong_value;
  }

  Departures in_lists(const Value& expected, const Value& actual) const {
    if (expected.items.size() != actual.items.size()) return Departure{FindingKind::wrong_value, &expected, &actual};
    Departures kept;
    for (std::size_t at = 0; at < expected.items.size(); ++at) {
      if (keep(kept, between(expected.items[at], actual.items[at]), std::to_string(at))) break;
    }
    return kept;
  }

  /// Keys go by how they read, since those of YAML and of a JavaScript object are all texts.
  Departures in_maps(const Value& expected, const Value& actual) const {
    std::map<std::string, const Value*> given;
    for (std::size_t at = 0; at < actual.items.size(); at += 2)
      given[composed(unquoted(actual.items[at]))] = &actual.items[at + 1];
    Departure wrong{FindingKind::wrong_value, &expected, &actual};
    if (expected.items.size() != actual.items.size()) return wrong;
    Departures kept;
    for (std::size_t at = 0; at < expected.items.size(); at += 2) {
      const std::string key = unquoted(expected.items[at]);
      const auto found = given.find(composed(key));
      if (found == given.end()) return wrong;
      if (keep(kept, between(expected.items[at + 1], *found->second), key)) break;
    }
    return kept;
  }

  /// A lab writes a set as a list. One that is not sorted may be meant as a list in that very order.
  Departures with_a_set(const Value& expected, const Value& actual) const {
    Value wanted = expected;
    Value given = actual;
    sort_values(given.items);
    if (!in_lists(expected, actual) || !in_lists(expected, given)) return std::nullopt;
    sort_values(wanted.items);
    const Departures sorted = in_lists(wanted, given);
    return Departure{sorted ? sorted->kind : FindingKind::order_unclear, &expected, &actual};
  }

  const std::optional<Tolerance>& tolerance_;
};

}  // namespace

std::optional<Finding> compare_values(const Value& expected, const Value& actual,
                                      const std::optional<Tolerance>& tolerance) {
  constexpr std::size_t longest_shown_whole = 80;
  constexpr std::size_t longest_kept = 1000;
  Departures found = ValueJudge(tolerance).between(expected, actual);
  if (!found) return std::nullopt;
  const bool kinds_differ = found->expected->kind != found->actual->kind && found->actual->kind != ValueKind::set &&
                            (found->actual->kind != ValueKind::object || found->expected->kind != ValueKind::text);
  if (!kinds_differ && shown(expected).size() <= longest_shown_whole) found = {found->kind, &expected, &actual};
  Finding fault{.kind = found->kind,
                .input = found->path,
                .expected = std::string(utf8_prefix(shown(*found->expected), longest_kept)),
                .actual = std::string(utf8_prefix(shown(*found->actual), longest_kept))};
  if (kinds_differ) fault.names = {name_of(found->actual->kind), name_of(found->expected->kind)};
  return fault;
}

}  // namespace viva
