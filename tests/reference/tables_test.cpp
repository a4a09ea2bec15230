#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

std::string table(const std::string& game, const std::string& last_pile) {
  return run({VIVA_GAME_TABLE, game, last_pile}).out;
}

TEST(GameTable, PrintsTheWinningMoveFromEachPile) {
  EXPECT_EQ(table("sticks", "6"), "1 -> undefined\n2 -> 1\n3 -> 1\n4 -> 1\n5 -> undefined\n6 -> 5\n");
}

TEST(GameTable, StopsAtTwentyUnlessTold) {
  const Finished finished = run({VIVA_GAME_TABLE, "nim"});
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.out, testing::EndsWith("\n19 -> 15\n20 -> 15\n"));
}

TEST(GameTable, RefusesWhatItCannotPrint) {
  const std::vector<std::vector<std::string>> mistakes{
      {}, {"chess"}, {"nim", "0"}, {"nim", "-3"}, {"nim", "12x"}, {"nim", ""}, {"nim", "100001"}, {"nim", "5", "6"}};
  for (auto command : mistakes) {
    command.insert(command.begin(), VIVA_GAME_TABLE);
    const Finished finished = run(command);
    EXPECT_EQ(finished.status, 2) << command.back();
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, testing::StartsWith("usage: game-table"));
  }
}

TEST(GameTable, AgreesWithTheModelSolutionInJavaScript) {
  EXPECT_EQ(run({"node", project_path("reference/pebbles/solution/lab19/nim.js")}).out,
            "Pebbles, inherited\n" + table("pebbles", "20") + "\nNim, inherited\n" + table("nim", "20") +
                "\nPebbles, memoised\n" + table("pebbles", "100") + "\nNim, memoised\n" + table("nim", "100") + "\n");
}

}  // namespace
}  // namespace viva::test
