#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/checking.hpp"
#include "support/in_memory.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;

/// Counts down from 6 by steps of 1 or 2, between two sides.
struct Countdown {
  enum class Then { asks_again, passes_the_turn, takes_it, leaves_the_loop };
  struct Reaction {
    std::string says;
    Then then = Then::asks_again;
    std::optional<Ending> ends;
  };
  /// By the bad step, and how many inputs there have been.
  std::function<Reaction(int step, int tries)> on_bad_step;
  std::function<void(Console&, int left, int tries)> each_turn;

  void operator()(Console& console) const {
    char side = 'A';
    for (int left = 6, tries = 1; left > 0; ++tries) {
      if (each_turn) each_turn(console, left, tries);
      const int step = console.ask_number(fmt::format("{} left\n{}? ", left, side));
      const Reaction reaction = step == 1 || step == 2 ? Reaction{.then = Then::takes_it} : on_bad_step(step, tries);
      if (!reaction.says.empty()) console.say(reaction.says);
      if (reaction.ends) Console::end(*reaction.ends);
      if (reaction.then == Then::leaves_the_loop) break;
      if (reaction.then == Then::takes_it) left -= step;
      if (reaction.then != Then::asks_again) side = side == 'A' ? 'B' : 'A';
    }
    console.say(fmt::format("{} ends", side));
  }
};

using Reaction = Countdown::Reaction;
using enum Countdown::Then;

const Reaction refuses{"No way"};
const Reaction refuses_silently{};
const Reaction loses_turn{"No way", passes_the_turn};
const Reaction accepts{"", takes_it};
constexpr const char* with_three = "steps: [send: 1, refuse: 3, finish: 1]";

Countdown countdown(const Reaction& reaction) {
  return {[=](int /*step*/, int /*tries*/) { return reaction; }};
}

/// Treats one bad step otherwise than the rest.
Countdown countdown(int odd_step, const Reaction& to_it, const Reaction& to_others) {
  return {[=](int step, int /*tries*/) { return step == odd_step ? to_it : to_others; }};
}

std::string brief_of(const std::string& keys, const InMemoryProgram& program) {
  return brief(verdict_on_case(keys, program));
}

TEST(Refuse, TellsWhatAProgramDidWithTheInput) {
  EXPECT_EQ(brief_of(with_three, countdown(refuses)), "pass");
  EXPECT_EQ(brief_of(with_three, countdown(refuses_silently)), "pass");
  EXPECT_EQ(brief_of(with_three, countdown(accepts)), "fail accepted-bad-input");
  EXPECT_EQ(brief_of(with_three, countdown(loses_turn)), "fail changed-state");
  EXPECT_EQ(brief_of(with_three, countdown({"Invalid", takes_it})), "fail changed-state");
  EXPECT_EQ(brief_of(with_three, countdown({.says = "No way", .ends = Exited{0}})), "fail ended-early");
  EXPECT_EQ(brief_of(with_three, countdown({.ends = Signalled{11}})), "fail crashed");
}

TEST(Refuse, WorksWithoutPlayingToTheEnd) {
  const char* keys = "steps: [refuse: 3, send: 1, mentions: 5]\nend: waits";
  EXPECT_EQ(brief_of(keys, countdown(refuses)), "pass");
  EXPECT_EQ(brief_of(keys, countdown(accepts)), "fail accepted-bad-input");
  EXPECT_EQ(brief_of(keys, countdown(loses_turn)), "fail changed-state");
  EXPECT_EQ(brief_of(keys, countdown({"What a leap", takes_it})), "fail accepted-bad-input");
  EXPECT_EQ(brief_of(with_three, countdown({"Invalid", leaves_the_loop})), "fail ended-early");
}

TEST(Refuse, NamesTheInputThatGotThrough) {
  EXPECT_EQ(verdict_on_case("steps: [refuse: [3, -1, 4], finish: 1]", countdown(-1, accepts, refuses)).message,
            "Your program accepted -1. It should have asked again.");
}

TEST(Refuse, ASilentLoopIsNotSaidToHaveRefused) {
  const auto sums_anything = [](Console& console) {
    int sum = 0;
    for (int mark = 0; mark != -1; mark = console.ask_number("Mark: ")) sum += mark;
    console.say(std::to_string(sum));
  };
  EXPECT_EQ(verdict_on_case("steps: [send: 60, refuse: 140, send: [80, -1]]", sums_anything).message,
            "Typing 140 changed what your program did next. It should have asked again and changed nothing.");
}

TEST(Accept, TellsARefusalFromAnInputThatOnlyCounts) {
  const auto sums_up_to = [](int most) {
    return [=](Console& console) {
      int sum = 0;
      for (int mark = 0; mark != -1; mark = console.ask_number("Mark: ")) sum += mark <= most ? mark : 0;
      console.say(std::to_string(sum));
    };
  };
  const char* keys = "steps: [send: 60, accept: 100, finish: -1]";
  EXPECT_EQ(brief_of(keys, sums_up_to(100)), "pass");
  EXPECT_EQ(brief_of(keys, sums_up_to(99)), "fail refused-good-input");
}

TEST(Refuse, ComparingOnlyTheLengthForgivesALostTurn) {
  const std::string keys = std::string(with_three) + "\ncompare: length";
  EXPECT_EQ(brief_of(keys, countdown(loses_turn)), "pass");
  EXPECT_EQ(brief_of(keys, countdown(accepts)), "fail accepted-bad-input");
}

