#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <iostream>

#include "base/text/strings.hpp"
#include "marking/examine/examination.hpp"
#include "reading/lab/lab_reader.hpp"
#include "reporting/evidence/faults.hpp"
#include "reporting/terminal/feedback.hpp"
#include "running/dialogue/runner_pool.hpp"
#include "support/checking.hpp"
#include "support/folder.hpp"
#include "support/sticks_programs.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;
using Fault = SticksProgram::Fault;

/// The shipped lab, less its rules for the source.
const PreparedLab& any_wording_lab() {
  static const PreparedLab lab = [] {
    PreparedLab whole{load_lab(project_path("cases/sticks-any-wording/lab.yaml"))};
    std::erase_if(whole.cases, [](const Case& each) { return each.as<SourceRules>() != nullptr; });
    return whole;
  }();
  return lab;
}

struct Marked {
  double lost = 0;
  std::size_t reviews = 0;
  /// As the student and the instructor see them.
  std::size_t faults = 0;
  std::set<std::string> failed_tags;
  /// Of each case that did not pass: its name, its message, and the end of its dialogue.
  std::string feedback;
};

Marked marks_for(const InMemoryProgram& program) {
  InMemoryRunner real(program);
  RunnerPool remembering({&real});
  const std::vector<Verdict> verdicts = verdicts_on(any_wording_lab(), remembering);
  Marked marked;
  std::vector<CaseResult> results;
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    const CaseHeading& heading = any_wording_lab().cases[i].heading;
    if (verdicts[i].is_pass()) continue;
    marked.lost += costs_points(verdicts[i]) ? heading.points : 0;
    marked.reviews += costs_points(verdicts[i]) ? 0 : 1;
    if (verdicts[i].outcome == Outcome::fail) marked.failed_tags.insert(heading.tags.front());
    marked.feedback +=
        heading.name + "\n" + explanation(results.emplace_back(CaseResult{.heading = heading, .verdict = verdicts[i]}));
  }
  marked.faults = faults_among(results).size();
  return marked;
}

std::uint32_t setting(const char* name, std::uint32_t usual) {
  return std::getenv(name) != nullptr ? static_cast<std::uint32_t>(std::stoul(std::getenv(name))) : usual;
}

int pile_from(Console& console) {
  for (;;) {
    if (const int pile = console.ask_number("Pile? "); pile >= 10 && pile <= 100) return pile;
  }
}

void play_from(int left, Console& console, int side = 0, const std::function<bool(int)>& is_in_range = {}) {
  while (left > 0) {
    const int take = console.ask_number(fmt::format("{} left\nPlayer {}? ", left, side + 1));
    if (is_in_range ? !is_in_range(take) : take < 1 || take > std::min(3, left)) {
      console.say("Not allowed.");
      continue;
    }
    left -= take;
    side = 1 - side;
  }
  console.say(fmt::format("Player {} wins.", side + 1));
}

/// Seeds 1 to 120, or those from VIVA_FIRST_PROGRAM to VIVA_LAST_PROGRAM. VIVA_SHOW_FEEDBACK prints what each is told.
TEST(GeneratedSticks, NoRightProgramLosesAPointNoFaultyOneHasAllAndFewNeedReview) {
  std::size_t programs = 0;
  std::size_t right = 0;
  std::vector<std::string> open;
  for (std::uint32_t seed = setting("VIVA_FIRST_PROGRAM", 1); seed <= setting("VIVA_LAST_PROGRAM", 120);
       ++seed, ++programs) {
    const SticksProgram program = generated_sticks_program(seed);
    const Marked marked = marks_for(program);
    SCOPED_TRACE("program " + std::to_string(seed) + "\n" + marked.feedback);
    if (std::getenv("VIVA_SHOW_FEEDBACK") != nullptr) std::cout << marked.feedback;
    right += program.faults.empty() ? 1 : 0;
    if (marked.reviews > 0) open.push_back(std::to_string(seed));
    if (program.faults.empty()) {
      EXPECT_EQ(marked.lost, 0);
    } else {
      EXPECT_TRUE(marked.lost > 0 || marked.reviews > 0);
    }
    if (program.faults.size() == 1 && marked.reviews == 0) {
      EXPECT_EQ(marked.failed_tags, tags_for(*program.faults.begin()));
    }
  }
  std::cout << programs << " programs, " << right << " right, " << open.size() << " to review: " << join(open, " ")
            << "\n";
  EXPECT_LE(open.size() * 20, programs);
}

