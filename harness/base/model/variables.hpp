#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace viva {

/// One name under a case's `vary`. Its values are numbered from `least` to `most`.
struct Variable {
  std::string name;
  std::int64_t least = 0;
  std::int64_t most = 0;
  /// In a range, a value is its number with the point moved by so many places.
  std::size_t decimals = 0;
  /// Empty for a range.
  std::vector<std::string> choices;
  /// Those of the choices that the lab has put in quotes.
  std::vector<std::string> quoted;

  std::string value(std::int64_t number) const;
  /// Towards which a failure is shrunk.
  std::int64_t simplest() const;
};

/// The number of a value for each variable.
using Picks = std::vector<std::int64_t>;

/// All different, and the simplest first. Both ends of each range are among them, and each choice as far as they go.
std::vector<Picks> draw(const std::vector<Variable>& variables, std::size_t times, const std::string& seed);

/// With each $name or ${name} replaced, and $$ as $. In code, a word that stands outside quotes gets some. Throws
/// std::invalid_argument, with the name, for one that is no variable.
std::string filled_in(std::string_view text, bool is_code, const std::vector<Variable>& variables, const Picks& picks);

}  // namespace viva
