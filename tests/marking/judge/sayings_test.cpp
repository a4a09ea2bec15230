#include <gmock/gmock.h>

#include "support/checking.hpp"
#include "support/in_memory.hpp"

namespace viva::test {
namespace {

Verdict verdict_on_saying(const std::string& steps, const std::string& reply) {
  return verdict_on_case("steps: [" + steps + "]", [&](Console& console) { console.say(reply); });
}

struct SaidReply {
  const char* steps;
  const char* reply;
  Outcome outcome;
};

void expect_outcomes(std::initializer_list<SaidReply> rows) {
  for (const auto& [steps, reply, outcome] : rows)
    EXPECT_EQ(verdict_on_saying(steps, reply).outcome, outcome) << steps << " in " << reply;
}

TEST(Sayings, SaysFindsWholeWordsInAnyCase) {
  using enum Outcome;
  expect_outcomes({{"says: [not enough, insufficient]", "Sorry: NOT  enough!", pass},
                   {"says: [not enough, insufficient]", "\x1B[31mInsufficient\x1B[0m funds", pass},
                   {"says: [not enough, insufficient]", "enough, or not", fail},
                   {"says: win", "winner", fail},
                   {"says: alice", "Alice's turn", pass},
                   {"says: ÉTÉ", "un été", pass},
                   {"says: 不足", "您的余额不足。", pass},
                   {"says: '#'", "a # b", pass},
                   {"says: '#'", "a b", fail},
                   {"says: 3 left", "3.0 left", pass},
                   {"says: 3 left", "13 left", fail},
                   {"says: [none, 1000]", "1,000", pass},
                   {"says: 40", "P40", review},
                   {"says: a, says: b", "a", fail}});
}

TEST(Sayings, NeverSaysFailsOnlyWhatIsSure) {
  using enum Outcome;
  expect_outcomes({{"never-says: [nan, 8]", "Mean: -NaN", fail},
                   {"never-says: [nan, 8]", "8.00", fail},
                   {"never-says: [nan, 8]", "banana 18 -8 8.5", pass},
                   {"never-says: you win", "You, win", fail},
                   {"never-says: you win", "Thank you. Win or lose", pass},
                   {"never-says: 1", "1,000", review},
                   {"never-says: 1", "1,000 and 1", fail}});
}

TEST(Sayings, NumbersComeInOrderWithOthersBetween) {
  using enum Outcome;
  expect_outcomes({{"numbers: [1, 45.5, 2, 91]", "n | 7 kg\n1 | 45.50\n2 | 91.00", pass},
                   {"numbers: [1, 45.5, 2, 91]", "45.5 1 91 2", fail},
                   {"numbers: [2, 2]", "2", fail},
                   {"numbers: [999, 1000, 1234567.5, 3]", "999 1,000 $1,234,567.50 3", pass},
                   {"numbers: [100, 200, 300]", "100,200,300", pass},
                   {"numbers: [1, 1000]", "1,000", fail},
                   {"numbers: [1, -5]", "1 5", fail},
                   {"numbers: [1, 40]", "1 P40", review}});
  EXPECT_TRUE(verdict_on_case("steps: [numbers: [0.333, 1]]\ntolerance: 0.01", [](Console& console) {
                console.say("0.33 1");
              }).is_pass());
}

TEST(Sayings, ADoubtHidesNoLaterFault) {
  EXPECT_EQ(verdict_on_saying("numbers: 40, says: total", "P40").kind, FindingKind::not_said);
}

TEST(Sayings, TheirMessagesSayWhatWasExpected) {
  EXPECT_EQ(verdict_on_saying("says: [not enough, '{poor}']", "ok").message,
            "Your program's reply here should say 'not enough' or '{poor}', and does not.");
  EXPECT_EQ(verdict_on_saying("never-says: [inf, nan]", "nan").message,
            "Your program's reply here says 'nan', and must not.");
  EXPECT_EQ(
      verdict_on_saying("numbers: [1, 45.5, 2, 91]", "1 45 2 91").message,
      "Your program's reply here should show the numbers 1, 45.5, 2, 91, in this order. 45.5 is missing after 1.");
}

TEST(Sayings, BadOnesAreRefusedAtTheirLine) {
  for (const char* step : {"says: []", "never-says: ''", "numbers: [1, two]", "says: '{{\\d+}}'", "says: {a: b}"}) {
    EXPECT_THAT([&] { lab_from(std::string("cases:\n- name: a\n  steps:\n  - ") + step); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("lab.yaml:5")))
        << step;
  }
}

}  // namespace
}  // namespace viva::test