/// Seeds 1 to 24, or those up to VIVA_LAST_PROGRAM.
TEST(GeneratedSticks, NoExtraQuestionCostsARightProgramAPoint) {
  using Extra = SticksProgram::Extra;
  for (std::uint32_t seed = setting("VIVA_FIRST_PROGRAM", 1); seed <= setting("VIVA_LAST_PROGRAM", 24); ++seed) {
    SticksProgram program = generated_sticks_program(seed);
    program.faults.clear();
    program.extra = {static_cast<Extra::Kind>(seed % 6), static_cast<Extra::When>(seed / 6 % 4),
                     static_cast<int>(std::mt19937(seed)() % 21)};
    const Marked marked = marks_for(program);
    EXPECT_EQ(marked.lost, 0) << "program " << seed << "\n" << marked.feedback;
  }
}

TEST(GeneratedSticks, NoLuckyWayInOrOutCostsARightProgramAPoint) {
  for (const std::uint32_t seed : {469U, 951U}) EXPECT_EQ(marks_for(generated_sticks_program(seed)).lost, 0) << seed;
}

TEST(AnyWording, APauseIsAnsweredWithEnterWhereverItComes) {
  using enum SticksProgram::Extra::When;
  for (const auto when : {at_a_turn, at_a_count, after_a_refusal, on_every_turn}) {
    SticksProgram program{.extra = {{.when = when, .at = 5}}};
    EXPECT_EQ(marks_for(program).feedback, "");
    program.faults = {Fault::loses_turn};
    EXPECT_EQ(marks_for(program).lost, 2);
  }
}

TEST(AnyWording, AQuestionThatSwallowsAnInputIsShownForReviewUntilItIsAnswered) {
  const SticksProgram program{.extra = {{.kind = SticksProgram::Extra::Kind::insistence}}};
  const Marked marked = marks_for(program);
  EXPECT_EQ(marked.lost, 0);
  EXPECT_EQ(marked.faults, 1U);
  EXPECT_THAT(marked.feedback, testing::ContainsRegex("Go on \\(y/n\\)\\?[^?]*Viva lost its place here"));
  InMemoryRunner runner(program);
  for (const auto& [name, finding] :
       examine_all(any_wording_lab(), {.program = &runner, .given_answers = {.other = "y"}}).findings)
    EXPECT_TRUE(finding.is_pass()) << name;
}

TEST(AnyWording, ALuckyRouteGivesWayToAProvenOneAndToTheBestOfThose) {
  const Marked marked = marks_for(
      SticksProgram{.questions = {SticksProgram::Question::pile, SticksProgram::Question::unknown_largest_take,
                                  SticksProgram::Question::unknown_menu},
                    .humans_come_first = false});
  EXPECT_EQ(marked.feedback, "");
}

TEST(AnyWording, ALowMarkOnAnUnprovenRouteIsNeverFinal) {
  // Whatever is typed, it takes one stick.
  const Marked marked = marks_for([](Console& console) {
    for (int left = console.ask_number("Pile? "); left > 0; --left) console.ask("Take? ");
  });
  EXPECT_EQ(marked.lost, 0);
  EXPECT_THAT(marked.feedback, HasSubstr("Viva is not sure that its answers led into the task"));
}

TEST(AnyWording, AProgramThatNeverAsksForThePileIsToldSoAndMarkedOnTheRest) {
  const Marked marked = marks_for(SticksProgram{.faults = {Fault::never_asks}});
  EXPECT_EQ(marked.lost, 3);
  EXPECT_EQ(marked.reviews, 0U);
  EXPECT_THAT(marked.feedback, HasSubstr("Your program never asks for the size of the pile."));
  EXPECT_EQ(marks_for(SticksProgram{.faults = {Fault::never_asks, Fault::reversed}}).lost, 6);
}

TEST(AnyWording, AFixedPileOfAnySizeCostsOnlyThePileCasesWhateverIsShown) {
  for (const int pile : {10, 11, 12, 13, 14, 15, 20, 50}) {
    for (const bool stops_at_one : {false, true}) {
      SticksProgram program{.count = static_cast<SticksProgram::Count>(pile % 3),
                            .stops_at_one = stops_at_one,
                            .faults = {Fault::never_asks},
                            .fixed_pile = pile};
      if (pile % 2 == 1) program.questions.push_back(SticksProgram::Question::unknown_menu);
      const Marked marked = marks_for(program);
      EXPECT_EQ(marked.lost, 3) << pile << "\n" << marked.feedback;
      EXPECT_EQ(marked.reviews, 0U) << pile << "\n" << marked.feedback;
    }
  }
}

