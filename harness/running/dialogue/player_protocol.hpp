#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/model/ending.hpp"
#include "base/model/outcome.hpp"
#include "base/model/script.hpp"

/// What Viva and a player say to each other: one JSON object a line.
namespace viva {

/// `over` is how the program ended, where the task is over. It is Waiting if the program only offers another go.
std::string line_for_a_player(std::string_view reply, const std::optional<Ending>& over);

struct StartAgain {
  std::uint32_t seed = 0;
};
struct PlayersVerdict {
  Outcome outcome = Outcome::review;
  std::string message;
  std::optional<double> share;
};
using PlayersAnswer = std::variant<Send, EndInput, StartAgain, PlayersVerdict>;

/// Reads all that the player wrote after one line. Throws std::invalid_argument with the cause.
PlayersAnswer read_players_answer(std::string_view output);

}  // namespace viva