TEST(Refuse, LikeTellsAnAcceptedZeroFromALostTurn) {
  const char* keys = "steps: [{refuse: 0, like: 3}, finish: 1]";
  EXPECT_EQ(brief_of(keys, countdown(loses_turn)), "pass");
  EXPECT_EQ(brief_of(keys, countdown(0, accepts, refuses_silently)), "fail accepted-bad-input");
  EXPECT_EQ(brief_of(keys, countdown(0, accepts, loses_turn)), "fail accepted-bad-input");
  EXPECT_EQ(brief_of(keys, countdown(accepts)), "fail accepted-bad-input");
}

TEST(Refuse, TheSameLogicGetsOneVerdictInEveryLanguage) {
  for (const auto& [good, bad, large] : {std::tuple{"Valid step", "Invalid step", "Two at most"},
                                         {"Passo valido", "Passo invalido", "Dois no maximo"},
                                         {"Gueltig", "Ungueltig", "Hoechstens zwei"}}) {
    Countdown program = countdown(0, {bad, passes_the_turn}, {large, passes_the_turn});
    program.each_turn = [says = good](Console& console, int left, int tries) {
      console.print(left + tries == 7 && tries > 1 ? std::string(says) + "\n" : "");
    };
    const char* keys = "steps: [send: 1, {refuse: 0, like: 3}, finish: 1]";
    EXPECT_EQ(brief_of(keys, program), "pass") << bad;
  }
}

TEST(Refuse, AnyUsesAnInputThatIsRefused) {
  const char* keys = "steps: [refuse-any: [3, -1], finish: 1]";
  EXPECT_EQ(brief_of(keys, countdown(3, accepts, refuses_silently)), "pass");
  EXPECT_EQ(brief_of(keys, countdown(3, accepts, {"", passes_the_turn})), "fail changed-state");
  EXPECT_EQ(brief_of(keys, countdown(accepts)), "blocked accepted-bad-input");
}

TEST(Refuse, AlsoIsChargedOnlyWhereItAloneIsRefused) {
  const char* keys = "steps: [refuse: 3, refuse-also: -1, finish: 1]";
  EXPECT_EQ(brief_of(keys, countdown(-1, accepts, refuses_silently)), "pass");
  const Countdown checks_in_sequence{[](int step, int tries) { return step == -1 && tries == 2 ? accepts : refuses; }};
  EXPECT_EQ(brief_of(keys, checks_in_sequence), "fail accepted-bad-input");
}

TEST(Refuse, AProgramThatCannotFinishIsBlockedAndNeverPassed) {
  const std::string keys = std::string(with_three) + "\nend: any";
  Countdown crashing = countdown(refuses);
  crashing.each_turn = [](Console& /*console*/, int left, int /*tries*/) {
    if (left == 4) Console::end(Signalled{11});
  };
  EXPECT_EQ(brief_of(keys, crashing), "blocked crashed");
  EXPECT_EQ(brief_of(keys,
                     [](Console& console) {
                       for (;;) console.ask("");
                     }),
            "blocked still-waiting");
  EXPECT_EQ(brief_of(keys, [](Console& /*console*/) {}), "blocked ended-early");
}

TEST(Refuse, TextThatTurnsOnChanceIsLeftOut) {
  for (const int choices : {2, 1'000'000}) {
    for (const auto& [reaction, wanted] : {std::pair{refuses, "pass"}, {loses_turn, "fail changed-state"}}) {
      Countdown program = countdown(reaction);
      program.each_turn = [&](Console& console, int /*left*/, int /*tries*/) {
        console.say("Luck " + std::to_string(console.draw(choices)));
      };
      EXPECT_EQ(brief_of(with_three, program), wanted) << choices;
    }
  }
}

TEST(Refuse, ALabCanMaskACounter) {
  Countdown counting = countdown(refuses);
  counting.each_turn = [](Console& console, int /*left*/, int tries) {
    console.say("Attempt " + std::to_string(tries));
  };
  const std::string cases = "cases: [{name: a, " + std::string(with_three) + "}]\n";
  EXPECT_EQ(brief(verdicts_on(cases, counting)[0]), "fail changed-state");
  EXPECT_EQ(brief(verdicts_on("mask: attempt \\d+\n" + cases, counting)[0]), "pass");
}

TEST(Refuse, ATaskWhoseLengthTurnsOnChanceNeedsReview) {
  const auto uncertain = [](Console& console) {
    for (int left = 3 + console.draw(200); left > 0; --left) console.ask("? ");
  };
  const Verdict verdict = verdict_on_case(with_three, uncertain);
  EXPECT_EQ(brief(verdict), "review");
  EXPECT_THAT(verdict.message, HasSubstr("turns on chance"));
}

TEST(Refuse, ADifferenceThatDoesNotComeAgainNeedsReview) {
  InMemoryRunner* running = nullptr;
  // The second launch is the first with the bad input.
  InMemoryRunner runner(
      Countdown{[&](int /*step*/, int /*tries*/) { return running->launches == 2 ? accepts : refuses; }});
  running = &runner;
  const Verdict verdict = verdicts_on(lab_from("cases: [{name: a, " + std::string(with_three) + "}]\n"), runner)[0];
  EXPECT_EQ(brief(verdict), "review");
  EXPECT_THAT(verdict.message, HasSubstr("not repeatable"));
}

}  // namespace
}  // namespace viva::test
