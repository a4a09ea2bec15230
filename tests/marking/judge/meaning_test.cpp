#include "marking/judge/meaning.hpp"

#include <gtest/gtest.h>

#include "base/text/strings.hpp"
#include "marking/judge/reply_checks.hpp"
#include "marking/wording/wording.hpp"
#include "reading/lab/lab_reader.hpp"
#include "support/checking.hpp"
#include "support/folder.hpp"

namespace viva {
namespace {

std::string verdict_on(const std::string& reply, const std::string& meaning) {
  static const Phrasing phrasing{.vocabulary =
                                     load_lab(test::project_path("cases/sticks-any-wording/lab.yaml")).vocabulary};
  return name_of(outcome_of(judge_meaning(meaning, reply, phrasing).value_or(Finding{FindingKind::passed})));
}

TEST(Meaning, ReadsTheWaysToSayThatPlayerTwoLost) {
  for (const char* reply : {
           "Player 1 wins",
           "You lose, Player 2 :-(",
           "P2 loses, so P1 is the winner",
           "The first player has won!",
           "2nd player lost",
           "Alpha wins!",
           "Bravo's the loser",
           "PLAYER ONE WINS",
           "Player #2, you loose.",
           "Winner: Player 1   Loser: Player 2",
           "Player 1 wins Player 2 loses",
           "Player 1 beats Player 2",
           "Player 2 lost to Player 1",
           "Player 2 took the last stick and loses",
           "Player 2 took the last stick. Player 1 wins!",
           "Player 2 took the last stick, you win, Player 1",
           "Player 2, you took the last stick, you lose",
           "Player 2, you took the last stick. You lost.",
           "Player 2 fails.",
           "Congradulations Player 1! Better luck next time Player 2.",
           "The last one is yours, player 2. You lose!",
           "Player 1 wins!\nScore - Player 1 wins: 3, Player 2 wins: 0",
           "\x1B[32mPlayer1\x1B[0m wins",
           "¡Gana el jugador 1!",
           "Player 2 loses.\nWhoever takes the last stick loses. Player 1, how many?",
       }) {
    EXPECT_EQ(verdict_on(reply, "player 2 lost"), "pass") << reply;
    EXPECT_EQ(verdict_on(reply, "player 1 lost"), "fail") << reply;
  }
}

TEST(Meaning, WhatIsUnclearIsNeitherPassedNorFailed) {
  for (const char* reply :
       {"Game over", "You lose!", "Player 1 wins. Player 2 wins.", "Player 1 did not win", "Pelaaja 1 voittaa",
        "Player 1, your opponent wins", "Player 12 wins", "Player 1 wins the toss", ""}) {
    EXPECT_EQ(verdict_on(reply, "player 1 lost"), "review") << reply;
    EXPECT_EQ(verdict_on(reply, "player 2 lost"), "review") << reply;
  }
}

TEST(Meaning, AnInferenceAcrossSentencesNeverFailsAProgram) {
  EXPECT_EQ(verdict_on("Player 2 took the last stick.\nYou lose!", "player 2 lost"), "pass");
  EXPECT_EQ(verdict_on("Player 2 took the last stick.\nYou win!", "player 2 lost"), "review");
}

TEST(Mentions, ANumberMustStandByItself) {
  const auto mentions = [](double number, const std::string& reply) { return !judge_mention({number}, reply, {}, {}); };
  for (const char* reply : {"10", "There are 10.", "left:10", "[10,100]", "10.0", "--10--"})
    EXPECT_TRUE(mentions(10, reply)) << reply;
  for (const char* reply : {"100", "-10", "10.5", "P10", "", "\x1B[10m"}) EXPECT_FALSE(mentions(10, reply)) << reply;
  for (const char* reply : {"−22.00", "Result--22"}) EXPECT_TRUE(mentions(-22, reply)) << reply;
  EXPECT_TRUE(mentions(1234567, "1,234,567"));
}

TEST(Mentions, IfAnyPassesAReplyThatShowsNoSuchNumber) {
  const Mention mention{20, Range{12, 32}};
  EXPECT_FALSE(judge_mention(mention, "||||| Player 1 (1-3)", {}, {}));
  EXPECT_EQ(word(*judge_mention(mention, "21 left", {}, {})), "Your program shows 21 here. It should be 20.");
}

TEST(Meaning, AnExactWordBeatsANearOne) {
  const Lab lab = parse_lab(R"(viva: 1
vocabulary: {what: {increased: [], decreased: [], compliment: [], complement: [], symmetric: []}, filler: [increases]}
meanings: {up: increased, down: decreased, praise: compliment, rest: complement, even: symmetric}
cases: [{name: a, builds: true}]
)",
                            "lab.yaml");
  const auto meaning_of = [&](const std::string& reply) {
    return join(read_meaning(reply, lab.vocabulary).meanings, "+");
  };
  EXPECT_EQ(meaning_of("A compliment"), "praise");
  EXPECT_EQ(meaning_of("The complement"), "rest");
  EXPECT_EQ(meaning_of("It incresed"), "up");
  EXPECT_EQ(meaning_of("It is symetric"), "even");
  for (const char* unclear : {"It increases", "It dncreased", "It is asymmetric"})
    EXPECT_EQ(meaning_of(unclear), "") << unclear;
}

std::string on_mentioning(double number, const std::string& reply) {
  return name_of(outcome_of(judge_mention({number}, reply, {}, {}).value_or(Finding{FindingKind::passed})));
}

TEST(Mentions, AMinusCountsOnEitherSideOfACurrency) {
  for (const char* reply : {"-$12.25", "$-12.25", "Due: −€ 12.25", "-₩12.25", "-R12.25", "-Rs.12.25", "Rs.-12.25",
                            "-US$12.25", "-EUR 12.25", "-kr12.25"}) {
    EXPECT_EQ(on_mentioning(-12.25, reply), "pass") << reply;
    EXPECT_EQ(on_mentioning(12.25, reply), "fail") << reply;
  }
  EXPECT_EQ(on_mentioning(-1200.5, "-£1,200.50"), "pass");
  EXPECT_EQ(on_mentioning(-0.5, "-$.50"), "pass");
  EXPECT_EQ(on_mentioning(-12.25, "R-12.25"), "pass");
  for (const char* reply : {"1-3", "$1-$3", "Total - 3", "-Sum 3"}) {
    EXPECT_EQ(on_mentioning(3, reply), "pass") << reply;
    EXPECT_EQ(on_mentioning(-3, reply), "fail") << reply;
  }
}

TEST(Mentions, ANumberMayFollowAWordWithoutASpace) {
  for (const char* reply : {"R12.00", "mean is12", "CHF12", "Rs.12", "合計12", "Total-12"})
    EXPECT_EQ(on_mentioning(12, reply), "pass") << reply;
  EXPECT_EQ(on_mentioning(-12, "mean is-12"), "pass");
  EXPECT_EQ(on_mentioning(-12, "mean is12"), "fail");
  EXPECT_EQ(on_mentioning(12, "mean is112"), "fail");
}

TEST(Mentions, WhatMayBeANameOrADebtNeedsReview) {
  EXPECT_EQ(on_mentioning(12, "P12"), "review");
  EXPECT_EQ(on_mentioning(12.25, "A-12.25"), "review");
  EXPECT_EQ(on_mentioning(-12, "($12.00)"), "review");
  EXPECT_EQ(on_mentioning(-12, "Left: - $12"), "review");
  EXPECT_FALSE(judge_mention({20, Range{12, 32}}, "P12 to move", {}, {}));
}

}  // namespace
}  // namespace viva
