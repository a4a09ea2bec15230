#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <set>

#include "base/system/files.hpp"
#include "base/text/words.hpp"
#include "marking/examine/examination.hpp"
#include "marking/wording/wording.hpp"
#include "support/checking.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"
#include "support/in_memory.hpp"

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

/// Each part runs around the three numbers.
struct Adder {
  InMemoryProgram before;
  std::function<void(Console&, int& sum)> between;
  InMemoryProgram after;

  void operator()(Console& console) const {
    const auto number = [&](const char* prompt) {
      for (;;) {
        if (const double value = parse_number(console.ask(prompt)).value_or(-1); value >= 0)
          return static_cast<int>(value);
      }
    };
    if (before) before(console);
    int sum = number("First: ");
    if (between) between(console, sum);
    sum += number("Next: ");
    sum += number("Next: ");
    console.say("Sum " + std::to_string(sum));
    if (after) after(console);
  }
};

InMemoryProgram asks(const std::string& question) {
  return [=](Console& console) { console.ask(question); };
}

InMemoryProgram insists_on(const std::string& answer, const std::string& question) {
  return [=](Console& console) {
    while (console.ask(question) != answer) {
    }
  };
}

std::string briefs_of(const Adder& program) {
  const auto verdicts = verdicts_on(adding_lab, program);
  return brief(verdicts[0]) + ", " + brief(verdicts[1]);
}

TEST(Asides, AreAnsweredWhereverTheyCome) {
  const auto two_names = [](Console& console) {
    const std::string first = console.ask("Your name? ");
    if (console.ask("Their name? ") == first) Console::end(Exited{1});
  };
  const auto mode = [](Console& console, int& sum) {
    sum += console.ask("Mode (1 hard, 2 plain)? ") == "2" ? 0 : 1000;
  };
  const auto pause = [](Console& console, int& /*sum*/) { console.ask("Press Enter"); };
  EXPECT_EQ(briefs_of({}), "pass, pass");
  EXPECT_EQ(briefs_of({two_names}), "pass, pass");
  EXPECT_EQ(briefs_of({.between = mode}), "pass, pass");
  EXPECT_EQ(briefs_of({asks("Press Enter"), pause, asks("Press Enter")}), "pass, pass");
  EXPECT_EQ(briefs_of({.after = insists_on("0", "Again? ")}), "pass, pass");
}

TEST(Asides, NeedNoWarmUpWhereNothingIsGuessed) {
  const std::string cases = "cases: [{name: adds, steps: [refuse: -5, send: [1, 2, 5], mentions: 8]}]\n";
  const std::string lab = "asides: [{asks: name, in-turn: [Ann, Bo]}, {asks: again, quit: n}]\n" + cases;
  const auto two_names = [](Console& console) {
    const std::string first = console.ask("Your name? ");
    if (first + console.ask("Their name? ") != "AnnBo") Console::end(Exited{1});
  };
  EXPECT_EQ(brief(verdicts_on(lab, Adder{})[0]), "pass");
  EXPECT_EQ(brief(verdicts_on(lab, Adder{.before = two_names, .after = insists_on("n", "Play again? ")})[0]), "pass");
  EXPECT_EQ(brief(verdicts_on(lab, Adder{.after = insists_on("0", "Play again? ")})[0]), "review");
  EXPECT_THROW(lab_from("asides: [{asks: again, quit: [n, 0]}]\n" + cases), FileError);
  EXPECT_THROW(lab_from("asides: [{asks: mode, try: [1]}]\n" + cases), FileError);
}

TEST(Asides, AQuestionThatNoRuleKnowsIsTriedWithWhatItOffers) {
  EXPECT_EQ(briefs_of({insists_on("s", "(s)umma eller (p)rodukt? ")}), "pass, pass");
}

TEST(Asides, AreMarkedInTheTranscriptAndNoted) {
  InMemoryRunner runner(Adder{asks("Your name? ")});
  const Examination examination = examine_all(lab_from(adding_lab), {.program = &runner});
  const auto& turns = examination.findings.at("adds").transcript.turns;
  EXPECT_EQ(turns.at(1).input, "Alpha");
  EXPECT_EQ(turns.at(1).role, Turn::Role::aside);
  EXPECT_EQ(turns.at(2).role, Turn::Role::task);
  EXPECT_THAT(word(examination.notes), testing::Contains(HasSubstr("\"Alpha\" before input 1")));
}

TEST(Asides, NotGettingInIsAReviewWithTheTranscript) {
  const Adder locked{insists_on("sesame", "Password? ")};
  EXPECT_EQ(briefs_of(locked), "review, review");
  EXPECT_THAT(verdicts_on(adding_lab, locked)[0].transcript.turns.at(0).reply, HasSubstr("Password?"));
}

TEST(Asides, NotFindingTheWayOutIsAReview) {
  EXPECT_EQ(briefs_of({.after = insists_on("basta", "Again? ")}), "review, review");
}

TEST(Asides, AnUnknownQuestionAtTheEndIsAReviewToo) {
  EXPECT_EQ(briefs_of({.after = insists_on("basta", "Say the word: ")}), "review, review");
}

TEST(Asides, ACrashBeforeAnyInputIsTheProgramsOwn) {
  EXPECT_EQ(briefs_of({[](Console& /*console*/) { Console::end(Signalled{11}); }}), "blocked crashed, blocked crashed");
}

