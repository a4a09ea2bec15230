#pragma once

#include <cstddef>
#include <vector>

#include "base/model/script.hpp"
#include "base/model/transcript.hpp"
#include "running/process/launch.hpp"

namespace viva::test {

/// The model solution of the Game of Sticks, ready to start.
Launch sticks_solution();
/// A whole game of nine inputs, two of them refused.
Script sticks_game();

/// Plays that game `games` times on `jobs` threads, and gives the different transcripts that came of it.
std::vector<Transcript> distinct_sticks_transcripts(std::size_t games, std::size_t jobs);

}  // namespace viva::test
