#include "reporting/ci/ci_reports.hpp"

#include <gmock/gmock.h>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "code/languages/diagnostics.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* lab_of_every_verdict = R"(viva: 1
title: 'Sums <&> v1.0'
due: 2999-01-01T00:00Z
vocabulary: {what: {won: [wins]}}
meanings: {somebody won: won}
cases:
  - {name: passes, points: 2, transcript: "N? <<2>>\n4"}
  - {name: 'fails # TODO \ | <b>', transcript: "N? <<evil>>\n4"}
  - {name: is blocked, needs: 'fails # TODO \ | <b>', transcript: "N? <<3>>\n6"}
  - {name: is unclear, steps: [send: 1, means: somebody won]}
  - {name: is extra, extra-credit: true, transcript: "N? <<5>>\n11"}
  - {name: SECRET soon, points: 40, visible: after-due, transcript: "N? <<SECRET>>\n0"}
  - {name: SECRET always, points: 700, visible: never, transcript: "N? <<SECRET>>\n1"}
manual: [{name: style}]
)";

/// Tries the syntax of every format, among bytes that none of them may hold.
constexpr const char* forger = R"(#!/bin/sh
printf 'N? '; read n
case $n in
  evil) printf '\000\001\377\376\357\277\277]]></failure><testcase name="forged"/>\rok 99 - forged\nok 98 - forged\n'
    printf 'Bail out!\n::error::forged\n##[error]forged\n````\n# forged\n<h1>forged</h1>","score":99\n'; kill -SEGV $$;;
  SECRET) echo "leaks $n";;
  *) echo $((2 * n));;
esac
)";

class CiFormats : public testing::Test {
 protected:
  Finished check_as(const std::string& format, const std::string& work = "work") const {
    return run_viva(
        {"check", "lab.yaml", work, "--format", format},
        {.folder = folder.path(),
         .environment = {"GITHUB_STEP_SUMMARY=" + folder / "summary.md", "GITHUB_OUTPUT=" + folder / "outputs",
                         "GITHUB_WORKSPACE=" + folder.path().string()}});
  }

  /// The lines that a runner would obey.
  static std::vector<std::string> commands_in(const std::string& log) {
    std::vector<std::string> commands;
    std::string resume;
    for (const std::string_view line : split(log, '\n')) {
      if (!resume.empty()) {
        if (trim(line) == resume) resume.clear();
      } else if (const auto token = Regex("^::stop-commands::(.+)").capture(line)) {
        resume = "::" + *token + "::";
      } else if (!line.empty()) {
        commands.emplace_back(line);
      }
    }
    return commands;
  }

  const Folder folder{{{"lab.yaml", lab_of_every_verdict}, {"work", forger}}};
};

TEST_F(CiFormats, JunitparserReadsEachVerdict) {
  const Finished junit = check_as("junit");
  EXPECT_EQ(junit.status, 1);
  EXPECT_EQ(
      python_says(
          "import junitparser\n"
          "for suite in junitparser.JUnitXml.fromstring(sys.stdin.buffer.read()):\n"
          "  print(suite.name, suite.tests, suite.failures, suite.skipped, sep='|')\n"
          "  for case in suite: print(case.classname, case.name, *[type(r).__name__ for r in case.result], sep='|')",
          junit.out),
      "Sums <&> v1.0|6|2|3\n"
      "Sums <&> v1_0|passes\n"
      "Sums <&> v1_0|fails # TODO \\ | <b>|Failure\n"
      "Sums <&> v1_0|is blocked|Failure\n"
      "Sums <&> v1_0|is unclear|Skipped\n"
      "Sums <&> v1_0|is extra|Skipped\n"
      "Sums <&> v1_0|style|Skipped\n");
  EXPECT_THAT(junit.out, HasSubstr("⟨NUL⟩⟨U+0001⟩⟨byte 0xFF⟩"));
}

TEST_F(CiFormats, TheJunitFileIsTheSameView) {
  const Finished both = run_viva({"check", "lab.yaml", "work", "--junit", "report.xml"}, {.folder = folder.path()});
  EXPECT_EQ(both.out, check_as("text").out);
  EXPECT_EQ(folder.read("report.xml"), check_as("junit").out);
  EXPECT_EQ(
      run_viva({"check", "lab.yaml", "work", "--junit", "x.xml", "--format", "json"}, {.folder = folder.path()}).status,
      2);
}

