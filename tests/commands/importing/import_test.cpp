#include "commands/importing/import.hpp"

#include <gmock/gmock.h>

#include "base/text/strings.hpp"
#include "reading/lab/lab_reader.hpp"
#include "reporting/terminal/feedback.hpp"
#include "support/checking.hpp"
#include "support/folder.hpp"
#include "support/in_memory.hpp"

namespace viva::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Imported {
 public:
  explicit Imported(const FileSet& source)
      : source_(source),
        report_(import_lab({.source = source_.path(), .out = source_ / "lab"})),
        lab_{load_lab(source_ / "lab/lab.yaml")} {}

  /// Its words, without the breaks of its lines.
  std::string report() const { return replace_all(report_, "\n  ", " "); }
  const Lab& lab() const { return lab_; }
  std::string input(std::size_t number) const { return lab_.cases.at(number).run()->input->content; }

  /// For each of the outputs, 1 where it passes the case and 0 where not.
  std::string passes(std::size_t number, const std::vector<std::string>& outputs, int status = 0) const {
    std::string marks;
    for (const std::string& output : outputs) {
      InMemoryRunner runner([&](Console& console) {
        console.print(output);
        Console::end(Exited{status});
      });
      marks += verdicts_on(lab_, runner).at(number).is_pass() ? '1' : '0';
    }
    return marks;
  }

  double score_of(const FileSet& submission) const {
    const std::string text = source_.read("lab/lab.yaml");
    return check(replace_all(text, "viva: 1\n", ""), submission).score();
  }

 private:
  Folder source_;
  std::string report_;
  PreparedLab lab_;
};

TEST(Import, PairsFilesInTheUsualLayouts) {
  for (const auto& [input, output] : std::vector<std::pair<std::string, std::string>>{
           {"t/ex01_0.in", "t/ex01_0.out"},
           {"empty-input.IN", "empty-input.ans"},
           {"1.in.txt", "1.expected.txt"},
           {"input/input00.txt", "output/output00.txt"},
           {"in/1.in", "out/1.out"},
           {"inputs/a.txt", "expected_outputs/a.txt"},
           {"case1/input.txt", "case1/expected_output.txt"},
           {"in1", "out1"},
           {"input.txt", "output.txt"},
       }) {
    const Imported imported(FileSet{{input, "007"}, {output, "7\n"}});
    ASSERT_EQ(imported.lab().cases.size(), 1U) << input;
    EXPECT_EQ(imported.input(0), "007") << input;
    EXPECT_EQ(imported.passes(0, {"7", "007"}, 1), "10") << input;
  }
}

TEST(Import, ListsWhatAFolderHoldsBesidesAndKeepsItsOrder) {
  const Imported imported(FileSet{{"10.in", "a\r\n"},
                                  {"10.out", "b\r\n"},
                                  {"2.in", "a\r\n"},
                                  {"2.out", "{{b}}\n"},
                                  {"3.args", "-n 'a b'\n"},
                                  {"3.out", ""},
                                  {"4.in", ""},
                                  {"input.c", ""},
                                  {"a.out", "\177ELF"}});
  EXPECT_THAT(case_names(imported.lab().cases), ElementsAre("2", "3", "10"));
  EXPECT_EQ(imported.input(0) + imported.input(2), "a\r\na\n");
  EXPECT_EQ(imported.passes(0, {"{{b}}", "b"}), "10");
  EXPECT_THAT(imported.lab().cases[1].run()->arguments, ElementsAre("-n", "a b"));
  EXPECT_THAT(imported.report(),
              AllOf(HasSubstr("left out: 4.in."), HasSubstr("a.out and input.c"), HasSubstr("read: 2.in")));
}

