#include "base/model/variables.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <set>
#include <stdexcept>

#include "base/text/number.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"

namespace viva {
namespace {

/// Half of the draws favour small numbers, which a wide range would otherwise never give.
std::int64_t pick(const Variable& variable, std::mt19937_64& chance) {
  // The standard's distributions differ between libraries.
  const std::uint64_t any = chance();
  const std::uint64_t digits = chance();
  const std::int64_t reach = digits % 2 == 0
                                 ? INT64_MAX / 2
                                 : std::max<std::int64_t>((variable.most - variable.least) >> (digits / 2 % 10), 9);
  const std::int64_t least = std::max(variable.least, variable.simplest() - reach);
  const std::int64_t most = std::min(variable.most, variable.simplest() + reach);
  return least + static_cast<std::int64_t>(any % static_cast<std::uint64_t>(most - least + 1));
}

std::string as_code(const std::string& value, const Variable& variable, char open_quote) {
  static const Regex is_a_constant("[Tt]rue|[Ff]alse|null|None");
  const bool is_bare =
      std::ranges::count(variable.quoted, value) == 0 && (read_number(value) || is_a_constant.matches(value));
  if (open_quote == 0 && (is_bare || value.find_first_of("[\"'") == 0)) return value;
  const std::string quote(1, open_quote == 0 ? '"' : open_quote);
  const std::string escaped = replace_all(replace_all(value, "\\", "\\\\"), quote, "\\" + quote);
  return open_quote == 0 ? quote + escaped + quote : escaped;
}

}  // namespace

std::string Variable::value(std::int64_t number) const {
  if (!choices.empty()) return choices.at(static_cast<std::size_t>(number));
  std::string digits = std::to_string(std::abs(number));
  if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
  if (decimals > 0) digits.insert(digits.size() - decimals, ".");
  return (number < 0 ? "-" : "") + digits;
}

std::int64_t Variable::simplest() const { return std::clamp<std::int64_t>(0, least, most); }

std::vector<Picks> draw(const std::vector<Variable>& variables, std::size_t times, const std::string& seed) {
  std::seed_seq sequence(seed.begin(), seed.end());
  std::mt19937_64 chance(sequence);
  std::set<Picks> drawn;
  // Where there are few combinations, that many tries find them all.
  for (std::size_t round = 0; drawn.size() < times && round < 200 * times; ++round) {
    Picks picks;
    for (const Variable& each : variables) {
      const std::int64_t in_a_range = round == 0   ? each.least
                                      : round == 1 ? each.most
                                      : round == 2 ? each.simplest()
                                                   : pick(each, chance);
      const std::size_t among_choices =
          round < each.choices.size() ? round : chance() % std::max<std::size_t>(each.choices.size(), 1);
      picks.push_back(each.choices.empty() ? in_a_range : static_cast<std::int64_t>(among_choices));
    }
    drawn.insert(std::move(picks));
  }
  std::vector<Picks> all(drawn.begin(), drawn.end());
  std::ranges::stable_sort(all, {}, [&](const Picks& picks) {
    std::int64_t size = 0;
    for (std::size_t at = 0; at < picks.size(); ++at) size += std::abs(picks[at] - variables[at].simplest());
    return size;
  });
  return all;
}

std::string filled_in(std::string_view text, bool is_code, const std::vector<Variable>& variables, const Picks& picks) {
  static const Regex use(R"(^(\$\{([A-Za-z_]\w*)\}|\$([A-Za-z_]\w*)))");
  std::string filled;
  char open_quote = 0;
  while (!text.empty()) {
    if (const auto parts = text.front() == '$' ? use.find_groups(text) : std::nullopt) {
      const std::string name = parts->at(1) + parts->at(2);
      const auto variable = std::ranges::find(variables, name, &Variable::name);
      if (variable == variables.end()) throw std::invalid_argument(name);
      const std::string value = variable->value(picks.at(static_cast<std::size_t>(variable - variables.begin())));
      filled += is_code ? as_code(value, *variable, open_quote) : value;
      text.remove_prefix(parts->at(0).size());
      continue;
    }
    if (contains("\"'", text.substr(0, 1)) && (open_quote == 0 || open_quote == text.front()) &&
        !filled.ends_with('\\'))
      open_quote = open_quote == 0 ? text.front() : '\0';
    filled += text.front();
    text.remove_prefix(text.starts_with("$$") ? 2 : 1);
  }
  return filled;
}

}  // namespace viva
