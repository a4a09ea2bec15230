#include "base/model/value.hpp"

#include <algorithm>
#include <tuple>

#include "base/text/number.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"

namespace viva {
namespace {

std::string written_out(const Value& value, const std::string& quote) {
  using enum ValueKind;
  if (value.kind == nothing) return "nothing";
  if (value.kind == unreadable) return "...";
  if (value.kind == truth) return ascii_lower(value.text);
  if (value.kind == text) return quote + value.text + quote;
  if (value.kind == number || value.kind == object) return value.text;
  std::string all;
  for (std::size_t at = 0; at < value.items.size(); ++at)
    all += (at == 0 ? "" : value.kind == map && at % 2 == 1 ? ": " : ", ") + written_out(value.items[at], quote);
  return value.kind == map ? "{" + all + "}" : "[" + all + "]";
}

}  // namespace

Value plain_scalar(const std::string& written) {
  static const Regex truth("[Tt]rue|[Ff]alse");
  static const Regex nothing("nothing|None|null");
  static const Regex not_finite("-?(inf|Infinity|nan|NaN)");
  if (truth.matches(written)) return {ValueKind::truth, written};
  if (nothing.matches(written)) return {ValueKind::nothing, written};
  return {read_number(written) || not_finite.matches(written) ? ValueKind::number : ValueKind::text, written};
}

std::string shown(const Value& value) { return written_out(value, "\""); }

std::string unquoted(const Value& value) { return written_out(value, ""); }

void sort_values(std::vector<Value>& values) {
  std::ranges::stable_sort(values, {}, [](const Value& each) {
    const auto number = each.kind == ValueKind::number ? read_number(each.text) : std::nullopt;
    return std::tuple(!number, number.value_or(0).value, unquoted(each));
  });
}

}  // namespace viva
