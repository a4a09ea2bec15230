#include "marking/judge/reply_match.hpp"

#include <gtest/gtest.h>

#include "base/text/strings.hpp"
#include "marking/wording/wording.hpp"
#include "reporting/evidence/excerpts.hpp"
#include "reporting/terminal/feedback.hpp"
#include "support/generators.hpp"

namespace viva {
namespace {

using namespace std::string_literals;

std::optional<Difference> compare(const std::string& expected, const std::string& reply,
                                  const Comparison& comparison = {}) {
  return compare_reply(parse_transcript(expected).at(0).reply, reply, comparison);
}

bool matches(const std::string& expected, const std::string& reply, Match match = Match::layout) {
  return !compare(expected, reply, {match});
}

TEST(Match, LayoutForgivesTrailingSpaceButNotIndentation) {
  for (const char* reply : {"# \n", "#\n\n", "#", "#\r\n"}) EXPECT_TRUE(matches("#\n", reply)) << reply;
  for (const char* reply : {" #\n", "\n#\n", ""}) EXPECT_FALSE(matches("#\n", reply)) << reply;
}

TEST(Match, ExactForgivesNothingAndShowsTwoDifferentTexts) {
  EXPECT_TRUE(matches("#\n", "#\n", Match::exact));
  for (const char* reply : {"# \n", "#\n\n", "#", " #\n", "#\r\n", "\x1B[1m#\n"}) {
    const auto difference = compare("#\n", reply, {Match::exact});
    ASSERT_TRUE(difference) << reply;
    const std::string shown = painted(compared_lines(*difference));
    EXPECT_NE(trim(split(shown, '\n')[0].substr(14)), trim_end(split(shown, '\n')[1].substr(14))) << shown;
  }
}

TEST(Match, TextForgivesSpacingButNotAMissingSpace) {
  EXPECT_TRUE(matches("a b\nc", "\n  a \t b\n\n\nc\n", Match::text));
  EXPECT_FALSE(matches("1 2", "12", Match::text));
  EXPECT_FALSE(matches("a b", "a\nb", Match::text));
  EXPECT_FALSE(matches("a", "A", Match::text));
}

TEST(Match, WordsForgivesCaseAndPunctuationButNotSignsOrDecimalPoints) {
  EXPECT_TRUE(matches("Don't stop, Émile!", "DONT STOP éMILE\n---", Match::words));
  EXPECT_TRUE(matches("Take (1-3): 5.", "take 1 - 3 5", Match::words));
  for (const char* reply : {"total 3.5", "total -35", "total -3 5", "total - 3.5"})
    EXPECT_FALSE(matches("Total: -3.5", reply, Match::words)) << reply;
  EXPECT_FALSE(matches("-$5", "$5", Match::words));
  EXPECT_FALSE(matches(".5", "5", Match::words));
}

TEST(Match, AReplyMustMatchAsAWhole) {
  for (const Match match : {Match::layout, Match::text, Match::words}) {
    for (const char* reply : {"164", "-4", "4.5", "4\nNone"}) EXPECT_FALSE(matches("4", reply, match)) << reply;
    EXPECT_FALSE(matches("{{.*}} 4", "total 164", match));
  }
}

TEST(Match, NamesAnInvisibleCharacterAndItsColumn) {
  EXPECT_EQ(describe(*compare("b\n", "b\0\n"s)),
            "At line 1, column 2 of the reply there is a NUL character (U+0000) where the line should end.");
  EXPECT_EQ(describe(*compare("b\n", "b\u00A0\n")),
            "At line 1, column 2 of the reply there is a no-break space (U+00A0) where the line should end.");
  EXPECT_EQ(describe(*compare("cat", "c\u0430t")),
            "At line 1, column 2 of the reply there is '\u0430' (U+0430) where 'a' should be.");
}

TEST(Match, NamesAWholeWordOrNumber) {
  EXPECT_EQ(describe(*compare("x\n1 stick left", "x\n1 sticks left")),
            "At line 2, column 8 of the reply there is 'sticks' where 'stick' should be.");
  EXPECT_EQ(describe(*compare("Sum: 12", "Sum: 13")),
            "At line 1, column 7 of the reply there is '13' where '12' should be.");
}

TEST(Match, ColourAndCursorCodesAreIgnored) {
  EXPECT_TRUE(matches("Hi", "\x1B[2J\x1B[H\x1B]0;title\a\x1B[31mHi \x1B(B\x1B[0m"));
}

TEST(Match, DotsStandForAnyLines) {
  EXPECT_TRUE(matches("...\nb\n...\nd", "a\nb\nb\nc\nd\n"));
  EXPECT_TRUE(matches("...\nb\n...", "b"));
  EXPECT_FALSE(matches("...\nb", "b\nc"));
  EXPECT_EQ(compare("...\nThere are 7 left\n...", "Hello\nThere are 8 left\nBye")->actual, "There are 8 left");
}

TEST(Match, AWildcardWorksAtEveryLevel) {
  for (const Match match : {Match::exact, Match::layout, Match::text, Match::words}) {
    EXPECT_TRUE(matches(R"(At {{\d+:\d+}} it is {{hot|cold}}.)", "At 10:30 it is cold.", match));
    EXPECT_TRUE(matches("Name: {{.*}}", "Name: ", match));
    EXPECT_FALSE(matches("Name: {{.+}}", "Name: ", match));
    EXPECT_FALSE(matches(R"(n={{\d}})", "n=12", match));
  }
  EXPECT_TRUE(matches(R"(You have {{\d+}} points!)", "you have: 12, points", Match::words));
}

TEST(Match, NumbersWithinToleranceKeepTheirSign) {
  const Comparison near{.tolerance = Tolerance{0.1}};
  for (const char* reply : {"-5.45", "-5.6", "-5.500", "-55e-1"}) EXPECT_FALSE(compare("-5.5", reply, near)) << reply;
  for (const char* reply : {"5.5", "nan", "inf", "-5.61", "-5.5 1", "-1e999"})
    EXPECT_TRUE(compare("-5.5", reply, near)) << reply;
  EXPECT_FALSE(compare("{{.*}} 5.5 {{.*}}", "a 1 b 5.45 c 2 d", near));
  const Comparison share{.tolerance = Tolerance{.share = 0.01}};
  EXPECT_FALSE(compare("200", "198", share));
  EXPECT_TRUE(compare("200", "197", share));
}

TEST(MatchProperty, EachLevelAcceptsWhatAStricterOneDoes) {
  EXPECT_TRUE(rc::check([] {
    const std::string expected = *test::awkward_output();
    const std::string reply = *rc::gen::oneOf(rc::gen::just(expected), rc::gen::just(expected + " \n"),
                                              rc::gen::just(replace_all(expected, " ", "  ")), test::awkward_output());
    bool accepted = expected == reply;
    RC_ASSERT(!compare_reply(literal_pattern(expected), reply, {Match::exact}) == accepted);
    for (const Match match : {Match::layout, Match::text, Match::words}) {
      const bool matched = !compare_reply(literal_pattern(expected), reply, {match});
      RC_ASSERT(matched || !accepted);
      accepted = matched;
    }
  }));
}

TEST(MatchProperty, DifferentTextsNeverLookTheSameAndShowNoControlCode) {
  EXPECT_TRUE(rc::check([] {
    const std::string start = *test::awkward_output();
    const auto difference =
        compare_reply(literal_pattern(start + *test::awkward_output()), start + *test::awkward_output(),
                      {*rc::gen::element(Match::exact, Match::layout, Match::text, Match::words)});
    RC_PRE(difference.has_value());
    const std::string shown = painted(compared_lines(*difference));
    const auto lines = split(shown, '\n');
    RC_ASSERT(trim_end(lines[0].substr(14)) != trim_end(lines[1].substr(14)));
    RC_ASSERT((shown + describe(*difference)).find_first_of("\x1B\r\t\xFF\0"s) == std::string::npos);
  }));
}

TEST(Match, ComposedAndDecomposedAccentsAreEqual) {
  for (const Match match : {Match::exact, Match::layout, Match::text, Match::words}) {
    EXPECT_TRUE(matches("caf\u00E9", "cafe\u0301", match));
    EXPECT_TRUE(matches("u\u0308ber {{\\d}} {{n\u0303|x}}", "\u00FCber 1 \u00F1", match));
    EXPECT_TRUE(matches("...\n\uD55C", "\xFF\n\u1112\u1161\u11AB", match));
    EXPECT_FALSE(matches("caf\u00E9", "cafe\u0300", match));
    EXPECT_FALSE(matches("caf\u00E9", "cafe", match));
  }
}

TEST(Match, AnAmountOfMoneyKeepsItsSign) {
  for (const Match match : {Match::layout, Match::words}) {
    const Comparison near{match, Tolerance{0.01}};
    for (const auto& [expected, reply] : {std::pair{"-$7.50", "-$7.499"},
                                          {"-$7.50", "$-7.50"},
                                          {"$0.00", "-$0.00"},
                                          {"R7.50", "R7.501"},
                                          {"R-7.50", "R-7.499"},
                                          {"is67", "is67.0"}})
      EXPECT_FALSE(compare(expected, reply, near)) << reply;
    for (const std::string debt :
         {"-$7.50", "-₪7.50", "-R7.50", "R-7.50", "-Rs.7.50", "-R7", "-USD7.50", "-EUR 7.50"}) {
      EXPECT_TRUE(compare(debt, replace_all(debt, "-", ""), near)) << debt;
      EXPECT_FALSE(matches(debt, replace_all(debt, "-", ""), match)) << debt;
    }
  }
}

}  // namespace
}  // namespace viva