TEST(Import, KeepsTheMeaningOfEachKindOfVplOutput) {
  const Imported imported(FileSet{{"vpl_evaluate.cases", R"(Case = exact
Input =1
x = 2
Output = "{{a}}
... "
case = end
output = *"b"
case = regex
output = /^a.B$/i
case = numbers
output = 2 0.5
case = last numbers
output = * 3
case = words
fail message = Add them.
output = The sum, 5
output = five
case = status
program arguments = a "b c"
expected exit code = 3
case = terminated
input end = EOF
input =case = 1EOF
output = 1
)"}});
  EXPECT_EQ(imported.input(0), "1\nx = 2\n");
  EXPECT_EQ(imported.passes(0, {"{{a}}\n... ", "{{a}}\n... \n", "{{a}}\n...", "a\nb"}, 1), "1100");
  EXPECT_EQ(imported.passes(1, {"ab\n", "ba"}), "10");
  EXPECT_EQ(imported.passes(2, {"A\nb", "a b\n"}), "10");
  EXPECT_EQ(imported.passes(3, {"2 and 0.50001", "2.0 0.5", "1 2 0.5"}), "100");
  EXPECT_EQ(imported.passes(4, {"1 2 3", "3 2"}), "10");
  EXPECT_EQ(imported.passes(5, {"So the SUM = 5!", "Five.", "the sum 5 is"}), "110");
  EXPECT_EQ(imported.passes(6, {"any"}, 3) + imported.passes(6, {"any"}, 0), "10");
  EXPECT_EQ(imported.input(7), "case = 1");
  EXPECT_EQ(imported.lab().cases.at(5).heading.hint, "Add them.");
  EXPECT_THAT(imported.report(), HasSubstr("8 cases"));
}

TEST(Import, KeepsClassroomsComparisonsAndPoints) {
  const Imported imported(FileSet{{".github/classroom/autograding.json", R"json({"tests": [
    {"name": "a", "setup": "sudo -H pip3 install pytest", "run": "python a.py", "input": "1", "output": "x\r\ny\n",
     "comparison": "exact", "timeout": 10, "points": 2.5},
    {"name": "a", "run": "python a.py", "input": "", "output": "x", "comparison": "included", "points": null},
    {"name": "b", "run": "python a.py", "output": "^[^$](?<n>\\d)$", "comparison": "regex", "points": "1"},
    {"name": "d", "run": "python a.py", "input": "", "output": "", "comparison": "exact"}]})json"}});
  EXPECT_THAT(case_names(imported.lab().cases), ElementsAre("a", "a (2)", "b", "d"));
  EXPECT_THAT(imported.lab().recipe.run, ElementsAre("python3", "a.py"));
  EXPECT_EQ(imported.input(0), "1");
  EXPECT_EQ(imported.passes(0, {"\nx\ny ", "x \ny"}) + imported.passes(0, {"x\ny"}, 1), "100");
  EXPECT_EQ(imported.passes(1, {"axe", "X"}), "10");
  EXPECT_EQ(imported.passes(2, {" a1\n", "a1\nb"}), "10");
  EXPECT_EQ(imported.passes(3, {"any"}) + imported.passes(3, {""}, 1), "10");
  EXPECT_EQ(imported.lab().cases[0].heading.points + imported.lab().cases[1].heading.points, 2.5);
  EXPECT_THAT(imported.report(), HasSubstr("pip3 install pytest' was left out"));
}

TEST(Import, GivesVplsMarkWhereACaseCostsEverything) {
  const Imported imported(
      FileSet{{"vpl_evaluate.cases",
               "case=a\ninput=1\noutput=1\ngrade reduction=100%\ncase=b\ninput=2\noutput=2\ngrade reduction=30%\n"}});
  EXPECT_EQ(imported.score_of({{"a.py", "print(input())"}}), 100);
  EXPECT_EQ(imported.score_of({{"a.py", "print(1)"}}), 70);
  EXPECT_EQ(imported.score_of({{"a.py", "print(2)"}}), 0);
}

TEST(Import, ReadsClassroomsWorkflowAndCarriesItsBuildAlong) {
  const Imported imported(FileSet{{".github/workflows/classroom.yml", R"(jobs:
  grade:
    steps:
      - uses: actions/checkout@v4
      - uses: classroom-resources/autograding-command-grader@v1
        with: {test-name: builds, setup-command: cp a.sh b.sh, command: sh -n b.sh, max-score: 1}
      - uses: classroom-resources/autograding-io-grader@v1
        with: {test-name: echoes, command: sh b.sh, input: x, expected-output: x, comparison-method: exact, max-score: 4}
)"}});
  EXPECT_EQ(imported.score_of({{"a.sh", "cat"}}), 5);
  EXPECT_EQ(imported.score_of({{"a.sh", "echo xx"}}), 1);
}

TEST(Import, ComparesAKattisProblemByTokens) {
  const Imported imported(FileSet{{"problem.yaml", "validator_flags: float_tolerance 1e-3\n"},
                                  {"data/sample/1.in", "1\n"},
                                  {"data/sample/1.ans", "Yes 0.5\n"},
                                  {"data/secret/1.in", "2\n"},
                                  {"data/secret/1.ans", "No\n"}});
  EXPECT_EQ(imported.passes(0, {"YES\n  0.5004", "Yes 0.51", "Yes0.5"}), "100");
  EXPECT_TRUE(imported.lab().cases.at(0).heading.is_shown(false));
  EXPECT_FALSE(imported.lab().cases.at(1).heading.is_shown(false));
}

TEST(Import, TakesNoStrayOutputForATest) {
  const Imported imported(FileSet{{"1.in", "a\n"}, {"1.out", "b\n"}, {"output.txt", "from a trial\n"}});
  EXPECT_THAT(case_names(imported.lab().cases), ElementsAre("1"));
  EXPECT_THAT(imported.report(), HasSubstr("output.txt"));
}

TEST(Import, ACompilerThatAllTestsShareBecomesTheBuild) {
  const Imported imported(FileSet{{"autograding.json", R"({"tests": [{"name": "builds", "run": "gcc a.c -o a"},
    {"name": "runs", "run": "gcc a.c -o a && ./a", "output": "x"}]})"}});
  EXPECT_THAT(imported.lab().recipe.build, ElementsAre("gcc", "a.c", "-o", "a"));
  EXPECT_THAT(imported.lab().recipe.run, ElementsAre("./a"));
  EXPECT_NE(imported.lab().cases.at(0).as<Builds>(), nullptr);
}

TEST(Import, RunsCheck50sCommandsWithTheirSetupsAndStderr) {
  const Imported imported(FileSet{{".cs50.yaml", R"(check50:
  files: &files
    - !exclude "*"
    - !require a.sh
  checks:
    greets:
      - {run: cp a.sh b, exit: 0}
      - {run: ./b, stdin: [Ada, 5], stdout: 'Ada\n5'}
    two runs:
      - {run: sh a.sh x, stdout: usage, exit: 1}
      - {run: '[[ -f a.sh ]]', exit: 0}
submit50:
  files: *files
)"}});
  EXPECT_THAT(case_names(imported.lab().cases), ElementsAre("greets", "two runs, run 1", "two runs"));
  EXPECT_EQ(imported.input(0), "Ada\n5\n");
  EXPECT_EQ(imported.score_of({{"a.sh", "#!/bin/sh\n[ $1 ] && echo usage >&2 && exit 1\ncat; exit 7"}}), 2);
  EXPECT_EQ(imported.score_of({{"a.sh", "#!/bin/sh\ncat; kill -SEGV $$"}}), 0);
  EXPECT_THAT(imported.report(), HasSubstr("!exclude"));
}

TEST(Import, ASetupThatFailsPassesNoCheck) {
  const Imported imported(FileSet{{".cs50.yaml", R"(check50:
  checks:
    status: [{run: grep -q one a, exit: 0}, {run: sh a, exit: 1}]
    any status: [{run: grep -q two a, exit: 0}, {run: sh a}]
)"}});
  EXPECT_EQ(imported.score_of({{"a", "#!/bin/sh\nexit 1 # one two"}}), 2);
  EXPECT_EQ(imported.score_of({{"a", "#!/bin/sh\nexit 1"}}), 0);
}

TEST(Import, RefusesBadInputWithItsPlaceAndWritesNothing) {
  for (const auto& [name, content, cause] : std::vector<std::array<std::string, 3>>{
           {"notes.md", "", "no test that can be imported"},
           {".cs50.yaml", "check50:\n  checks: a.py", ".cs50.yaml:2: these checks are written in Python"},
           {".cs50.yaml", "check50:\n  checks:\n    a:\n    - {run: a, stdot: b}", ".cs50.yaml:4: unknown key 'stdot'"},
           {".cs50.yaml", "a: &a [*a]", ".cs50.yaml:1: "},
           {"autograding.json", "{\n\"tests\": [,]}", "autograding.json:2: this is not JSON"},
           {"autograding.json", R"({"tests": [{"name": "a"}]})", "in test 1, 'run' needs a command"},
           {"vpl_evaluate.cases", "case=a\noutput=1\ngrade reduction=x", "vpl_evaluate.cases:3: this must be a number"},
           {"autograding.json",
            R"json({"tests": [{"name": "a", "run": "a", "output": "(?=x)", "comparison": "regex"}]})json",
            "cannot keep its meaning"},
           {"vpl_evaluate.cases", "case=a\noutput=/(a)\\1/",
            "vpl_evaluate.cases:2: this output cannot keep its meaning"},
           {"vpl_evaluate.cases", "case=a\nvariation=B\noutput=1", "variation"},
           {"vpl_evaluate.cases", "case=a\noutput=1\ngrade reduction=60%\ncase=b\noutput=1\ngrade reduction=60%",
            "reductions"},
           {"vpl_evaluate.cases", "case=a\noutput=\xE9", "vpl_evaluate.cases:2: this line is not UTF-8"},
       }) {
    const Folder folder(FileSet{{name, content}});
    EXPECT_THAT([&] { import_lab({.source = folder.path(), .out = folder / "lab"}); },
                testing::ThrowsMessage<FileError>(HasSubstr(cause)));
    EXPECT_FALSE(fs::exists(folder / "lab"));
  }
}

TEST(Import, ReplacesNoFile) {
  for (const std::string name : {"lab/lab.yaml", "lab/tests/1.in"}) {
    const Folder folder(FileSet{{"1.in", "a"}, {"1.out", "b"}, {name, "mine"}});
    EXPECT_THROW(import_lab({.source = folder.path(), .out = folder / "lab"}), FileError);
    EXPECT_EQ(folder.read(name), "mine");
    EXPECT_FALSE(fs::exists(folder / "lab/tests/1.out"));
  }
}

}  // namespace
}  // namespace viva::test
