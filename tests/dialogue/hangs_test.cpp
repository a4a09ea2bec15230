#include "dialogue/hangs.hpp"

#include <gmock/gmock.h>

#include "dialogue/play.hpp"
#include "support/checking.hpp"

namespace viva::test {
namespace {

const Progress spun{.ending = Exceeded{Resource::cpu}};

TEST(Hangs, AreForegoneAfterTwoAlikeAndNeverAfterAnythingElse) {
  const Hangs::Point start({.command = {"./program"}});
  Hangs hangs;
  hangs.note(start, spun);
  EXPECT_FALSE(hangs.foregone(start));
  hangs.note(start, spun);
  EXPECT_EQ(hangs.foregone(start).value().ending, spun.ending);
  EXPECT_FALSE(hangs.foregone(Hangs::Point({.command = {"./program", "argument"}})));
  EXPECT_FALSE(hangs.foregone(Hangs::Point({.command = {"./program"}, .limits = {.cpu = std::chrono::seconds(9)}})));

  for (const Progress& other : {Progress{}, Progress{"other output", spun.ending}, Progress{.ending = Signalled{11}}}) {
    Hangs unsteady;
    for (const Progress& progress : {other, spun, spun}) unsteady.note(start, progress);
    EXPECT_FALSE(unsteady.foregone(start));
  }
}

TEST(Hangs, AreNotSatOutAThirdTime) {
  const auto launch_of = [](const std::string& script) {
    return Launch{.command = {"./program"},
                  .files = std::make_shared<const FileSet>(shell(script)),
                  .limits = {.cpu = std::chrono::milliseconds(100)}};
  };
  const auto typing = [](const char* input) { return Script{{}, {.kind = Move::Kind::send, .input = input}}; };
  Sandbox sandbox;
  Hangs hangs;
  const Launch spinner = launch_of("printf 'N? '; read n; echo thinking; while :; do :; done");
  play(sandbox, spinner, typing("1"), {.hangs = &hangs});
  const Transcript real = play(sandbox, spinner, typing("1"), {.hangs = &hangs});
  // Another program under the same name shows which inputs are really typed.
  const Launch stand_in = launch_of("printf 'N? '; read n");
  EXPECT_EQ(play(sandbox, stand_in, typing("1"), {.hangs = &hangs}), real);
  EXPECT_TRUE(is_success(play(sandbox, stand_in, typing("2"), {.hangs = &hangs}).ending));
}

TEST(Hangs, CostNoCaseThatGoesAnotherWay) {
  std::string lab = "limits: {cpu: 100ms}\ncases:\n";
  const std::vector<std::string> inputs{"1", "1", "1", "2", "1", "3"};
  for (std::size_t i = 0; i < inputs.size(); ++i)
    lab += "- {name: c" + std::to_string(i) + ", transcript: \"<<" + inputs[i] + ">>\\n\"}\n";
  std::vector<std::string> verdicts;
  for (const auto& each : check(lab, shell("read n; while [ $n = 1 ]; do :; done")).cases)
    verdicts.push_back(brief(each.verdict));
  const std::string hung = "fail time-limit";
  EXPECT_THAT(verdicts, testing::ElementsAre(hung, hung, hung, "pass", hung, "pass"));
}

}  // namespace
}  // namespace viva::test