TEST(AnyWording, AFixedPileHidesNoFaultOfOnePlayer) {
  for (const int pile : {10, 15, 20, 21}) {
    const SticksProgram program{.faults = {Fault::never_asks, Fault::second_overtakes, Fault::second_loses_turn},
                                .fixed_pile = pile};
    EXPECT_THAT(marks_for(program).failed_tags, testing::ElementsAre("overtake", "pile-range", "same-player")) << pile;
  }
}

TEST(AnyWording, ATossCostsNothingWhicheverWayItFalls) {
  for (const int draws_before : {0, 1, 2, 3}) {
    const Marked marked = marks_for([&](Console& console) {
      for (int draw = 0; draw < draws_before; ++draw) console.draw(2);
      SticksProgram{.tosses = true}(console);
    });
    EXPECT_EQ(marked.feedback, "");
  }
  EXPECT_EQ(marks_for(SticksProgram{.tosses = true, .faults = {Fault::reversed}}).lost, 3);
}

TEST(AnyWording, OneFaultIsChargedOnce) {
  EXPECT_EQ(marks_for(SticksProgram{.stops_at_one = true, .faults = {Fault::refuses_the_last_few}}).lost, 1);
  EXPECT_EQ(marks_for(SticksProgram{.faults = {Fault::asks_on_an_empty_pile}}).lost, 1);
  const Marked both = marks_for(SticksProgram{.faults = {Fault::asks_on_an_empty_pile, Fault::second_loses_turn}});
  EXPECT_THAT(both.failed_tags, testing::ElementsAre("same-player", "termination")) << both.feedback;
}

TEST(AnyWording, ALostTurnIsToldInTheProgramsOwnNames) {
  EXPECT_THAT(
      marks_for(SticksProgram{.naming = SticksProgram::Naming::ordinals, .faults = {Fault::loses_turn}}).feedback,
      HasSubstr("After it refused 4, your program asked second player. It should have asked first player again."));
}

TEST(AnyWording, ASecondAskingThatNamesTheOtherPlayerLosesTheTurn) {
  const Marked marked = marks_for([](Console& console) {
    int left = pile_from(console);
    int side = 0;
    for (int named = 0; left > 0; named = 1 - named) {
      const int take = console.ask_number(fmt::format("{} left\nPlayer {}? ", left, named + 1));
      if (take < 1 || take > std::min(3, left)) continue;
      left -= take;
      named = side;
      side = 1 - side;
    }
    console.say(fmt::format("Player {} wins.", side + 1));
  });
  EXPECT_THAT(marked.failed_tags, testing::ElementsAre("same-player")) << marked.feedback;
  EXPECT_EQ(marked.lost, 2);
}

TEST(AnyWording, AnInputThatEndsTheGameWithAResultWasAccepted) {
  const Marked marked =
      marks_for(SticksProgram{.naming = SticksProgram::Naming::built_in, .faults = {Fault::overtakes}});
  EXPECT_THAT(marked.feedback, HasSubstr("accepted 3"));
  EXPECT_THAT(marked.feedback, testing::Not(HasSubstr("stopped after")));
}

TEST(AnyWording, ACrashThatFollowsARefusalIsNamed) {
  const Marked marked = marks_for([](Console& console) {
    const int first = console.ask_number("Pile? ");
    if (first >= 10 && first <= 100) return play_from(first, console);
    pile_from(console);
    console.throw_error("TypeError: no pile");
  });
  EXPECT_EQ(marked.lost, 2);
  EXPECT_THAT(marked.feedback, HasSubstr("did not catch: TypeError"));
}

TEST(AnyWording, APileIsAcceptedThoughItIsAskedForLikeATake) {
  const Marked marked = marks_for([](Console& console) {
    const auto ask = [&](const std::string& what, int least, int most) {
      for (;;) {
        const int number = console.ask_number(fmt::format("{}\nFrom {} to {}: ", what, least, most));
        if (number >= least && number <= most) return number;
      }
    };
    const int pile = ask("The pile.", 10, 100);
    const std::array names{console.ask("Name? "), console.ask("Name? ")};
    for (int left = pile, side = 0; left > 0; side = 1 - side)
      left -= ask(fmt::format("{} left for {}.", left, names.at(static_cast<std::size_t>(side))), 1, std::min(3, left));
  });
  EXPECT_THAT(marked.failed_tags, testing::ElementsAre("result")) << marked.feedback;
}

