#include "base/text/pattern.hpp"

#include <gtest/gtest.h>

#include "base/text/strings.hpp"

namespace viva {
namespace {

TEST(Transcript, SplitsAtTypedInput) {
  const auto turns = parse_transcript("Hi\nPile: <<10>>  \n<<>>\nBye\n");
  ASSERT_EQ(turns.size(), 3U);
  EXPECT_EQ(turns[0].reply, literal_pattern("Hi\nPile: "));
  EXPECT_EQ(turns[0].input, "10");
  EXPECT_EQ(turns[1].input, "");
  EXPECT_EQ(turns[2].reply, literal_pattern("Bye\n"));
  EXPECT_EQ(turns[2].input, std::nullopt);
}

TEST(Transcript, EachMarkerHasAnEscape) {
  const auto turns = parse_transcript("\\...\n\\{{a}} and \\<<b>>\nC:\\dir <<x>> stays\nWait...");
  ASSERT_EQ(turns.size(), 1U);
  EXPECT_EQ(turns[0].reply, literal_pattern("...\n{{a}} and <<b>>\nC:\\dir <<x>> stays\nWait..."));
}

TEST(Transcript, ABackslashCanStandBeforeAMarker) {
  const auto turns = parse_transcript("C:\\\\<<dir>>");
  EXPECT_EQ(turns[0].reply, literal_pattern("C:\\"));
  EXPECT_EQ(turns[0].input, "dir");
}

TEST(Transcript, BracesNextToAWildcardGoToTheRightSide) {
  const auto pieces = parse_transcript(R"({{\d{2}}} {{.}}})")[0].reply.lines[0].pieces;
  const std::vector<Pattern::Piece> expected{{R"(\d{2})", true}, {" ", false}, {".", true}, {"}", false}};
  EXPECT_EQ(pieces, expected);
}

TEST(Transcript, ABadWildcardNamesItsLine) {
  for (const char* text : {"a\n{{(}}", "a\nb {{ c"}) {
    try {
      parse_transcript(text);
      ADD_FAILURE() << text;
    } catch (const PatternError& error) {
      EXPECT_EQ(error.line(), 1U);
    }
  }
}

TEST(LineDiff, ShowsOnlyWhatChanged) {
  const std::vector<ChangedLine> expected{{false, "b"}, {true, "B"}, {true, "d"}};
  EXPECT_EQ(changed_lines("a\nb\nc\n", "a\nB\nc\nd\n"), expected);
}

}  // namespace
}  // namespace viva
