// Prints the winning move from each pile of a game, in the form that the Pebbles and Nim lab asks for.

#include <charconv>
#include <exception>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>

#include "games/analyzer.hpp"
#include "games/piles.hpp"

namespace viva::games {
namespace {

constexpr int default_last_pile = 20;
constexpr int largest_pile = 100'000;

std::optional<int> parse_pile(std::string_view text) {
  int pile = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), pile);
  if (error != std::errc{} || end != text.end() || pile < 1 || pile > largest_pile) return std::nullopt;
  return pile;
}

template <Game G>
int print_table(int last_pile) {
  Analyzer<G> analyzer;
  for (int pile = 1; pile <= last_pile; ++pile) {
    const auto move = analyzer.winning_move(pile);
    std::cout << pile << " -> " << (move ? std::to_string(*move) : "undefined") << '\n';
  }
  return std::cout.flush() ? 0 : 1;
}

int run(int count, char** arguments) {
  const std::string_view game = count == 2 || count == 3 ? arguments[1] : "";
  if (const auto last_pile = count == 3 ? parse_pile(arguments[2]) : default_last_pile) {
    if (game == "pebbles") return print_table<Pebbles>(*last_pile);
    if (game == "nim") return print_table<Nim>(*last_pile);
    if (game == "sticks") return print_table<Sticks>(*last_pile);
  }
  std::cerr << "usage: game-table pebbles|nim|sticks [LAST]\n"
            << "Prints the winning move from each pile from 1 to LAST (" << default_last_pile
            << " if not given, at most " << largest_pile << ").\n";
  return 2;
}

}  // namespace
}  // namespace viva::games

int main(int count, char** arguments) {
  try {
    return viva::games::run(count, arguments);
  } catch (const std::exception& error) {
    std::cerr << "game-table: " << error.what() << '\n';
    return 1;
  }
}
