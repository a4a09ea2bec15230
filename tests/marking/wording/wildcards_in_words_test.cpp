#include <gmock/gmock.h>

#include "marking/wording/wording.hpp"
#include "reporting/terminal/feedback.hpp"
#include "support/in_memory.hpp"

namespace viva::test {
namespace {

TEST(WildcardsInWords, ReadPlainly) {
  for (const auto& [regex, words] : std::vector<std::pair<std::string, std::string>>{
           {".*", "⟨any text⟩"},
           {R"(-?\d+)", "⟨a whole number⟩"},
           {R"(\d+(\.\d+)?)", "⟨a number⟩"},
           {R"(\$\d+\.\d\d)", "$⟨a number with 2 decimals⟩"},
           {R"(\d{2}:\d{1,2})", "⟨2 digits⟩:⟨1 to 2 digits⟩"},
           {"(?i)yes|no", "⟨'yes' or 'no'⟩"},
           {"sticks?", "stick⟨perhaps 's'⟩"},
           {"[1-6]", "⟨one of 1 to 6⟩"},
           {"[A-Za-z]+", "⟨one or more letters⟩"},
           {"[^,]*", "⟨any number of characters other than ','⟩"},
           {R"(\x{41}\b)", "A"},
           {R"([[:punct:]]\p{Greek})", "⟨text in the form that the task gives⟩"}})
    EXPECT_EQ(wildcard_in_words(regex), words) << regex;
}

std::string explanation_of_a_reply(const std::string& expected, const std::string& reply) {
  return explanation(
      {.verdict = verdict_on_case("steps: [expect: '" + expected + "']", [&](Console& out) { out.say(reply); })});
}

TEST(WildcardsInWords, TakeThePlaceOfTheExpressionInFeedback) {
  EXPECT_THAT(explanation_of_a_reply(R"(Got {{\d+}} of {{\d+}} pies)", "Got 3 of many pies"),
              testing::HasSubstr("does not have the expected form.\n"
                                 "    expected  Got ⟨a whole number⟩ of ⟨a whole number⟩ pies\n"));
  EXPECT_THAT(explanation_of_a_reply(R"(Got {{\d+}} pies)", "Got 3 buns"),
              testing::HasSubstr("'buns' where 'pies' should be"));
  EXPECT_THAT(explanation_of_a_reply(R"(\{{1, 2}})", "none"), testing::HasSubstr("expected  {{1, 2}}\n"));
  EXPECT_EQ(verdict_on({.kind = FindingKind::construct_missing, .names = {R"(class {{\w+}})"}}).message,
            "Your code must use 'class ⟨one or more letters or digits⟩', and does not.");
}

}  // namespace
}  // namespace viva::test
