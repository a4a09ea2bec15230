#include <gmock/gmock.h>

#include "support/checking.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;

/// The task is to add three numbers.
constexpr const char* adding_lab = R"(
asides:
  opening-inputs: 2
  rules:
    - {asks: name, in-turn: [Alpha, Bravo]}
    - {asks: press enter, answer: ""}
    - {asks: mode, try: [1, 2]}
    - {asks: 'again\?', quit: [n, 0]}
    - try: [y]
warm-up:
  steps: [send: [10, 20, 40], mentions: 70]
cases:
  - {name: adds, steps: [send: [1, 2, 5], mentions: 8]}
  - {name: refuses, steps: [refuse: -5, send: [1, 2, 5]]}
)";

FileSet adder(const std::string& before, const std::string& between = ":", const std::string& after = ":") {
  return shell(
      "ask() { printf \"$1 \"; read answer; }\n"
      "number() { ask \"$1\"; while ! [ \"$answer\" -ge 0 ] 2>/dev/null; do ask \"$1\"; done; sum=$((sum + answer)); "
      "}\n" +
      before + "\nnumber 'First:'\n" + between + "\nnumber 'Next:'; number 'Next:'; echo Sum $sum\n" + after + "\n");
}

void expect_full_marks(const FileSet& program) {
  const SubmissionResult result = check(adding_lab, program);
  for (const CaseResult& each : result.cases)
    EXPECT_EQ(brief(each.verdict), "pass") << each.verdict.message << program.at("program");
}

TEST(Asides, AreAnsweredWhereverTheyCome) {
  expect_full_marks(adder(":"));
  expect_full_marks(adder("ask 'Your name?'; first=$answer; ask 'Their name?'; [ $first != $answer ] || exit 1"));
  expect_full_marks(adder(":", "ask 'Mode (1 hard, 2 plain)?'; [ $answer = 2 ] || sum=1000"));
  expect_full_marks(adder("ask 'Press Enter'", "ask 'Press Enter'", "ask 'Press Enter'"));
  expect_full_marks(adder(":", ":", "while ask 'Again?'; [ $answer != 0 ]; do :; done"));
}

TEST(Asides, AQuestionThatNoRuleKnowsIsTriedWithWhatItOffers) {
  expect_full_marks(adder("while ask '(s)umma eller (p)rodukt?'; [ $answer != s ]; do :; done"));
}

TEST(Asides, AreMarkedInTheTranscriptAndNoted) {
  const SubmissionResult result = check(adding_lab, adder("ask 'Your name?'"));
  const auto& turns = result.cases[0].verdict.transcript.turns;
  EXPECT_EQ(turns.at(1).input, "Alpha");
  EXPECT_EQ(turns.at(1).role, Turn::Role::aside);
  EXPECT_EQ(turns.at(2).role, Turn::Role::task);
  EXPECT_THAT(result.notes, testing::Contains(HasSubstr("\"Alpha\" before input 1")));
}

TEST(Asides, NotGettingInIsAReviewWithTheTranscript) {
  const SubmissionResult result =
      check(adding_lab, adder("while ask 'Password?'; [ \"$answer\" != sesame ]; do :; done"));
  EXPECT_EQ(result.count(Outcome::review), 2U);
  EXPECT_THAT(result.cases[0].verdict.transcript.turns.at(0).reply, HasSubstr("Password?"));
}

TEST(Asides, NotFindingTheWayOutIsAReview) {
  EXPECT_EQ(brief(check(adding_lab, adder(":", ":", "while ask 'Again?'; [ \"$answer\" != basta ]; do :; done"))
                      .cases[0]
                      .verdict),
            "review");
}

TEST(Asides, AnUnknownQuestionAtTheEndIsAReviewToo) {
  EXPECT_EQ(check(adding_lab, adder(":", ":", "ask 'Hit return to exit'")).count(Outcome::review), 2U);
}

TEST(Asides, ACrashBeforeAnyInputIsTheProgramsOwn) {
  EXPECT_EQ(brief(check(adding_lab, adder("kill -SEGV $$")).cases[0].verdict), "blocked crashed");
}

TEST(Asides, CanBeOverriddenForOneSubmission) {
  const std::string locked = adder("while ask 'Password?'; [ \"$answer\" != sesame ]; do :; done", ":",
                                   "while ask 'Again?'; [ \"$answer\" != basta ]; do :; done")
                                 .at("program");
  const Folder folder(
      {{"lab/lab.yaml", std::string("viva: 1") + adding_lab},
       {"class/a", locked},
       {"class/b", locked},
       {"marks.yaml", "viva-marks: 1\nsubmissions:\n  a:\n    asides: {before-1: sesame, quit: basta}\n"}});
  ASSERT_EQ(
      run_viva({"grade", "lab", "class", "--out", "out", "--marks", "marks.yaml"}, {.folder = folder.path()}).status,
      0);
  EXPECT_THAT(folder.read("out/grades.csv"), HasSubstr("a,2,2,complete,1,1\r\nb,,2,review,,\r\n"));
}

TEST(Repeatability, ATossSeededByTheClockIsSeen) {
  const char* toss_lab =
      "vocabulary: {who: {side 1: [], side 2: []}, what: {wins: []}}\nmeanings: {one: side 1 wins, two: side 2 wins}\n"
      "warm-up: {steps: [{finish: 1, lasts: 1}]}\ncases: [{name: a, steps: [send: 1, means: one]}, {name: b, steps: "
      "[send: 1]}]\n";
  const SubmissionResult result =
      check(toss_lab, shell("read x # as after srand(time(0))\necho Side $(($(date +%s) % 2 + 1)) wins"));
  EXPECT_EQ(brief(result.cases[0].verdict), "review");
  EXPECT_EQ(brief(result.cases[1].verdict), "pass");
}

std::string turn_taking(const std::string& prompt) {
  const std::string turns_lab =
      "vocabulary: {who: {side 1: [], side 2: []}}\n"
      "cases: [{name: a, steps: [take-turns: [side 1, side 2], send: [1, 1, 1, 1, 1]], end: waits}]\n";
  return brief(check(turns_lab, shell("for i in 0 1 2 3 4 5 6; do echo $((20 - i)) left; " + prompt + "; read x; done"))
                   .cases[0]
                   .verdict);
}

TEST(TakeTurns, SeesTwoFormsAlternateInAnyWords) {
  EXPECT_EQ(turn_taking("echo Side $((i % 2 + 1)):"), "pass");
  EXPECT_EQ(turn_taking("echo Side $((i % 2)):"), "pass");
  EXPECT_EQ(turn_taking("[ $((i % 2)) = 0 ] && echo Rot: || echo Blau:"), "pass");
  EXPECT_EQ(turn_taking("echo Side 1:"), "fail wrong-output");
  EXPECT_EQ(turn_taking("echo Side $((i + 1)):"), "fail wrong-output");
  EXPECT_EQ(turn_taking("echo Side $((i > 0 ? 2 : 1)):"), "fail wrong-output");
  EXPECT_EQ(turn_taking("echo Side $((2 - i % 2)):"), "review");
  EXPECT_EQ(turn_taking("echo Next:"), "review");
}

}  // namespace
}  // namespace viva::test
