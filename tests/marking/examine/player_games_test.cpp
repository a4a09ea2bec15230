#include <gmock/gmock.h>

#include "reporting/pages/class_data.hpp"
#include "reporting/pages/pages.hpp"
#include "reporting/results/result_json.hpp"
#include "reporting/terminal/feedback.hpp"
#include "running/dialogue/player.hpp"
#include "support/checking.hpp"
#include "support/in_memory.hpp"

namespace viva::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Answers each of Viva's lines by a function, which also gets the line's number from 0.
class PlayerInMemory : public Player {
 public:
  using Answers = std::function<Progress(const std::string& line, std::size_t number)>;
  explicit PlayerInMemory(Answers answers) : answers_(std::move(answers)) {}
  std::unique_ptr<PlayerProcess> process() const override { return std::make_unique<Process>(answers_); }

 private:
  class Process : public PlayerProcess {
   public:
    explicit Process(const Answers& answers) : answers_(answers) {}
    Progress start(const RunSettings& /*settings*/) override { return {}; }
    Progress tell(const std::string& line) override { return answers_(line, told_++); }
    std::string errors() override { return "a trace in /secret/player.py"; }

   private:
    const Answers& answers_;
    std::size_t told_ = 0;
  };
  Answers answers_;
};

void echo_twice(Console& console) {
  console.say("Drew " + std::to_string(console.draw(100)));
  for (int turn = 0; turn < 2; ++turn) console.say("Got " + console.ask("Next: "));
}

class PlayerGames : public testing::Test {
 protected:
  Verdict verdict_by(PlayerInMemory::Answers answers, Runner& runner) {
    PreparedLab lab = lab_from(settings + "cases: [{name: game, builds: true}]");
    lab.cases[0].kind = PlayerCase{.player = std::make_shared<PlayerInMemory>(std::move(answers))};
    return verdicts_on(lab, runner).at(0);
  }

  /// The player gives these answers in turn, and then none.
  Verdict verdict_after(const std::vector<std::string>& answers, const InMemoryProgram& program = echo_twice) {
    InMemoryRunner runner(program);
    runner.disturbed_by = disturbance;
    const auto in_turn = [&](const std::string& line, std::size_t number) {
      heard.resize(number);
      heard.push_back(line);
      return Progress{number < answers.size() ? answers[number] + "\n" : ""};
    };
    return verdict_by(in_turn, runner);
  }

  std::string settings;
  Runner::Disturbance disturbance = Runner::Disturbance::none;
  std::vector<std::string> heard;
};

const std::string types_a = R"({"type": "a"})";
const std::string gives_a_pass = R"({"verdict": "pass"})";
const std::string gives_a_fail = R"({"verdict": "fail", "message": "No {good}.\nx|o"})";

TEST_F(PlayerGames, ThePlayerHearsEachReplyAndTheEnd) {
  EXPECT_TRUE(verdict_after({types_a, R"({"end-input": true})", R"({"start": 2})", gives_a_pass}).is_pass());
  EXPECT_THAT(heard,
              ElementsAre(R"({"reply":"Drew 45\nNext: ","ended":false})", R"({"reply":"Got a\nNext: ","ended":false})",
                          R"({"reply":"Got ^D\n","ended":true})", R"({"reply":"Drew 48\nNext: ","ended":false})"));
}

TEST_F(PlayerGames, ItsVerdictAndShareAreTheCases) {
  const auto score = [&](const std::string& answer) {
    return CaseResult{.heading = {.points = 4}, .verdict = verdict_after({answer})}.score();
  };
  EXPECT_EQ(score(R"({"verdict": "pass", "share": 1})"), 4);
  EXPECT_EQ(score(R"({"verdict": "pass", "share": 0.25})"), 1);
  EXPECT_EQ(score(R"({"verdict": "fail", "share": 0.5})"), 2);
  EXPECT_EQ(score(R"({"verdict": "fail"})"), 0);
  EXPECT_EQ(score(R"({"verdict": "review", "share": 0.5})"), std::nullopt);
}

TEST_F(PlayerGames, ACrashOrLimitFailsWithoutAskingIt) {
  for (const Ending& ending : {Ending{Signalled{11}}, Ending{Exceeded{Resource::cpu}}}) {
    const Verdict verdict = verdict_after({types_a, gives_a_pass}, [&](Console& console) {
      console.ask("Next? ");
      Console::end(ending);
    });
    EXPECT_EQ(verdict.outcome, Outcome::fail);
    EXPECT_THAT(verdict.message, HasSubstr("after \"a\" was typed"));
    EXPECT_EQ(heard.size(), 1U);
  }
}