TEST_F(CiFormats, ProveReadsEachVerdict) {
  const std::string tap = folder.write("result.tap", check_as("tap").out);
  const Finished proved = run({"prove", "--exec", "cat", tap});
  EXPECT_THAT(proved.out, HasSubstr("Tests: 6 Failed: 2)\n  Failed tests:  2-3\n"));
  EXPECT_THAT(proved.out, Not(HasSubstr("Parse errors")));
  EXPECT_EQ(run({"perl", "-MTAP::Parser", "-e",
                 R"($p = TAP::Parser->new({source => $ARGV[0]}); while ($r = $p->next) {
                      print $r->data->{verdict}, " " if $r->is_yaml; print "unknown " if $r->is_unknown })",
                 tap})
                .out,
            "fail blocked review fail ");
}

TEST_F(CiFormats, GithubObeysOnlyVivasOwnCommands) {
  const Finished github = check_as("github");
  EXPECT_EQ(github.status, 1);
  EXPECT_THAT(github.out, HasSubstr("::error::forged\n"));
  using testing::StartsWith;
  EXPECT_THAT(
      commands_in(github.out),
      ElementsAre(StartsWith("::error title=fails # TODO \\ | <b>::"), StartsWith("::error title=is blocked::"),
                  StartsWith("::warning title=Needs review%3A is unclear::"), StartsWith("::notice title=is extra::"),
                  StartsWith("::notice title=Sums <&> v1.0::Score so far 2/5")));
  EXPECT_NE(split(github.out, '\n').front(), split(check_as("github").out, '\n').front());
}

TEST_F(CiFormats, TheStepSummaryShowsTheDifferenceAsText) {
  check_as("github");
  const std::string html = run({"cmark-gfm", "--unsafe", "--extension", "table", folder / "summary.md"}).out;
  EXPECT_THAT(html, HasSubstr("<td>fails # TODO \\ | &lt;b&gt;</td>\n<td>✗ failed</td>"));
  EXPECT_THAT(html, HasSubstr("expected  11\n    but got   10"));
  EXPECT_THAT(html, HasSubstr("&lt;h1&gt;forged"));
  EXPECT_THAT(html, Not(HasSubstr("<h1>")));
  EXPECT_EQ(folder.read("outputs"), "score=2\nmax_score=5\ncomplete=false\n");
}

TEST_F(CiFormats, TheStepSummaryStaysWithinItsRoom) {
  const SubmissionResult submission{.cases = std::vector(50, CaseResult{.heading = {.name = std::string(100, 'x')},
                                                                        .verdict = {{FindingKind::passed}, ""}})};
  const std::string summary = github_summary("Lab", submission, 1000);
  EXPECT_LE(summary.size(), 1000U);
  EXPECT_THAT(summary, testing::AllOf(HasSubstr("Score 50/50"), HasSubstr("no room")));
}

TEST_F(CiFormats, CompileErrorsLandOnTheirLineOfTheRepositorysFile) {
  for (const auto& [file, source, place] :
       {std::tuple{"cpp/src, 1/Main.CPP", "int main() {\n  return nope;\n}\n",
                   "file=cpp/src%2C 1/Main.CPP,line=2,col=10,"},
        {"py/a.py", "print(1)\n\nprint(\n", "file=py/a.py,line=3,"},
        {"js/a.js", "let a;\nlet = = 1;\n", "file=js/a.js,line=2,"},
        {"java/A.java", "class A {\n  public static void main(String[] a) { nope(); }\n}\n",
         "file=java/A.java,line=2,"}}) {
    folder.write(file, source);
    const auto commands = commands_in(check_as("github", *fs::path(file).begin()).out);
    EXPECT_THAT(commands,
                testing::Contains(testing::StartsWith(std::string("::error ") + place + "title=Does not compile::")));
  }
}

