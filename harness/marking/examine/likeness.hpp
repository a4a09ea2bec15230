#pragma once

#include "marking/examine/profile.hpp"
#include "marking/judge/self_comparison.hpp"

namespace viva {

/// Whether a program went on in two playthroughs alike.
enum class Likeness {
  same,
  different,
  /// They differ in words that the vocabulary cannot weigh.
  unreadable,
  /// They differ in length, and so do clean ones under other seeds.
  left_to_chance,
};

/// A dialogue that goes on for this many inputs more than the one that it is compared with is plainly longer.
constexpr std::size_t spare_inputs = 4;

/// Plays a whole dialogue. `longest_finish` caps the inputs of a `finish` step, since a program that took a bad input,
/// such as a pile of 999, could go on for long.
Playthrough play_through(const Dialogue& dialogue, const Profile& profile, Runner& runner,
                         std::size_t longest_finish = PlayOptions().longest_finish);

/// A refusal may draw a random number or take time, which shifts all that follows. So a difference is played again
/// under other seeds, to see whether it is more than that.
Likeness likeness_of(const Playthrough& base, const Playthrough& other, Sameness sameness, const Profile& profile,
                     Runner& runner);

}  // namespace viva