TEST(AnyWording, EitherPlayerMayBeginAndYesMayQuit) {
  const Marked marked = marks_for([](Console& console) {
    do {
      play_from(pile_from(console), console, 1);
    } while (console.ask("Had enough? y or n ") != "y");
  });
  EXPECT_EQ(marked.feedback, "");
}

TEST(AnyWording, ARefusedZeroIsEnoughToShowThatTheTurnIsKept) {
  const Marked marked = marks_for(
      [](Console& console) { play_from(pile_from(console), console, 0, [](int take) { return take != 0; }); });
  EXPECT_THAT(marked.feedback, testing::Not(HasSubstr("again after a bad take")));
  EXPECT_THAT(marks_for(SticksProgram{.faults = {Fault::takes_zero}}).failed_tags, testing::ElementsAre("take-range"));
}

TEST(AnyWording, ATauntAtTheLastStickDoesNotEndTheGame) {
  const Marked marked = marks_for([](Console& console) {
    int side = 0;
    for (int left = pile_from(console); left > 0;) {
      console.say(fmt::format("Your go, player {}!", side + 1));
      const int take = console.ask_number(left == 1 ? "One is left. Pick it up, loser." : "How many? ");
      if (take < 1 || take > 3 || (take > left && left > 1)) continue;
      left -= take;
      side = 1 - side;
    }
    console.say(fmt::format("Player {} wins.", side + 1));
  });
  EXPECT_EQ(marked.lost, 0.5) << marked.feedback;
}

TEST(AnyWording, ASilentSecondAskingIsCalledARefusal) {
  EXPECT_THAT(
      marks_for(SticksProgram{.objection = SticksProgram::Objection::silent, .faults = {Fault::refuses_100}}).feedback,
      HasSubstr("Your program did not take 100. It should have accepted it."));
}

TEST(AnyWording, AReviewThatTurnsOnAWordNamesIt) {
  const Marked marked = marks_for(SticksProgram{.result = "{loser} is toast."});
  EXPECT_EQ(marked.lost, 0);
  EXPECT_THAT(marked.feedback, HasSubstr("'toast'"));
  EXPECT_THAT(marked.feedback, HasSubstr("'vocabulary'"));
}

TEST(AnyWording, ABareYouIsWhoeverWasLastAsked) {
  EXPECT_EQ(marks_for(SticksProgram{.result = "You lose."}).feedback, "");
  EXPECT_EQ(marks_for(SticksProgram{.result = "You win."}).lost, 3);
  EXPECT_EQ(marks_for(SticksProgram{.result = "You lose.", .stops_at_one = true}).lost, 0);
}

TEST(AnyWording, ACrashIsShownOnlyWhereNoGuessCausedIt) {
  const Marked marked = marks_for([](Console& console) {
    console.ask_number("Pile? ");
    if (console.ask("Pal is p, robot is r: ") != "1") console.throw_error("KeyError: unknown");
    console.ask("Take? ");
    console.throw_error("TypeError: of its own");
  });
  EXPECT_EQ(marked.reviews, 0U);
  EXPECT_THAT(marked.feedback, HasSubstr("TypeError"));
  EXPECT_THAT(marked.feedback, testing::Not(HasSubstr("KeyError")));
}

TEST(AnyWording, ACrashThatQuotesEachAnswerMayBeForWantOfTheRightOne) {
  const Marked marked =
      marks_for([](Console& console) { console.throw_error("KeyError: " + console.ask("Secret word? ")); });
  EXPECT_EQ(marked.lost, 0);
}

TEST(AnyWording, ASlowOptionEndsOnlyItsOwnBranch) {
  const Marked marked = marks_for([](Console& console) {
    for (std::string answer; answer != "f"; answer = console.ask("(e)xpert computer or (f)riend? ")) {
      if (answer == "e") Console::end(Exceeded{Resource::cpu});
    }
    play_from(21, console);
  });
  EXPECT_EQ(marked.lost, 3);
  EXPECT_EQ(marked.reviews, 0U);
}

TEST(AnyWording, ACrashOnQuittingIsShownAndAnOfferedWayOutIsUsed) {
  const Marked crashed =
      marks_for(SticksProgram{.offer = SticksProgram::Offer::in_other_words, .faults = {Fault::crashes_on_quitting}});
  EXPECT_EQ(crashed.lost, 1);
  EXPECT_THAT(crashed.feedback, HasSubstr("NameError"));
  EXPECT_EQ(marks_for(SticksProgram{.offer = SticksProgram::Offer::back_to_the_start}).feedback, "");
}

}  // namespace
}  // namespace viva::test
