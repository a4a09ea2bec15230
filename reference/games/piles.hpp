#pragma once

#include <algorithm>
#include <ranges>

namespace viva::games {

/// What the three games share: a position is the size of a pile, at least 1, and leaving one wins.
struct PileGame {
  using Position = int;

  static bool win(int pile) { return pile == 1; }

 protected:
  /// The piles left by taking from 1 to `most`, but never the last one; smallest first.
  static auto after_taking(int most, int pile) {
    return std::views::iota(std::min(pile, std::max(1, pile - most)), pile);
  }
};

/// Take 1 or 2.
struct Pebbles : PileGame {
  static auto move(int pile) { return after_taking(2, pile); }
};

/// Take at least one and at most half.
struct Nim : PileGame {
  static auto move(int pile) { return after_taking(pile / 2, pile); }
};

/// Take 1 to 3. Whoever takes the last stick loses, so the game is decided when one is left.
struct Sticks : PileGame {
  static auto move(int pile) { return after_taking(3, pile); }
};

}  // namespace viva::games
