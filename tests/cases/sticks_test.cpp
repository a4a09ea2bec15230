#include <gmock/gmock.h>

#include <set>

#include "base/formats/yaml.hpp"
#include "base/text/strings.hpp"
#include "marking/grading/grader.hpp"
#include "reading/lab/lab_reader.hpp"
#include "reporting/results/result_json.hpp"
#include "reporting/terminal/feedback.hpp"
#include "support/checking.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using Tags = std::set<std::string>;

Result grade(const std::string& lab, const fs::path& submissions, const std::string& option = "--jobs=2") {
  const Folder out;
  const Finished finished = run_viva({"grade", project_path("cases/" + lab), submissions, "--out", out.path(), option});
  EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
  return result_from_json(out.read("results.json"), "results.json");
}

/// With every shortcut, which must give what none gives. That is slow to find out, so unless VIVA_ALL_SAMPLES is set
/// only the samples in C and C++ are compared, for which there are most shortcuts, and none that hangs.
Result grade_both_ways(const std::string& lab, const fs::path& submissions) {
  Result result = grade(lab, submissions);
  const Folder part;
  Result of_the_part;
  const auto hung = [](const CaseResult& each) { return each.verdict.reason == Reason::time_limit; };
  for (const auto& entry : fs::directory_iterator(submissions)) {
    const auto& graded = *std::ranges::find(result.submissions, id_for(entry.path()), &SubmissionResult::id);
    const bool is_chosen =
        std::getenv("VIVA_ALL_SAMPLES") != nullptr ||
        (Regex("^(g\\+\\+|gcc)").found_in(graded.toolchain) && std::ranges::none_of(graded.cases, hung));
    if (!is_chosen) continue;
    fs::copy(entry.path(), part.path() / entry.path().filename(), fs::copy_options::recursive);
    of_the_part.submissions.push_back(graded);
  }
  std::ranges::sort(of_the_part.submissions, {}, &SubmissionResult::id);
  EXPECT_EQ(marks_in(of_the_part), marks_in(grade(lab, part.path(), "--no-shortcuts")));
  return result;
}

YamlNode truth_in(const std::string& name) {
  return parse_yaml(contents_of(project_path("reference/sticks/" + name)), name);
}

Tags tags_of(const YamlNode& faults) {
  const auto tags = faults.texts();
  return {tags.begin(), tags.end()};
}

/// Less the two that play whole games, which any fault may fail.
Tags failed_tags(const SubmissionResult& submission) {
  Tags tags;
  for (const CaseResult& each : submission.cases) {
    if (each.verdict.outcome == Outcome::fail) tags.insert(each.heading.tags.begin(), each.heading.tags.end());
    if (each.verdict.reason == Reason::build_failed) tags.insert("build");
  }
  tags.erase("handout");
  tags.erase("every-pile");
  return tags;
}

TEST(Sticks, TheSampleClassGetsItsExpectedMarks) {
  const YamlNode truth = truth_in("class.yaml");
  const Result result = grade_both_ways("sticks", project_path("reference/sticks/class"));
  ASSERT_EQ(result.submissions.size(), truth.entries().size());
  for (const SubmissionResult& submission : result.submissions) {
    SCOPED_TRACE(feedback_text("", submission, Style()));
    EXPECT_TRUE(submission.complete());
    EXPECT_EQ(submission.score(), truth.at(submission.id).at("score").number());
    if (submission.id != "reworded") {
      EXPECT_EQ(failed_tags(submission), tags_of(truth.at(submission.id).at("faults")));
    }
  }
}