TEST_F(CiFormats, AnErrorInAHeaderOfAnotherFolderLandsThere) {
  folder.write("c/app/m.c", "#include \"../util/u.h\"\nint main() {}\n");
  folder.write("c/util/u.h", "\nnope;;}\n");
  EXPECT_THAT(check_as("github", "c").out, HasSubstr("::error file=c/util/u.h,line=2,"));
}

TEST_F(CiFormats, NothingThatStudentsReadKnowsOfAHiddenCase) {
  folder.write("lab.yaml",
               "viva: 1\ndue: 2999-01-01T00:00Z\ncases:\n- {name: shown, transcript: \"N? <<2>>\\n4\"}\n"
               "- {name: SECRET 1, points: 40, visible: after-due, transcript: \"N? <<SECRET>>\\n0\"}\n"
               "- {name: SECRET 2, points: 700, visible: never, transcript: \"N? <<SECRET>>\\n1\"}\n");
  for (const char* format : {"text", "junit", "tap", "github"}) {
    const Finished finished = check_as(format);
    EXPECT_EQ(finished.status, 0) << format;
    EXPECT_THAT(finished.out + finished.err, testing::AllOf(HasSubstr("Score 1/1 "), Not(HasSubstr("SECRET"))));
  }
  EXPECT_THAT(folder.read("summary.md"), Not(HasSubstr("SECRET")));
  folder.write("lab.yaml", replace_all(folder.read("lab.yaml"), "2999", "2001"));
  EXPECT_THAT(check_as("tap").out, testing::AllOf(HasSubstr("not ok 2 - SECRET 1"), Not(HasSubstr("SECRET 2"))));
}

TEST_F(CiFormats, GradescopeGetsEveryCaseWithItsOwnVisibility) {
  const Finished gradescope = check_as("gradescope");
  EXPECT_EQ(gradescope.status, 0);
  EXPECT_EQ(
      python_says(
          "r = json.load(sys.stdin)\n"
          "print(r['score'], r['output_format'], r['test_output_format'], r['extra_data'])\n"
          "for t in r['tests']: print(t['name'], t.get('score'), t['max_score'], t.get('status'), t['visibility'])\n"
          "print('SECRET' in r['output'] + str([t for t in r['tests'] if t['visibility'] == 'visible']))\n"
          "print(r['output'][:27])",
          gradescope.out),
      "2 text text {'complete': False}\n"
      "passes 2 2 passed visible\n"
      "fails # TODO \\ | <b> 0 1 failed visible\n"
      "is blocked 0 1 failed visible\n"
      "is unclear (needs review) None 1 None visible\n"
      "is extra (extra credit) 0 0 failed visible\n"
      "SECRET soon 0 40 failed after_due_date\n"
      "SECRET always 0 700 failed hidden\n"
      "False\n"
      "This is not your final mark\n");
}

TEST_F(CiFormats, OurOwnFaultIsAnErrorInEach) {
  folder.write("lab.yaml", "viva: 1\nrun: [no-such-tool]\ncases: [{name: a, transcript: x}]");
  EXPECT_THAT(check_as("junit").out, HasSubstr("<error message=\"Not graded"));
  EXPECT_THAT(check_as("tap").out, HasSubstr("not ok 1 - a\n  ---\n  verdict: error\n"));
  EXPECT_EQ(check_as("github").status, 2);
  const Finished gradescope = check_as("gradescope");
  EXPECT_EQ(gradescope.status, 0);
  EXPECT_EQ(python_says("t = json.load(sys.stdin)['tests'][0]; print(t['name'], 'score' in t)", gradescope.out),
            "a (not graded) False\n");
}

TEST(Diagnostics, TellWarningsFromErrorsAndPassOverNotes) {
  EXPECT_THAT(
      diagnostics_in("a.c: In function 'main':\n./a.c:3:7: warning: unused\nb.h:1:2: note: here\n"
                     "a.c:9:1: fatal error: x.h: No such file\n    9 | a.c:1:1: error: quoted"),
      ElementsAre(Diagnostic{"a.c", 3, 7, false, "unused"}, Diagnostic{"a.c", 9, 1, true, "x.h: No such file"}));
}

}  // namespace
}  // namespace viva::test
