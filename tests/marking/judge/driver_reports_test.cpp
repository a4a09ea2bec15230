#include "marking/judge/driver_reports.hpp"

#include <gmock/gmock.h>

#include "marking/judge/test_results.hpp"
#include "marking/wording/wording.hpp"
#include "reading/lab/lab_reader.hpp"

namespace viva::test {
namespace {

Transcript run_with(const std::string& report) {
  return {.turns = {{}}, .ending = Exited{}, .files = {{driver_report, report}}};
}

/// `keys` follow `returns:` in a case, and `value` is as a driver writes it.
Finding judged(const std::string& keys, const std::string& value, std::string_view opening = "") {
  const Lab lab =
      parse_lab(std::string(opening) + "viva: 1\ncases: [{name: a, call: f(), returns: " + keys + "}]", "lab.yaml");
  return judge_call(*lab.cases.at(0).as<Call>(), run_with("[\"calling\"]\n[\"returned\"," + value + "]"));
}

std::string scalar(const std::string& kind, const std::string& text) { return "[\"" + kind + "\",\"" + text + "\"]"; }
std::string number(const std::string& text) { return scalar("number", text); }
std::string holding(const std::string& kind, const std::string& items) { return "[\"" + kind + "\"," + items + "]"; }
bool is_taken_for(const std::string& keys, const std::string& value) { return judged(keys, value).is_pass(); }

TEST(ReturnedValue, IsComparedAsANumberOnlyIfItIsOne) {
  EXPECT_TRUE(is_taken_for("6", number("6.0")));
  EXPECT_TRUE(is_taken_for("0.3", number("0.30000000000000004")));
  EXPECT_TRUE(is_taken_for("10000000", number("1.0E7")));
  EXPECT_TRUE(is_taken_for("3.14, tolerance: 0.01", number("3.14159")));
  EXPECT_TRUE(is_taken_for("inf", number("Infinity")));
  EXPECT_FALSE(is_taken_for("3.14", number("3.14159")));
  EXPECT_FALSE(is_taken_for("6", scalar("text", "6")));
  EXPECT_FALSE(is_taken_for("'6'", number("6")));
  EXPECT_FALSE(is_taken_for("10000001", number("10000000.0")));
  EXPECT_FALSE(is_taken_for("12345678901234567890", number("12345678901234567891")));
  EXPECT_FALSE(is_taken_for("12345678901234567890, tolerance: 0.01", number("12345678901234567891")));
  EXPECT_FALSE(is_taken_for("1", number("nan")));
}

TEST(ReturnedValue, MayBeANumberForATruthOnlyInC) {
  EXPECT_TRUE(is_taken_for("true", scalar("c-number", "7")));
  EXPECT_TRUE(is_taken_for("False", scalar("c-number", "0")));
  EXPECT_TRUE(is_taken_for("1", scalar("c-truth", "true")));
  EXPECT_FALSE(is_taken_for("true", scalar("c-number", "0")));
  EXPECT_FALSE(is_taken_for("true", number("1")));
  EXPECT_FALSE(is_taken_for("2", scalar("c-truth", "true")));
}

TEST(ReturnedValue, KeepsTheOrderOfAListButNotOfAMapOrASet) {
  const std::string one_two = number("1") + "," + number("2");
  const std::string two_one = number("2") + "," + number("1");
  EXPECT_TRUE(is_taken_for("{2: 1, 1: 2}", holding("map", one_two + "," + two_one)));
  EXPECT_TRUE(is_taken_for("[1, 2]", holding("set", two_one)));
  EXPECT_EQ(outcome_of(judged("[2, 1]", holding("set", one_two))), Outcome::review);
  EXPECT_FALSE(is_taken_for("[1, 2]", holding("list", two_one)));
  EXPECT_FALSE(is_taken_for("[1, 2]", holding("list", holding("list", one_two))));
  EXPECT_FALSE(is_taken_for("[a, b]", holding("list", scalar("text", "a, b"))));
  EXPECT_FALSE(is_taken_for("[]", holding("list", scalar("text", ""))));
  EXPECT_FALSE(is_taken_for("ab", scalar("text", "ab ")));
}

TEST(ReturnedValue, IsNamedWithBothKindsWhereTheyDiffer) {
  Finding finding = judged("[1]", holding("list", scalar("text", "1")));
  finding.call = "f()";
  EXPECT_EQ(word(finding), R"(What f() returned holds the text "1" at [0]. It should hold the number 1 there.)");
}

TEST(ReturnedValue, InAPackOfTheFirstFormatGoesByHowItReads) {
  EXPECT_TRUE(judged("7", scalar("text", "7"), packed_lab_mark).is_pass());
  EXPECT_TRUE(judged("'[1, 2.5]'", holding("list", number("1.0") + "," + number("2.5")), packed_lab_mark).is_pass());
  EXPECT_TRUE(judged("'[a, b]'", holding("list", scalar("text", "a, b")), packed_lab_mark).is_pass());
  EXPECT_FALSE(judged("'[1, 2]'", holding("list", number("1")), packed_lab_mark).is_pass());
}

TEST(TestResults, TakeNoGoodNewsWithoutItsToken) {
  const std::string listing = R"(["listed","a","a"]
["listed","b","b"]
["started","a"]
)";
  TestResults forged("111111222222333333");
  forged.add(run_with(listing + R"(["passed","a","111111"]
["started","b"]
["passed","b","111111"]
["disabled","b"]
["done","2","111111"])"));
  EXPECT_FALSE(forged.are_complete());
  EXPECT_EQ(forged.tests().at(1).finding.value_or(Finding{}).kind, FindingKind::never_returned);

  TestResults trimmed("111111222222333333");
  trimmed.add(run_with(R"(["listed","a","a"]
["passed","a","111111"]
["done","2","222222"])"));
  EXPECT_EQ(trimmed.obstacle().value_or(Finding{}).kind, FindingKind::tests_tampered_with);
}

}  // namespace
}  // namespace viva::test