TEST_F(PlayerGames, NonsenseIsAnError) {
  const std::string two_answers = types_a + "\n" + gives_a_pass;
  for (const std::string& answer : std::vector<std::string>{
           "hello", "[]", "{}", R"({"type": 5})", R"({"type": "a\nb"})", R"({"type": "a", "start": 1})",
           R"({"start": -1})", R"({"start": 1.5})", R"({"start": 4294967296})", R"({"verdict": "error"})",
           R"({"verdict": "pass", "share": 2})", R"({"verdict": "pass", "mesage": "a"})", two_answers,
           R"({"verdict": "pass", "message": )" + std::string(100'000, '[')})
    EXPECT_EQ(verdict_after({answer, gives_a_pass}).kind, FindingKind::player_wrote_nonsense) << answer.substr(0, 80);
  EXPECT_EQ(verdict_after({types_a, types_a, types_a, gives_a_pass}).kind, FindingKind::player_wrote_nonsense);
}

TEST_F(PlayerGames, OneThatNeverDecidesIsAnError) {
  EXPECT_EQ(verdict_after({types_a}).kind, FindingKind::player_gave_no_verdict);
  InMemoryRunner runner(echo_twice);
  const Verdict restless = verdict_by([](auto&&...) { return Progress{R"({"start": 1})"}; }, runner);
  EXPECT_THAT(restless.for_staff, HasSubstr("no verdict after 1000 runs"));
}

TEST_F(PlayerGames, OnlyStaffReadWhyItBrokeDown) {
  InMemoryRunner runner(echo_twice);
  const Verdict verdict = verdict_by([](auto&&...) { return Progress{gives_a_pass, Exited{1}}; }, runner);
  EXPECT_EQ(verdict.outcome, Outcome::error);
  const Result result{.submissions = {{.cases = {{.verdict = verdict}}}}};
  const SubmissionResult stored = result_from_json(result_to_json(result, ResultDetail::all), "").submissions.at(0);
  EXPECT_THAT(student_details(stored).dump(), HasSubstr("secret"));
  EXPECT_THAT(feedback_text("", stored, Style()) + feedback_page("", stored, true) +
                  result_to_json(result, ResultDetail::published),
              Not(HasSubstr("secret")));
}

TEST_F(PlayerGames, TheStudentSeesTheWholeGameAndHowToReplayIt) {
  const Verdict verdict = verdict_after({types_a, types_a, R"({"start": 2})", R"({"type": "b"})", gives_a_fail});
  const Result result{.submissions = {{.cases = {{.heading = {.name = "it's on"}, .verdict = verdict}}}}};
  const Result stored = result_from_json(result_to_json(result, ResultDetail::all), "");
  EXPECT_EQ(explanation(stored.submissions.at(0).cases.at(0)), R"(      (started with seed 1)
      Drew 45
      Next: a   ← typed
      Got a
      Next: a   ← typed
      Got a
      (started with seed 2)
      Drew 48
      Next: b   ← typed
      Got b
      Next: 
    No {good}.
      x|o
    try it    with seed 2, type b⟨Enter⟩
    replay    viva play LAB SUBMISSION --case "it's on"
)");
}

TEST_F(PlayerGames, AGameThatDoesNotRepeatNeedsReview) {
  disturbance = Runner::Disturbance::addresses;
  EXPECT_EQ(verdict_after({R"({"start": 2})", gives_a_fail}).kind, FindingKind::unsteady);
}

TEST_F(PlayerGames, VivaAnswersTheAsides) {
  settings =
      "asides: {rules: [{asks: name, in-turn: [Al]}, {asks: again, quit: n}]}\n"
      "warm-up: [steps: [send: [x, y], says: got y]]\n";
  const Verdict verdict = verdict_after({types_a, types_a, gives_a_pass}, [](Console& console) {
    console.ask("Name: ");
    echo_twice(console);
    console.ask("Again? ");
  });
  EXPECT_TRUE(verdict.is_pass());
  EXPECT_THAT(heard, ElementsAre(HasSubstr("Next: "), HasSubstr("Got a"), HasSubstr(R"(Again? ","ended":true)")));
}

TEST_F(PlayerGames, AHeldWindowCountsAsTheEnd) {
  InMemoryRunner runner([](Console& console) {
    echo_twice(console);
    console.ask("Press Enter");
  });
  const auto wants_an_end = [](const std::string& line, std::size_t number) {
    return Progress{number < 2 ? types_a : line.ends_with("true}") ? gives_a_pass : gives_a_fail};
  };
  EXPECT_EQ(verdict_by(wants_an_end, runner).outcome, Outcome::pass);
  settings = "repairs: false\n";
  EXPECT_EQ(verdict_by(wants_an_end, runner).outcome, Outcome::fail);
}

}  // namespace
}  // namespace viva::test
