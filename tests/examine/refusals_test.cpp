#include <gmock/gmock.h>

#include "support/checking.hpp"

namespace viva::test {
namespace {

/// Counts down from 6 by steps of 1 or 2, between two sides. Any other step runs `on_bad_step`.
FileSet countdown(const std::string& on_bad_step, const std::string& each_turn = ":") {
  return shell(
      "left=6 side=A tries=0\n"
      "swap() { if [ $side = A ]; then side=B; else side=A; fi; }\n"
      "while [ $left -gt 0 ]; do\n"
      "  tries=$((tries + 1)); " +
      each_turn +
      "\n"
      "  printf \"$left left\\n$side? \"; read step\n"
      "  if [ $step -lt 1 ] || [ $step -gt 2 ]; then " +
      on_bad_step +
      "; fi\n"
      "  left=$((left - step)); swap\n"
      "done\necho \"$side ends\"\n");
}

constexpr const char* refuses = "echo No way; continue";
constexpr const char* loses_turn = "echo No way; swap; continue";
constexpr const char* with_three = "steps: [send: 1, refuse: 3, finish: 1]";

TEST(Refuse, TellsWhatAProgramDidWithTheInput) {
  EXPECT_EQ(brief(check_case(with_three, countdown(refuses))), "pass");
  EXPECT_EQ(brief(check_case(with_three, countdown("continue"))), "pass");
  EXPECT_EQ(brief(check_case(with_three, countdown(":"))), "fail accepted-bad-input");
  EXPECT_EQ(brief(check_case(with_three, countdown(loses_turn))), "fail changed-state");
  EXPECT_EQ(brief(check_case(with_three, countdown("echo Invalid"))), "fail changed-state");
  EXPECT_EQ(brief(check_case(with_three, countdown("echo No way; exit"))), "fail ended-early");
  EXPECT_EQ(brief(check_case(with_three, countdown("kill -SEGV $$"))), "fail crashed");
}

TEST(Refuse, WorksWithoutPlayingToTheEnd) {
  const char* keys = "steps: [refuse: 3, send: 1, mentions: 5]\nend: waits";
  EXPECT_EQ(brief(check_case(keys, countdown(refuses))), "pass");
  EXPECT_EQ(brief(check_case(keys, countdown(":"))), "fail accepted-bad-input");
  EXPECT_EQ(brief(check_case(keys, countdown(loses_turn))), "fail changed-state");
  EXPECT_EQ(brief(check_case(keys, countdown("echo What a leap"))), "fail accepted-bad-input");
  EXPECT_EQ(brief(check_case(with_three, countdown("echo Invalid; break"))), "fail ended-early");
}

TEST(Refuse, ComparingOnlyTheLengthForgivesALostTurn) {
  const std::string keys = std::string(with_three) + "\ncompare: length";
  EXPECT_EQ(brief(check_case(keys, countdown(loses_turn))), "pass");
  EXPECT_EQ(brief(check_case(keys, countdown(":"))), "fail accepted-bad-input");
}

TEST(Refuse, LikeTellsAnAcceptedZeroFromALostTurn) {
  const char* keys = "steps: [{refuse: 0, like: 3}, finish: 1]";
  EXPECT_EQ(brief(check_case(keys, countdown(loses_turn))), "pass");
  EXPECT_EQ(brief(check_case(keys, countdown("[ $step = 0 ] || continue"))), "fail accepted-bad-input");
  EXPECT_EQ(brief(check_case(keys, countdown("[ $step = 0 ] || { " + std::string(loses_turn) + "; }"))),
            "fail accepted-bad-input");
  EXPECT_EQ(brief(check_case(keys, countdown(":"))), "fail accepted-bad-input");
}

TEST(Refuse, AnyUsesAnInputThatIsRefused) {
  const char* keys = "steps: [refuse-any: [3, -1], finish: 1]";
  EXPECT_EQ(brief(check_case(keys, countdown("[ $step = 3 ] || continue"))), "pass");
  EXPECT_EQ(brief(check_case(keys, countdown("[ $step = 3 ] || { swap; continue; }"))), "fail changed-state");
  EXPECT_EQ(brief(check_case(keys, countdown(":"))), "blocked accepted-bad-input");
}

TEST(Refuse, AlsoIsChargedOnlyWhereItAloneIsRefused) {
  const char* keys = "steps: [refuse: 3, refuse-also: -1, finish: 1]";
  EXPECT_EQ(brief(check_case(keys, countdown("[ $step = -1 ] || continue"))), "pass");
  EXPECT_EQ(brief(check_case(keys, countdown("[ $step = -1 -a $tries = 2 ] || continue"))), "fail accepted-bad-input");
}

TEST(Refuse, AProgramThatCannotFinishIsBlockedAndNeverPassed) {
  const std::string keys = std::string(with_three) + "\nend: any";
  EXPECT_EQ(brief(check_case(keys, countdown(refuses, "[ $left != 4 ] || kill -SEGV $$"))), "blocked crashed");
  EXPECT_EQ(brief(check_case(keys, shell("while read x; do :; done"))), "blocked still-waiting");
  EXPECT_EQ(brief(check_case(keys, shell("true"))), "blocked ended-early");
}

TEST(Refuse, TextThatVariesByItselfIsLeftOut) {
  const char* clock = "printf \"$(date +%s.%N) \"";
  EXPECT_EQ(brief(check_case(with_three, countdown(refuses, clock))), "pass");
  EXPECT_EQ(brief(check_case(with_three, countdown(loses_turn, clock))), "fail changed-state");
}

TEST(Refuse, ALabCanMaskACounter) {
  const FileSet counting = countdown(refuses, "echo Attempt $tries");
  const std::string cases = "cases: [{name: a, " + std::string(with_three) + "}]\n";
  EXPECT_EQ(brief(check(cases, counting).cases[0].verdict), "fail changed-state");
  EXPECT_EQ(brief(check("mask: attempt \\d+\n" + cases, counting).cases[0].verdict), "pass");
}

TEST(Refuse, AProgramWhosePlayVariesNeedsReview) {
  // A pile this uncertain gives equal games too seldom to matter, and only two would have to differ.
  const FileSet program =
      python("import random\nfor i in range(random.randrange(3, 200)): input(f'{random.random()}? ')\n");
  const Verdict verdict = check_case(with_three, program);
  EXPECT_EQ(brief(verdict), "review");
  EXPECT_THAT(verdict.message, testing::HasSubstr("not repeatable"));
}

}  // namespace
}  // namespace viva::test
