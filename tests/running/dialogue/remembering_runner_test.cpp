#include "running/dialogue/remembering_runner.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "running/dialogue/play.hpp"
#include "support/in_memory.hpp"

namespace viva::test {
namespace {

/// Adds up its inputs, hangs on 13 and ends on 0.
void adds_up(Console& console) {
  int sum = console.draw(1000);
  while (const int number = console.ask_number("Sum " + std::to_string(sum) + "? ")) {
    if (number == 13) Console::end(Exceeded{Resource::cpu});
    sum += number;
  }
}

Dialogue typing(const std::vector<int>& inputs, std::uint32_t seed = 1) {
  Dialogue dialogue{.run = {.circumstances = {seed}}, .script = Script(1)};
  for (const int input : inputs) dialogue.script.push_back({Send{std::to_string(input)}});
  return dialogue;
}

class Remembering : public testing::Test {
 protected:
  InMemoryRunner real{adds_up};
  Replies replies;
  RememberingRunner runner{real, replies};
};

TEST_F(Remembering, ALongDialogueServesItsBeginningsAndAHangIsSatOutTwice) {
  for (const auto& inputs : std::vector<std::vector<int>>{{1, 2, 13}, {1, 2, 13, 4}, {1, 2, 13}, {1}, {}})
    play(runner, typing(inputs));
  EXPECT_EQ(real.launches, 2U);
  EXPECT_TRUE(is_success(play(runner, typing({1, 2, 0})).ending));
  EXPECT_EQ(real.launches, 3U);
}

TEST_F(Remembering, OtherSettingsTheRealClockAndOutputFilesTakeARealRun) {
  Dialogue dated = typing({1});
  dated.run.circumstances.clock = Circumstances::Clock::real;
  Dialogue writing = typing({1});
  writing.run.outputs = {"out.txt"};
  for (const Dialogue& each : {typing({1}), typing({1}, 2), dated, dated, writing, writing}) play(runner, each);
  EXPECT_EQ(real.launches, 6U);
}

TEST_F(Remembering, GivesWhatThePlainRunnerGives) {
  InMemoryRunner plain(adds_up);
  EXPECT_TRUE(rc::check([&] {
    const auto inputs =
        *rc::gen::scale(0.08, rc::gen::container<std::vector<int>>(rc::gen::element(1, 2, 1, 2, 13, 0)));
    const Dialogue dialogue = typing(inputs, *rc::gen::element(1U, 2U));
    RC_ASSERT(play(runner, dialogue) == play(plain, dialogue));
  }));
  EXPECT_LT(real.launches, plain.launches / 2);
}

}  // namespace
}  // namespace viva::test