TEST(Sticks, AnyWordingChargesTheTrueFaultsAndNoOthers) {
  const YamlNode truth = truth_in("any-wording.yaml");
  const Result result = grade_both_ways("sticks-any-wording", project_path("reference/sticks/any-wording"));
  ASSERT_EQ(result.submissions.size(), truth.entries().size());
  std::size_t reviews = 0;
  for (const SubmissionResult& submission : result.submissions) {
    SCOPED_TRACE(feedback_text("", submission, Style()));
    const Tags faults = tags_of(truth.at(submission.id).at("faults"));
    if (!submission.complete()) {
      ++reviews;
      EXPECT_NE(truth.at(submission.id).find("review"), nullptr);
      EXPECT_THAT(failed_tags(submission), testing::IsSubsetOf(faults));
      continue;
    }
    EXPECT_EQ(failed_tags(submission), faults);
    EXPECT_EQ(submission.score() == submission.max_score(), faults.empty());
    EXPECT_GE(submission.score(), 0.7 * submission.max_score());
  }
  EXPECT_LE(reviews * 10, result.submissions.size());
}

TEST(Sticks, CasesSideBySideAndWarmStartsGiveWhatPlainRunsGive) {
  for (const auto& [lab, sample, status] : {std::tuple{"sticks", "class/allows-overtake.cpp", 1},
                                            {"sticks", "class/lost-turn.py", 1},
                                            {"sticks-any-wording", "any-wording/accepts-four-no-pile-check.c", 1},
                                            {"sticks-any-wording", "class/label-never-changes.js", 1},
                                            {"sticks-any-wording", "class/right-java", 0}}) {
    std::vector<std::string> command{"check", lab, project_path("reference/sticks") / sample, "--format", "json"};
    const Finished with_shortcuts = run_viva(command);
    command.emplace_back("--no-shortcuts");
    EXPECT_EQ(with_shortcuts.status, status) << sample;
    EXPECT_EQ(with_shortcuts.out, run_viva(command).out) << sample;
  }
}

TEST(Sticks, TheHandoutsGamePassesAsAReadyExecutable) {
  const Folder folder;
  ASSERT_EQ(run({"g++", project_path("reference/sticks/solution/sticks.cpp"), "-o", folder / "sticks"}).status, 0);
  EXPECT_EQ(run_viva({"check", "sticks", "--case", "plays the handout's example"}, {.folder = folder.path()}).status,
            0);
  const char* survives =
      "steps: [refuse: [ten, '', 99999999999999999999], send: 10, refuse: [x, 2.5], send: 3, end-input]";
  EXPECT_EQ(brief(check_case(survives, {{"sticks", folder.read("sticks")}})), "pass");
}

constexpr const char* right_program = R"(// Authors: Sample Student A
#include <stdio.h>
// Asks for one number.
int ask(const char* text, int player, int most) { int n; printf(text, player, most); scanf("%d", &n); return n; }
int main(void) {
  const char* pile_text = "Enter an initial number of sticks [10,100]: ";
  const char* take_text = "Player %d - Enter the number of sticks to take (1-%d): ";
  printf("Welcome to the game of sticks!\n\n");
  int left = ask(pile_text, 0, 0), player = 1, take;
  while (left < 10 || left > 100) left = ask(pile_text, 0, 0);
  for (;;) {
    printf(left == 1 ? "\nThere is %d stick on the table.\n" : "\nThere are %d sticks on the table.\n", left);
    int shown = left < 3 ? left : 3;
    take = ask(take_text, player, shown);
    while (take < 1 || take > 3 || take > left) { take = ask(take_text, player, shown); }
    left -= take;
    if (left <= 0) break;
    player = 3 - player;
  }
  printf("You lose, Player %d :-(\n", player);
}
)";

struct Mutation {
  const char* from;
  const char* to;
  Tags charged;
};