TEST(Asides, ACrashUnderSomeSeedsIsNeitherAZeroNorFullMarks) {
  // Each crashes under the seeds that the other survives.
  const auto crashes_if = [](const std::string& test) {
    return "import random\nif random.random() " + test + " 0.5:\n    print(greeting)\nprint(2 * int(input('N? ')))\n";
  };
  const Folder folder(
      {{"lab.yaml",
        "viva: 1\nend: any\nwarm-up: {steps: [send: 6, mentions: 12]}\ncases:\n"
        "- {name: doubles, steps: [send: 7, mentions: 14]}\n- {name: ends, steps: [send: 7], end: 0}\n"},
       {"class/a.py", crashes_if("<")},
       {"class/b.py", crashes_if(">=")}});
  ASSERT_EQ(run_viva({"grade", "lab.yaml", "class", "--out", "out"}, {.folder = folder.path()}).status, 0);
  EXPECT_THAT(folder.read("out/grades.csv"), HasSubstr("a,,2,review,1,\r\nb,,2,review,1,\r\n"));
  EXPECT_THAT(folder.read("out/feedback/a.html"), HasSubstr("NameError"));
}

TEST(Asides, CanBeOverriddenForOneSubmission) {
  const std::string locked =
      "#!/bin/sh\nuntil printf 'Password? '; read a; [ \"$a\" = sesame ]; do :; done\n"
      "for q in First Next Next; do\n"
      "  until printf \"$q: \"; read a; [ \"$a\" -ge 0 ] 2>/dev/null; do :; done; sum=$((sum + a))\n"
      "done; echo Sum $sum\nuntil printf 'Again? '; read a; [ \"$a\" = basta ]; do :; done\n";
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

/// `name` gives whom the program asks at each turn, from 0.
std::string turn_taking(const std::function<std::string(int)>& name) {
  const std::string turns_lab =
      "vocabulary: {who: {side 1: [], side 2: []}}\n"
      "cases: [{name: a, steps: [take-turns: [side 1, side 2], send: [1, 1, 1, 1, 1]], end: waits}]\n";
  return brief(verdicts_on(turns_lab, [&](Console& console) {
    for (int turn = 0; turn < 7; ++turn) console.ask(std::to_string(20 - turn) + " left\n" + name(turn) + ":\n");
  })[0]);
}

TEST(TakeTurns, SeesTwoFormsAlternateInAnyWords) {
  const auto side = [](int number) { return "Side " + std::to_string(number); };
  EXPECT_EQ(turn_taking([&](int i) { return side(i % 2 + 1); }), "pass");
  EXPECT_EQ(turn_taking([&](int i) { return side(i % 2); }), "pass");
  EXPECT_EQ(turn_taking([](int i) { return i % 2 == 0 ? "Rot" : "Blau"; }), "pass");
  EXPECT_EQ(turn_taking([&](int /*i*/) { return side(1); }), "fail wrong-output");
  EXPECT_EQ(turn_taking([&](int i) { return side(i + 1); }), "fail wrong-output");
  EXPECT_EQ(turn_taking([&](int i) { return side(i > 0 ? 2 : 1); }), "fail wrong-output");
  EXPECT_EQ(turn_taking([&](int i) { return side(2 - i % 2); }), "review");
  EXPECT_EQ(turn_taking([](int /*i*/) { return "Next"; }), "review");
}

TEST(TakeTurns, ATossExcusesWhoBeginsAndNothingElse) {
  const std::string tossing_lab =
      "vocabulary: {who: {side 1: [], side 2: []}}\n"
      "cases: [{name: a, steps: [take-turns: [side 1, side 2], send: [1, 1, 1, 1, 1], mentions: 15], end: waits}]\n";
  const auto verdicts_with = [&](std::array<int, 2> step_by_beginner) {
    std::set<std::string> seen;
    for (int seed = 1; seed <= 6; ++seed) {
      seen.insert(brief(verdicts_on("seed: " + std::to_string(seed) + "\n" + tossing_lab, [&](Console& console) {
        int side = console.draw(2);
        const int step = step_by_beginner.at(static_cast<std::size_t>(side));
        for (int left = 20;; left -= step, side = 1 - side)
          console.ask(std::to_string(left) + " left\nSide " + std::to_string(side + 1) + ":\n");
      })[0]));
    }
    return seen;
  };
  EXPECT_THAT(verdicts_with({1, 1}), testing::ElementsAre("pass"));
  EXPECT_THAT(verdicts_with({1, 2}), testing::ElementsAre("fail wrong-output", "pass"));
  EXPECT_THAT(verdicts_with({2, 2}), testing::ElementsAre("fail wrong-output"));
}

TEST(TakeTurns, ALeadInKeepsWhoseTurnItIsAndExcusesNothing) {
  const std::string fixed_lab = R"(
vocabulary: {who: {side 1: [], side 2: []}}
asides: {rules: [], if-never-asked: {for: the start, finish: 1, lasts: 21}}
warm-up: {steps: [send: 12, {finish: 1, lasts: 12}]}
cases: [{name: a, steps: [send: 20, take-turns: [side 1, side 2], send: [2, 2, 2, 2], mentions: 12], end: waits}]
)";
  const auto verdict_with = [&](int for_two) {
    const auto taken = [&](int asked) { return asked == 2 ? for_two : asked; };
    return brief(verdicts_on(fixed_lab, [&](Console& console) {
      for (int left = 21, side = 0; left > 0; side = 1 - side)
        left -= taken(console.ask_number(std::to_string(left) + " left\nSide " + std::to_string(side + 1) + ":\n"));
    })[0]);
  };
  EXPECT_EQ(verdict_with(2), "pass");
  EXPECT_EQ(verdict_with(1), "fail wrong-output");
}

}  // namespace
}  // namespace viva::test
