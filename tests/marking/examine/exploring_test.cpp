#include <gmock/gmock.h>

#include <set>

#include "base/text/strings.hpp"
#include "marking/prepare/walk.hpp"
#include "reading/lab/lab_reader.hpp"
#include "support/checking.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;

constexpr const char* ladder =
    "#!/bin/sh\nrung=0\necho Rung 0\n"
    "while [ $rung -lt 12 ]; do\n"
    "  printf 'Step? '; read step\n"
    "  if [ $step -lt 1 -o $step -gt 3 ]; then echo Invalid; continue; fi\n"
    "  rung=$((rung + step)); echo Rung $rung\n"
    "done\n";
constexpr const char* walking_cases = "cases: [{name: all, explore: {try: 0..4, graph: graph.json}}]\n";

class Exploring : public testing::Test {
 protected:
  Finished check_ladder(const std::string& program) const {
    folder.write("student", program);
    return run_viva({"check", "lab", "student"}, {.folder = folder.path()});
  }

  const Folder folder{
      {{"lab/lab.yaml", std::string("viva: 1\nreference: ladder\n") + walking_cases}, {"lab/ladder", ladder}}};
};

TEST_F(Exploring, FindsAFaultAndShrinksItToTheShortestWay) {
  EXPECT_EQ(check_ladder(ladder).status, 0);
  const Finished found = check_ladder(replace_all(ladder, "-gt 3", "-gt $((rung == 9 ? 4 : 3))"));
  EXPECT_EQ(found.status, 1);
  EXPECT_THAT(found.out, HasSubstr("by hand   type 3⟨Enter⟩ 3⟨Enter⟩ 3⟨Enter⟩ 4⟨Enter⟩\n"));
}

TEST_F(Exploring, TheGraphIsTheSameEachTimeAndServesWithoutTheReference) {
  check_ladder(ladder);
  const std::string graph = folder.read("lab/graph.json");
  fs::remove(folder / "lab/graph.json");
  check_ladder(ladder);
  EXPECT_EQ(folder.read("lab/graph.json"), graph);

  fs::remove(folder / "lab/ladder");
  folder.write("lab/lab.yaml", std::string("viva: 1\n") + walking_cases);
  EXPECT_EQ(check_ladder(ladder).status, 0);
  EXPECT_EQ(check_ladder(replace_all(ladder, "-lt 12", "-lt 11")).status, 1);
  folder.write("lab/lab.yaml", "viva: 1\n" + replace_all(walking_cases, "0..4", "0..5"));
  EXPECT_EQ(check_ladder(ladder).status, 2);
}

TEST_F(Exploring, AChangedReferenceIsWalkedAgain) {
  check_ladder(ladder);
  folder.write("lab/ladder", replace_all(ladder, "Rung", "Level"));
  EXPECT_EQ(check_ladder(ladder).status, 1);
}

TEST_F(Exploring, TheBudgetCountsLaunches) {
  folder.write("lab/lab.yaml",
               "viva: 1\nreference: ladder\n" + replace_all(walking_cases, "graph:", "budget: 2, graph:"));
  EXPECT_THAT(run_viva({"verify", folder / "lab"}).out, HasSubstr("spends its budget"));
  EXPECT_EQ(stored_graph(*load_lab(folder / "lab/lab.yaml").cases[0].as<Exploration>(), "")->dialogues.size(), 2U);
}

TEST_F(Exploring, AReferenceThatHidesItsStateIsTheLabsFault) {
  folder.write("lab/ladder", "#!/bin/sh\necho First; read a; echo Second; read b; echo Third after $a; read c\n");
  const Finished refused = check_ladder(ladder);
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("lab.yaml:3: the reference cannot be explored"));
}

TEST(SticksGraph, CoversEveryPileBothPlayersAndGoodAndBadTakes) {
  const Lab lab = load_lab(project_path("cases/sticks/lab.yaml"));
  const auto graph = stored_graph(*std::ranges::find_if(lab.cases, &Case::as<Exploration>)->as<Exploration>(), "");
  ASSERT_TRUE(graph);
  EXPECT_LE(graph->dialogues.size(), 145U);
  const Regex turn(R"((\d+) sticks? on the table.\nPlayer (\d))");
  std::set<std::string> met;
  for (const auto& dialogue : graph->dialogues) {
    for (const std::size_t edge : dialogue)
      met.insert(join(turn.all_captures(graph->states[graph->edges[edge].from].reply), " ") + " " +
                 graph->edges[edge].input);
  }
  for (int pile = 1; pile <= 100; ++pile) {
    for (int player = 1; player <= (pile == 100 ? 1 : 2); ++player) {
      for (int take = -1; take <= 4; ++take) {
        EXPECT_TRUE(met.contains(std::to_string(pile) + " " + std::to_string(player) + " " + std::to_string(take)))
            << pile;
      }
    }
  }
}

}  // namespace
}  // namespace viva::test