const std::vector<Mutation> mutations{
    {"", "", {}},
    {"left < 10", "left < 9", {"pile-range"}},
    {"left < 10", "left < 11", {"pile-range"}},
    {"left > 100", "left > 99", {"pile-range"}},
    {"left > 100", "left > 101", {"pile-range"}},
    {"while (left <", "if (left <", {"pile-range"}},
    {"take < 1", "take < 0", {"take-range"}},
    {"take < 1", "take == 0", {"take-range"}},
    {"take > 3", "take > 4", {"take-range"}},
    {"take < 1", "(take < 1 && player == 1)", {"take-range"}},
    {"take > 3", "(take > 3 && player == 2)", {"take-range"}},
    {"while (take", "if (take", {"take-range", "overtake"}},
    {"take > left", "take > left + 1", {"overtake"}},
    {"take > left", "(take > left && player == 1)", {"overtake"}},
    {"take > left", "(take > left && left > 1)", {"overtake"}},
    {"take > left", "take > left || (take == left && left > 1)", {"countdown"}},
    {"{ take = ask", "{ player = 3 - player; take = ask", {"same-player"}},
    {"{ take = ask", "{ player = 1; take = ask", {"same-player"}},
    {":-(\\n\", player", ":-(\\n\", take == 1 ? 3 - player : player", {"result"}},
    {":-(\\n\", player", ":-(\\n\", take == 2 ? 3 - player : player", {"result"}},
    {":-(\\n\", player", ":-(\\n\", take == 3 ? 3 - player : player", {"result"}},
    {"left == 1 ?", "left == 0 ?", {"wording"}},
    {"left == 1 ?", "left <= 2 ?", {"wording"}},
    {"left < 3 ? left : 3", "3", {"wording"}},
    {"left < 3 ? left : 3", "left <= 4 ? left : 3", {"wording"}},
};

/// Grades the mutants as a class. Their ids are their places in the list, plus 100.
std::vector<SubmissionResult> grade_mutants(const std::string& lab, const std::vector<Mutation>& applied) {
  const Folder folder;
  for (std::size_t i = 0; i < applied.size(); ++i)
    folder.write(std::to_string(100 + i) + ".c", replace_all(right_program, applied[i].from, applied[i].to));
  return grade(lab, folder.path()).submissions;
}

TEST(Sticks, EveryOneLineFaultCostsItsOwnTag) {
  const auto results = grade_mutants("sticks", mutations);
  for (std::size_t i = 0; i < mutations.size(); ++i)
    EXPECT_EQ(failed_tags(results.at(i)), mutations[i].charged) << mutations[i].to;
}

TEST(Sticks, NoSingleFaultCostsMoreThanThirtyPerCentInAnyWording) {
  std::vector<Mutation> faults = mutations;
  faults.push_back({"{ take = ask", "{ return 0; take = ask", {"take-range", "overtake"}});
  faults.push_back({"take < 1 || take > 3 || take > left", "0", {"take-range", "overtake"}});
  faults.push_back({"player = 3 - player;", "", {"alternation", "result"}});
  const auto results = grade_mutants("sticks-any-wording", faults);
  for (std::size_t i = 0; i < faults.size(); ++i) {
    faults[i].charged.erase("wording");
    EXPECT_EQ(failed_tags(results.at(i)), faults[i].charged) << faults[i].to;
    EXPECT_GE(results[i].score(), 0.7 * results[i].max_score()) << faults[i].to;
  }
}

TEST(Sticks, AFaultAtOnePileIsFoundAndReadsAsItsShortestGame) {
  const SubmissionResult result =
      grade_mutants("sticks", {{"left -= take", "left -= left == 37 && take == 2 && player == 1 ? 1 : take", {}}})
          .at(0);
  EXPECT_EQ(result.count(Outcome::fail), 1U);
  EXPECT_THAT(feedback_text("", result, Style()), testing::HasSubstr("type 37⟨Enter⟩ 2⟨Enter⟩\n"));
}

TEST(ShippedLabs, AllVerifyWithoutWarningsAndWithTheGraphsThatTheyShip) {
  for (const auto& lab : fs::directory_iterator(project_path("cases"))) {
    const FileSet before = read_submission(lab.path(), {}).files;
    const Finished verified = run_viva({"verify", lab.path()});
    EXPECT_EQ(verified.status, 0) << verified.out << verified.err;
    EXPECT_THAT(verified.out, testing::Not(testing::HasSubstr("warning:")));
    EXPECT_TRUE(read_submission(lab.path(), {}).files == before) << lab.path() << " was walked anew; commit its graph";
  }
}

}  // namespace
}  // namespace viva::test
