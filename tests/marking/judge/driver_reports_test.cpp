#include <gtest/gtest.h>

#include <algorithm>

#include "marking/judge/judge.hpp"
#include "marking/wording/wording.hpp"

namespace viva::test {
namespace {

/// In `value`, # and ? stand for the marks of a number and of one that may be a truth.
bool is_taken_for(const std::string& expected, std::string value, std::optional<Tolerance> tolerance = {}) {
  std::ranges::replace(value, '#', number_mark);
  std::ranges::replace(value, '?', truth_mark);
  const Transcript transcript{.turns = {{}}, .ending = Exited{}, .files = {{driver_report, "value\n" + value}}};
  return judge_call({.returns = expected, .tolerance = tolerance}, transcript).is_pass();
}

TEST(ReturnedValue, IsComparedAsANumberOnlyIfItIsOne) {
  EXPECT_TRUE(is_taken_for("6", "#6.0"));
  EXPECT_TRUE(is_taken_for("0.3", "#0.30000000000000004"));
  EXPECT_TRUE(is_taken_for("10000000", "#1.0E7"));
  EXPECT_TRUE(is_taken_for("3.14", "#3.14159", Tolerance{0.01}));
  EXPECT_FALSE(is_taken_for("3.14", "#3.14159"));
  EXPECT_FALSE(is_taken_for("2.50", "2.5"));
  EXPECT_FALSE(is_taken_for("10000001", "#10000000.0"));
  EXPECT_FALSE(is_taken_for("12345678901234567890", "#12345678901234567891"));
  EXPECT_FALSE(is_taken_for("12345678901234567890", "#12345678901234567891", Tolerance{0.01}));
  EXPECT_FALSE(is_taken_for("1", "#nan"));
}

TEST(ReturnedValue, MayBeANumberForATruthOnlyInC) {
  EXPECT_TRUE(is_taken_for("true", "?7"));
  EXPECT_TRUE(is_taken_for("False", "?0"));
  EXPECT_TRUE(is_taken_for("1", "?true"));
  EXPECT_FALSE(is_taken_for("true", "?0"));
  EXPECT_FALSE(is_taken_for("true", "#1"));
  EXPECT_FALSE(is_taken_for("2", "?true"));
}

TEST(ReturnedValue, KeepsTheOrderOfAListButNotOfAMap) {
  EXPECT_TRUE(is_taken_for("[[1, 2], []]", "[[#1.0, #2], []]"));
  EXPECT_TRUE(is_taken_for("{b: 2, a: [1, 3]}", "{a: [#1, #3], b: #2}"));
  EXPECT_FALSE(is_taken_for("[1, 2]", "[#2, #1]"));
  EXPECT_FALSE(is_taken_for("[1, 2]", "[[#1, #2]]"));
  EXPECT_FALSE(is_taken_for("[a, b]", "[a,  b]"));
  EXPECT_FALSE(is_taken_for("ab", "ab "));
}

TEST(ReturnedValue, IsQuotedWhereItsEndsCannotBeSeen) {
  EXPECT_EQ(word({.kind = FindingKind::wrong_value, .expected = "", .actual = "a ", .call = "f()"}),
            R"(f() returned "a ". It should return "".)");
}

}  // namespace
}  // namespace viva::test
