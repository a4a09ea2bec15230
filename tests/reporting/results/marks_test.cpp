#include <gmock/gmock.h>

#include "base/text/regex.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Marked : public testing::Test {
 protected:
  /// What it prints.
  std::string grade(const std::string& entry) const {
    folder.write("marks.yaml", "viva-marks: 1\nsubmissions:\n  a: {" + entry + "}\n");
    const Finished finished =
        run_viva({"grade", "lab.yaml", "class", "--out", "out", "--marks", "marks.yaml"}, {.folder = folder.path()});
    return finished.out + finished.err;
  }
  /// Its words alone.
  std::string page() const {
    const std::string html = folder.read("out/feedback/a.html");
    return Regex(R"((<[^>]*>|\s)+)").replace_all(html.substr(html.find("<main")), " ");
  }

  const std::string lab = R"(viva: 1
rubric: {names: {points: -0.5, says: Name it better.}, neat: {points: 3}}
cases:
  - {name: four, steps: [send: 4, mentions: 8]}
  - {name: seventy, visible: never, points: 3, steps: [send: 70, mentions: 140]}
)";
  const Folder folder{{{"lab.yaml", lab}, {"class/a.py", "n = input()\nprint(8)\n"}}};
};

TEST_F(Marked, TheStudentSeesHowTheMarkCameAboutAndNoHiddenCase) {
  grade(
      "cases: {seventy: 1}, reasons: {seventy: One point on appeal.}, adjust: 0.25, remarks: [{item: names, at: "
      "'a.py:1'}, {item: names, at: 'a.py:2'}, {says: 'Why 8?', at: 'a.py:2'}]");
  EXPECT_THAT(
      page(),
      AllOf(
          HasSubstr("Score 1.75/4 Points earned 2 Remarks on your code -0.5 Adjusted by your instructor +0.25"),
          HasSubstr("names: Name it better. a.py:1, a.py:2 -0.5 Why 8? a.py:2"),
          HasSubstr("print(8) names: Name it better. Why 8?"),
          HasSubstr("Cases that are not shown 1/3 Your instructor gave 1 of 3 for a hidden case. One point on appeal."),
          Not(testing::ContainsRegex("seventy|70|140"))));
  grade("score: 3");
  EXPECT_THAT(page(), HasSubstr("Score 3/4 set by your instructor"));
}

TEST_F(Marked, TheTotalIsHeldBackOnlyUntilTheLabIsDue) {
  const std::string later = "  - {name: later, visible: after-due, steps: [send: 5, mentions: 8]}\n";
  folder.write("lab.yaml", lab + later + "due: 2200-01-01T00:00Z\n");
  grade("adjust: -1");
  EXPECT_THAT(page(), AllOf(HasSubstr("Your total is held back"), HasSubstr("Adjusted by your instructor -1"),
                            Not(testing::ContainsRegex("Score|earned|later"))));
  folder.write("lab.yaml", lab + later);
  grade("adjust: -1");
  EXPECT_THAT(page(), AllOf(HasSubstr("Score 1/5"), Not(testing::ContainsRegex("held back|later"))));
  folder.write("lab.yaml", lab + later + "due: 2020-01-01T00:00Z\n");
  grade("adjust: -1");
  EXPECT_THAT(page(), AllOf(HasSubstr("Score 1/5"), Not(HasSubstr("held back"))));
}

TEST_F(Marked, NoMarkExceedsAllThePoints) {
  EXPECT_THAT(grade("adjust: 3.5"), HasSubstr("marks.yaml:3: this gives 'a' 4.5 points, and the lab has at most 4."));
  EXPECT_FALSE(fs::exists(folder.path() / "out/grades.csv"));
  grade("adjust: 3");
  EXPECT_THAT(page(), HasSubstr("Score 4/4"));
  grade("cases: {seventy: 2}, remarks: {item: neat}");
  EXPECT_THAT(page(), HasSubstr("Score 4/4 Points earned 3 Remarks on your code +1"));
}

TEST_F(Marked, AStaleMarkStaysFlaggedWithoutTheStore) {
  grade("score: 3");
  folder.write("class/a.py", "print(9)\n");
  for (int run = 0; run < 2; ++run) {
    fs::remove_all(folder.path() / "out/.store");
    grade("score: 3");
    EXPECT_THAT(folder.read("out/grades.csv"), HasSubstr("\na,3,4,stale,"));
  }
  grade("score: 2");
  EXPECT_THAT(folder.read("out/grades.csv"), HasSubstr("\na,2,4,complete,"));
}

TEST_F(Marked, CasesThatWaitForAReviewFollowItsDecision) {
  folder.write("lab.yaml", R"(viva: 1
vocabulary: {what: {farewell: [goodbye], greeting: [hello]}}
meanings: {it left: farewell, it greeted: greeting}
cases:
  - {name: plain, steps: [send: 4, mentions: 8]}
  - {name: leaves, steps: [send: 1, means: it left]}
  - {name: right, needs: leaves, steps: [send: 4, mentions: 8]}
  - {name: wrong, needs: right, steps: [send: 5, mentions: 10]}
  - {name: spared, needs: leaves, otherwise: plain, steps: [send: 6, mentions: 12]}
)");
  folder.write("class/a.py", "n = input()\nprint(8, 'that was it')\n");
  grade("");
  EXPECT_THAT(folder.read("out/grades.csv"), HasSubstr("\na,,5,review,1,,,,\r"));
  grade("cases: {leaves: pass}");
  EXPECT_THAT(folder.read("out/grades.csv"), HasSubstr("\na,3,5,complete,1,1,1,0,0\r"));
  EXPECT_THAT(page(), AllOf(HasSubstr("10"), HasSubstr("type 5⟨Enter⟩"), Not(HasSubstr("waits on"))));
  grade("cases: {leaves: fail}");
  EXPECT_THAT(folder.read("out/grades.csv"), HasSubstr("\na,2,5,complete,1,0,0,0,1\r"));
}

}  // namespace
}  // namespace viva::test
