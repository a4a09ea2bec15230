#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <deque>

#include "base/text/strings.hpp"
#include "marking/grading/grader.hpp"
#include "running/dialogue/runner_pool.hpp"
#include "support/checking.hpp"
#include "support/in_memory.hpp"

namespace viva::test {
namespace {

/// Its cases lean on one another in every way that a lab allows: learnt names, `needs`, asides and chance.
const std::string racing_settings = R"(
end: any
vocabulary: {who: {side 1: [], side 2: []}, what: {wins: []}}
meanings: {first: side 1 wins, second: side 2 wins}
asides: {rules: [{asks: mode, try: [1, 2]}]}
warm-up: {steps: [{finish: 1, lasts: 6}]}
cases:
)";
const std::vector<std::string> racing_cases{
    "name: odd, steps: [send: 2, finish: 1, means: first]",
    "name: turns, steps: [take-turns: [side 1, side 2], send: [1, 1, 1, 1]]",
    "name: even, steps: [finish: 1, means: second]",
    "name: refuses, steps: [refuse: 3, finish: 1]",
    "name: keeps the turn, needs: refuses, steps: [send: 1, refuse: 0, finish: 1], compare: meaning",
    "name: lucky, seed: 5, steps: [send: 1, mentions: 101]",
};

/// A race to take the last of six, with a name for each side that the lab does not know.
struct Race {
  bool has_menu = false;
  bool takes_three = false;
  bool loses_turn = false;
  bool names_the_wrong_side = false;

  void operator()(Console& console) const {
    const std::array<std::string, 2> names{"Rot", "Blau"};
    if (has_menu && console.ask("Mode? ") != "2") return;
    std::size_t side = 0;
    for (int left = 6; left > 0;) {
      console.say(fmt::format("Luck {}, {} left", 100 + console.draw(2), left));
      const int step = console.ask_number(names.at(side) + "? ");
      const bool is_taken = step >= 1 && step <= (takes_three ? 3 : 2);
      left -= is_taken ? step : 0;
      if (left > 0 && (is_taken || loses_turn)) side = 1 - side;
    }
    console.say(names.at(names_the_wrong_side ? 1 - side : side) + " wins");
  }
};

std::map<std::string, std::string> verdicts_by_name(const PreparedLab& lab, const Race& race, std::size_t jobs) {
  std::deque<InMemoryRunner> runners(std::max<std::size_t>(jobs, 1), InMemoryRunner(race));
  std::vector<Runner*> real;
  real.reserve(runners.size());
  for (InMemoryRunner& runner : runners) real.push_back(&runner);
  RunnerPool pool(real);
  const auto verdicts = verdicts_on(lab, jobs == 0 ? *real.front() : pool);
  std::map<std::string, std::string> by_name;
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    std::string& text = by_name[lab.cases[i].heading.name] = brief(verdicts[i]) + " " + verdicts[i].message;
    for (const Turn& turn : verdicts[i].transcript.turns) text += turn.input + turn.reply;
  }
  return by_name;
}

PreparedLab lab_with(const std::vector<std::string>& written) {
  return lab_from(racing_settings + "- {" + join(written, "}\n- {") + "}\n");
}

TEST(Independence, TheNamesThatAHiddenCaseTeachesServeTheOthers) {
  std::vector<std::string> written = racing_cases;
  written[1] += ", visible: never";
  PreparedLab lab = lab_with(written);
  keep_visible_cases(lab, {});
  EXPECT_THAT(verdicts_by_name(lab, {}, 1).at("odd"), testing::StartsWith("pass"));
  written.erase(written.begin() + 1);
  EXPECT_THAT(verdicts_by_name(lab_with(written), {}, 1).at("odd"), testing::StartsWith("review"));
}

TEST(IndependenceProperty, ACaseHasOneVerdictInAnyCompanyOrderAndHidingAndOnAnyNumberOfJobs) {
  std::map<unsigned, std::map<std::string, std::string>> in_the_whole_lab;
  EXPECT_TRUE(rc::check([&] {
    const auto any_below = [](unsigned count) { return *rc::gen::resize(100, rc::gen::inRange(0U, count)); };
    const unsigned traits = any_below(16);
    const Race race{(traits & 1U) != 0, (traits & 2U) != 0, (traits & 4U) != 0, (traits & 8U) != 0};
    if (!in_the_whole_lab.contains(traits))
      in_the_whole_lab[traits] = verdicts_by_name(lab_with(racing_cases), race, 0);

    std::vector<std::string> written = racing_cases;
    std::ranges::shuffle(written, std::mt19937(any_below(1000)));
    const auto needed = std::ranges::find(written, racing_cases[3]);
    const auto needing = std::ranges::find(written, racing_cases[4]);
    if (needing < needed) std::iter_swap(needing, needed);
    for (std::string& each : written) each += each != racing_cases[3] && any_below(3) == 0 ? ", visible: never" : "";
    PreparedLab lab = lab_with(written);
    if (any_below(2) == 0) keep_visible_cases(lab, {});
    if (any_below(3) == 0)
      keep_named_case(lab, std::string(lab.cases[any_below(static_cast<unsigned>(lab.cases.size()))].heading.name));

    for (const auto& [name, verdict] : verdicts_by_name(lab, race, any_below(4)))
      RC_ASSERT(verdict == in_the_whole_lab[traits].at(name));
  }));
}

}  // namespace
}  // namespace viva::test
