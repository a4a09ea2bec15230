#include <gtest/gtest.h>

#include <string>

#include "marking/judge/reply_match.hpp"
#include "support/checking.hpp"
#include "support/in_memory.hpp"

namespace viva::test {
namespace {

bool is_near(const std::string& expected, const std::string& actual, std::optional<Tolerance> tolerance) {
  return is_within_tolerance(read_number(expected).value(), read_number(actual).value(), tolerance);
}

TEST(Closeness, WholeNumbersOfAnySizeAreComparedExactly) {
  const std::string huge(400, '9');
  for (const auto tolerance : {std::optional<Tolerance>(), std::optional(Tolerance{0.001})}) {
    EXPECT_FALSE(is_near("12157665459056928801", "12157665459056928768", tolerance));
    EXPECT_FALSE(is_near("12157665459056928801", "12157665459056928768.0", tolerance));
    EXPECT_FALSE(is_near(huge, huge.substr(1) + "8", tolerance));
    EXPECT_FALSE(is_near(huge, "-" + huge, tolerance));
    EXPECT_TRUE(is_near(huge, "0" + huge, tolerance));
    EXPECT_TRUE(is_near("0", "-0", tolerance));
  }
  EXPECT_TRUE(is_near(huge, "1" + std::string(400, '0'), Tolerance{1}));
  EXPECT_TRUE(is_near("-1", "1", Tolerance{2}));
  EXPECT_TRUE(is_near("12157665459056928801", "12157665459056928768", Tolerance{.share = 0.01}));
}

TEST(Closeness, EveryKindOfStepTellsLargeWholeNumbersApart) {
  const auto prints = [](Console& console) { console.say("is 9007199254740992"); };
  for (const std::string step : {"mentions: #", "numbers: [#]", "says: '#'", "says: is #", "expect: is #"}) {
    const auto with = [&](const std::string& number) {
      return brief(verdict_on_case(
          "tolerance: 0.1\nsteps: [" + step.substr(0, step.find('#')) + number + step.substr(step.find('#') + 1) + "]",
          prints));
    };
    EXPECT_EQ(with("9007199254740992"), "pass") << step;
    EXPECT_EQ(with("9007199254740993"), "fail wrong-output") << step;
  }
}

TEST(Closeness, AShareTakesZeroForRoundingNoiseButNotForASmallQuantity) {
  const Tolerance share{.share = 0.01};
  EXPECT_TRUE(is_near("1.2246467991473532e-16", "0.000000000", share));
  EXPECT_TRUE(is_near("0", "6.12323e-17", share));
  EXPECT_FALSE(is_near("1.602176634e-19", "0", share));
  EXPECT_FALSE(is_near("5e-15", "0", share));
}

TEST(Closeness, EitherOfTwoValuesIsEnough) {
  const auto outcome = [](const std::string& expected, const std::string& printed) {
    return brief(verdict_on_case("tolerance: [0.001, 1%]\nsteps: [expect: '" + expected + "']",
                                 [&](Console& console) { console.say(printed); }));
  };
  EXPECT_EQ(outcome("0", "0.001"), "pass");
  EXPECT_EQ(outcome("500", "505"), "pass");
  EXPECT_EQ(outcome("0.5", "0.51"), "fail wrong-output");
  EXPECT_ANY_THROW(lab_from("tolerance: [1%, 2%]\ncases: [{name: a, builds: true}]\n"));
}

}  // namespace
}  // namespace viva::test
