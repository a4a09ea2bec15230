#include "games/analyzer.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <map>
#include <string>
#include <vector>

#include "games/piles.hpp"

namespace viva::games {
namespace {

constexpr int last_pile = 10'000;

/// The largest pile is asked first, so that nothing is known yet and the search is as deep as it can be.
template <Game G>
void expect_closed_form(int (*losing_pile_up_to)(int)) {
  Analyzer<G> analyzer;
  for (int pile = last_pile; pile >= 1; --pile) {
    const int losing = losing_pile_up_to(pile);
    ASSERT_EQ(analyzer.losing_position(pile), losing == pile) << pile;
    ASSERT_EQ(analyzer.winning_move(pile), losing == pile ? std::nullopt : std::optional(losing)) << pile;
  }
}

TEST(GameAnalyzer, PebblesIsLostAtOneMoreThanAMultipleOfThree) {
  expect_closed_form<Pebbles>([](int pile) { return pile - (pile - 1) % 3; });
}

TEST(GameAnalyzer, NimIsLostAtOneLessThanAPowerOfTwo) {
  expect_closed_form<Nim>(
      [](int pile) { return static_cast<int>(std::bit_floor(static_cast<unsigned>(pile) + 1)) - 1; });
}

TEST(GameAnalyzer, SticksIsLostAtOneMoreThanAMultipleOfFour) {
  expect_closed_form<Sticks>([](int pile) { return pile - (pile - 1) % 4; });
}

TEST(GameAnalyzer, FollowsAGameFarLongerThanAStackCouldHold) {
  EXPECT_EQ(Analyzer<Pebbles>().winning_move(600'000), 599'998);
}

/// Take any number from one of three heaps; the last one wins.
struct Heaps {
  using Position = std::vector<int>;
  struct Hash {
    std::size_t operator()(const Position& heaps) const {
      return std::hash<int>()(heaps[0] * 64 + heaps[1] * 8 + heaps[2]);
    }
  };

  static std::vector<Position> move(const Position& heaps) {
    std::vector<Position> moves;
    for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
      for (Position next = heaps; next[heap]-- > 0;) moves.push_back(next);
    }
    return moves;
  }
  static bool win(const Position& heaps) { return heaps == Position{0, 0, 0}; }
};

TEST(GameAnalyzer, ThreeHeapsAreLostWhenTheirExclusiveOrIsZero) {
  const auto balanced = [](const Heaps::Position& heaps) { return (heaps[0] ^ heaps[1] ^ heaps[2]) == 0; };
  Analyzer<Heaps, Heaps::Hash> analyzer;
  for (int digits = 0777; digits >= 0; --digits) {
    const Heaps::Position heaps{digits / 64, digits / 8 % 8, digits % 8};
    ASSERT_EQ(analyzer.losing_position(heaps), balanced(heaps)) << digits;
    if (balanced(heaps)) continue;
    const auto move = analyzer.winning_move(heaps).value();
    EXPECT_TRUE(balanced(move)) << digits;
    EXPECT_EQ(std::ranges::count(Heaps::move(heaps), move), 1) << digits;
  }
}

/// A game written out as its moves, which are returned by reference. A position that is not listed throws.
struct Drawn {
  using Position = std::string;
  std::map<Position, std::vector<Position>> moves;

  const std::vector<Position>& move(const Position& from) const { return moves.at(from); }
  static bool win(const Position& position) { return position == "won"; }
};

TEST(GameAnalyzer, AWonPositionEndsTheGameWhateverMovesItHas) {
  Analyzer analyzer(Drawn{{{"start", {"won"}}, {"won", {"stuck"}}, {"stuck", {}}}});
  EXPECT_EQ(analyzer.winning_move("won"), std::nullopt);
  EXPECT_EQ(analyzer.winning_move("start"), "won");
}

TEST(GameAnalyzer, APlayerWhoCannotMoveHasLost) {
  Analyzer analyzer(Drawn{{{"start", {"stuck"}}, {"stuck", {}}}});
  EXPECT_TRUE(analyzer.losing_position("stuck"));
  EXPECT_FALSE(analyzer.losing_position("start"));
}

TEST(GameAnalyzer, RefusesAGameThatGoesRoundInCircles) {
  Analyzer analyzer(Drawn{{{"here", {"there"}}, {"there", {"here"}}, {"aside", {"won"}}}});
  EXPECT_THROW(analyzer.winning_move("here"), std::domain_error);
  EXPECT_THROW(analyzer.losing_position("there"), std::domain_error);
  EXPECT_EQ(analyzer.winning_move("aside"), "won");
}

TEST(GameAnalyzer, KeepsNoHalfAnswerWhenTheGameThrows) {
  Analyzer analyzer(Drawn{{{"start", {"unlisted"}}}});
  EXPECT_THROW(analyzer.winning_move("start"), std::out_of_range);
  EXPECT_THROW(analyzer.winning_move("start"), std::out_of_range);
}

struct CountedSticks : Sticks {
  int* calls;
  auto move(int pile) const {
    ++*calls;
    return Sticks::move(pile);
  }
};

TEST(GameAnalyzer, WorksEachPositionOutOnce) {
  int calls = 0;
  Analyzer analyzer(CountedSticks{{}, &calls});
  for (int pile = 41; pile >= 1; --pile) analyzer.winning_move(pile);
  EXPECT_EQ(calls, 40);
}

struct WithoutWin {
  using Position = int;
  static std::vector<int> move(int);
};
struct WithOtherMoves : PileGame {
  static std::vector<std::string> move(int);
};
static_assert(!Game<WithoutWin> && !Game<WithOtherMoves> && !Game<PileGame>);

}  // namespace
}  // namespace viva::games
