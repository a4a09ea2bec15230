#include "base/text/strings.hpp"

#include <gtest/gtest.h>

namespace viva {
namespace {

TEST(Spelling, OffersTheNearestCandidate) {
  const std::vector<std::string> keys{"points", "transcript", "tags", "hint"};
  EXPECT_EQ(nearest_spelling("ponits", keys), "points");
  EXPECT_EQ(nearest_spelling("Transcipt", keys), "transcript");
  EXPECT_EQ(nearest_spelling("tag", keys), "tags");
  EXPECT_EQ(suggestion("weight", keys), "Choose from: points, transcript, tags, hint.");
}

TEST(Strings, LastLineSkipsBlankOnes) {
  EXPECT_EQ(last_line("one\n  two: \n\n"), "two:");
  EXPECT_EQ(last_line("only"), "only");
  EXPECT_EQ(last_line(" \n"), "");
}

}  // namespace
}  // namespace viva
