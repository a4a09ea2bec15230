#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <string>

#include "marking/examine/examination.hpp"
#include "running/dialogue/runner_pool.hpp"
#include "support/checking.hpp"
#include "support/in_memory.hpp"

namespace viva::test {
namespace {

using namespace std::chrono_literals;
using Pace = Circumstances::Pace;
using testing::HasSubstr;

std::string doubling_cases(int count) {
  std::string cases = "cases:\n";
  for (int i = 1; i <= count; ++i)
    cases += "- {name: c" + std::to_string(i) + ", steps: [send: " + std::to_string(i + 10) +
             ", mentions: " + std::to_string(2 * i + 20) + "]}\n";
  return cases;
}

std::string outcomes_of(const std::vector<Verdict>& verdicts) {
  std::string all;
  for (const Verdict& each : verdicts) all += name_of(each.outcome).front();
  return all;
}

Pace pace_of(Console& console) {
  console.interference.was_felt = true;
  return console.run.circumstances.pace;
}

void divides_by_the_time_it_took(Console& console) {
  const int number = console.ask_number("? ");
  if (pace_of(console) == Pace::supplied) Console::end(Signalled{8});
  console.say(std::to_string(2 * number));
}

TEST(Control, APassThatRepeatsTakesThePlaceOfTheLossAndUnblocksWhatNeedsIt) {
  const auto verdicts = verdicts_on(doubling_cases(1) + "- {name: then, needs: c1, steps: [send: 2, mentions: 4]}\n",
                                    divides_by_the_time_it_took);
  EXPECT_EQ(outcomes_of(verdicts), "pp");
  EXPECT_EQ(verdicts[0].cause, FindingKind::died_of_signal);
}

TEST(Control, CalibratesForItself) {
  EXPECT_EQ(outcomes_of(verdicts_on("warm-up: {steps: [send: 3, mentions: 6]}\n" + doubling_cases(2),
                                    divides_by_the_time_it_took)),
            "pp");
}

TEST(Control, APassThatDoesNotRepeatNeedsReview) {
  int controls = 0;
  const auto verdicts = verdicts_on(doubling_cases(1), [&](Console& console) {
    const int number = console.ask_number("? ");
    console.say(std::to_string(pace_of(console) != Pace::supplied && ++controls == 1 ? 2 * number : 0));
  });
  EXPECT_EQ(verdicts[0].kind, FindingKind::control_disagrees);
}

TEST(Control, ShowsTheFaultThatVivasOwnHid) {
  const auto verdicts = verdicts_on(doubling_cases(1), [](Console& console) {
    if (pace_of(console) == Pace::supplied) Console::end(Signalled{8});
    console.say(std::to_string(3 * console.ask_number("? ")));
  });
  EXPECT_EQ(brief(verdicts[0]), "fail wrong-output");
}

TEST(Control, IsNotPlayedForARunThatMetNothingOfVivas) {
  InMemoryRunner runner([](Console& console) {
    EXPECT_EQ(console.run.circumstances.pace, Pace::supplied);
    console.say(std::to_string(3 * console.ask_number("? ")));
  });
  EXPECT_EQ(outcomes_of(verdicts_on(lab_from(doubling_cases(1)), runner)), "f");
  EXPECT_EQ(runner.launches, 3U);
}

TEST(Control, InRealTimeServesAllLossesOfAKind) {
  int in_real_time = 0;
  const auto verdicts = verdicts_on(doubling_cases(8), [&](Console& console) {
    const int number = console.ask_number("? ");
    in_real_time += pace_of(console) == Pace::real ? 1 : 0;
    console.say(std::to_string(3 * number));
  });
  EXPECT_EQ(outcomes_of(verdicts), "ffffffff");
  EXPECT_EQ(in_real_time, 1);
}

TEST(Control, AFaultyProgramThatSleepsTooLongForOneStillFails) {
  const auto verdicts = verdicts_on(doubling_cases(3), [](Console& console) {
    const int number = console.ask_number("? ");
    if (pace_of(console) == Pace::real) Console::end(Exceeded{Resource::wall});
    console.say(std::to_string(3 * number));
  });
  EXPECT_EQ(outcomes_of(verdicts), "fff");
}

TEST(Control, SpendsBoundedTimeAndLeavesTheRestForReview) {
  std::chrono::milliseconds spent{0};
  const auto verdicts = verdicts_on(doubling_cases(8), [&](Console& console) {
    const int number = console.ask_number("? ");
    if (pace_of(console) != Pace::real) Console::end(Exceeded{Resource::wall});
    spent += console.spent = 4s;
    console.say(std::to_string(2 * number));
  });
  EXPECT_EQ(outcomes_of(verdicts), "pprrrrrr");
  EXPECT_LE(spent, 30s);
}

TEST(Control, GivesNoSecondChanceToAGeneratorThatIsSeededFromTheClock) {
  for (int luck = 0; luck < 20; ++luck) {
    int real_clock = luck;
    const auto verdicts = verdicts_on(doubling_cases(1), [&](Console& console) {
      const int number = console.ask_number("? ");
      const auto clock = pace_of(console) == Pace::supplied ? console.run.circumstances.later_by.count() : ++real_clock;
      console.say(std::to_string(clock % 5 == 0 ? 0 : 2 * number));
    });
    EXPECT_EQ(outcomes_of(verdicts), "f") << luck;
  }
}

TEST(Control, LiftsTheLimitForEachReply) {
  const auto pauses = [](bool for_ever) {
    return [=](Console& console) {
      const int number = console.ask_number("? ");
      if (console.run.limits.reply > 0ms) Console::end(Exceeded{Resource::reply});
      if (for_ever) Console::end(Exceeded{Resource::cpu});
      console.say(std::to_string(2 * number));
    };
  };
  const std::string lab = "limits: {reply: 200ms}\n" + doubling_cases(2);
  EXPECT_EQ(outcomes_of(verdicts_on(lab, pauses(false))), "pp");
  EXPECT_EQ(outcomes_of(verdicts_on(lab, pauses(true))), "ff");
}

TEST(Denial, TurnsALossIntoAReviewThatNamesItAndLeavesAPassAlone) {
  const auto verdicts = verdicts_on(doubling_cases(2), [](Console& console) {
    console.interference.denial = "socket()";
    console.ask("? ");
    console.say("22");
  });
  EXPECT_EQ(outcomes_of(verdicts), "pr");
  EXPECT_THAT(verdicts[1].message, HasSubstr("socket()"));
}

TEST(Denial, IsReadFromTheSystemsWordsButNotFromTheTasks) {
  const auto ends_with = [](const std::string& words) {
    return outcomes_of(verdicts_on(doubling_cases(1), [&](Console& console) {
      console.ask("? ");
      console.say(words);
      Console::end(Exited{1});
    }));
  };
  EXPECT_EQ(ends_with("mkfifo: Operation not permitted"), "r");
  EXPECT_EQ(ends_with("sh: 1: figlet: not found"), "r");
  EXPECT_EQ(ends_with("Permission denied."), "f");
  EXPECT_EQ(ends_with("Item 1: not found"), "f");
}

TEST(Shortcut, AWarmStartGivesOnlyPasses) {
  InMemoryRunner plain([](Console& console) { console.say(std::to_string(console.ask_number("? ") == 11 ? 22 : 0)); });
  InMemoryRunner warm([](Console& /*console*/) { Console::end(Exceeded{Resource::cpu}); });
  const Findings findings = examine_all(lab_from(doubling_cases(2)), {.program = &plain, .warm = &warm}).findings;
  EXPECT_EQ(findings.at("c1").kind, FindingKind::passed);
  EXPECT_EQ(findings.at("c2").kind, FindingKind::number_missing);
}

TEST(Shortcut, AHangIsRememberedOnlyOnceItHasRepeated) {
  for (const int hangs : {1, 100}) {
    int runs = 0;
    InMemoryRunner real([&](Console& console) {
      if (++runs <= hangs) Console::end(Exceeded{Resource::cpu});
      console.say(std::to_string(2 * console.ask_number("? ")));
    });
    RunnerPool pool({&real});
    EXPECT_EQ(outcomes_of(verdicts_on(lab_from(doubling_cases(4)), pool)), hangs == 1 ? "fppp" : "ffff");
    EXPECT_EQ(real.launches, hangs == 1 ? 4U : 2U);
  }
}

}  // namespace
}  // namespace viva::test
