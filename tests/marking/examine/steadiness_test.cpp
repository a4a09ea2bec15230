#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "marking/examine/examination.hpp"
#include "marking/wording/wording.hpp"
#include "running/dialogue/runner_pool.hpp"
#include "support/checking.hpp"
#include "support/in_memory.hpp"

namespace viva::test {
namespace {

using enum Runner::Disturbance;

constexpr const char* wants_heads =
    "cases:\n- {name: heads, steps: [send: go, mentions: 1]}\n- {name: then, needs: heads, steps: [send: go]}\n";

void toss(Console& console) {
  console.ask("Ready? ");
  console.say(std::to_string(console.draw(2)));
}

void always_tails(Console& console) {
  console.ask("Ready? ");
  console.say("0");
}

TEST(Steadiness, TheSeedDecidesATossAndAFailureUnderItStands) {
  std::set<std::string> seen;
  for (int seed = 1; seed <= 8; ++seed) {
    const std::string lab = "seed: " + std::to_string(seed) + "\n" + wants_heads;
    seen.insert(brief(verdicts_on(lab, toss)[0]));
  }
  EXPECT_THAT(seen, testing::ElementsAre("fail wrong-output", "pass"));
}

TEST(Steadiness, ATossThatVivaDoesNotControlNeverCostsAPoint) {
  for (const auto disturbance : {addresses, chance_and_time}) {
    std::set<std::string> seen;
    for (std::uint32_t luck = 0; luck < 40; ++luck) {
      InMemoryRunner runner(toss);
      runner.disturbed_by = disturbance;
      runner.launches = runner.seconds = 100 * luck;
      const auto verdicts = verdicts_on(lab_from(wants_heads), runner);
      seen.insert(brief(verdicts[0]) + ", " + brief(verdicts[1]));
    }
    EXPECT_THAT(seen, testing::ElementsAre("pass, pass", "review, review"));
  }
}

TEST(Steadiness, AFailureThatRepeatsStandsWhateverIsUncontrolled) {
  InMemoryRunner runner(always_tails);
  runner.disturbed_by = chance_and_time;
  const Examination examination = examine_all(lab_from(wants_heads), {.program = &runner});
  EXPECT_EQ(examination.findings.at("heads").kind, FindingKind::number_missing);
  EXPECT_EQ(examination.findings.at("then").kind, FindingKind::need_failed);
  EXPECT_THAT(word(examination.notes), testing::ElementsAre(testing::HasSubstr("cannot supply random numbers")));
}

TEST(Steadiness, WhatVivaDoesNotKnowOfIsSeenPastItsMemory) {
  int outside = 0;
  InMemoryRunner real([&](Console& console) { console.say("Run " + std::to_string(++outside + 100)); });
  RunnerPool pool({&real});
  const std::string cases = "cases: [{name: a, steps: [mentions: 1]}]\n";
  EXPECT_THAT(verdicts_on(lab_from(cases), pool)[0].message, testing::HasSubstr("not repeatable"));
  EXPECT_EQ(brief(verdicts_on(lab_from("mask: run \\d+\n" + cases), pool)[0]), "fail wrong-output");
}

TEST(Steadiness, ACrashAtTheStartOfSomeRunsIsAReview) {
  std::set<std::string> seen;
  for (std::uint32_t luck = 0; luck < 20; ++luck) {
    InMemoryRunner runner([](Console& console) {
      if (console.draw(2) == 0) Console::end(Signalled{11});
      always_tails(console);
    });
    runner.disturbed_by = addresses;
    runner.launches = 100 * luck;
    seen.insert(brief(verdicts_on(
        lab_from("warm-up: {steps: [send: go, mentions: 0]}\ncases: [{name: a, steps: [send: go]}]\n"), runner)[0]));
  }
  EXPECT_THAT(seen, testing::ElementsAre("pass", "review"));
}

}  // namespace
}  // namespace viva::test
