#include <gmock/gmock.h>

#include "reporting/results/result_json.hpp"
#include "support/checking.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* doubler = "#!/bin/sh\nprintf 'N? '; read n; echo $((2 * n))\n";

class Commands : public testing::Test {
 protected:
  Finished viva(const std::vector<std::string>& arguments, const std::vector<std::string>& environment = {}) const {
    return run_viva(arguments, {.folder = folder.path(), .environment = environment});
  }
  void set_lab(const std::string& text) const { folder.write("lab/lab.yaml", "viva: 1\n" + text); }
  /// Asks Python's own parser, so that the text is known to be JSON.
  static std::string query(const std::string& json, const std::string& expression) {
    return python_says("r = json.load(sys.stdin); s = r['submissions']; print(" + expression + ", end='')", json);
  }

  const Folder folder{
      {{"lab/lab.yaml", "viva: 1\ncases: [{name: doubles, tags: maths, transcript: \"N? <<2>>\\n4\"}]\n"},
       {"class/right", doubler},
       {"class/wrong", "#!/bin/sh\nprintf 'N? '; read n; printf '\\377\\376'\n"}}};
};

TEST_F(Commands, CheckExitsByWhoseFaultItIs) {
  EXPECT_EQ(viva({"check", "lab", "class/right"}).status, 0);
  EXPECT_EQ(viva({"check", "lab", "class/wrong"}).status, 1);
  EXPECT_EQ(viva({"check", "lab", "class"}).status, 3);
  for (const std::vector<std::string>& faulty :
       std::vector<std::vector<std::string>>{{},
                                             {"check", "lab", "nothing"},
                                             {"check", "none.yaml"},
                                             {"check", "lab", "--format", "xml"},
                                             {"check", "lab", "--case", "x"},
                                             {"grade", "lab", "class"},
                                             {"grade", "lab", "none", "--out", "o"},
                                             {"grade", "lab", "class", "--out", "class/right"},
                                             {"grade", "lab", "class", "--out", "o", "--jobs", "0"}}) {
    EXPECT_EQ(viva(faulty).status, 2) << testing::PrintToString(faulty);
  }
}

TEST_F(Commands, SlipsGetASuggestion) {
  EXPECT_THAT(viva({"chekc"}).err, HasSubstr("Did you mean 'check'?"));
  EXPECT_THAT(viva({"check", "stiks"}).err, HasSubstr("Did you mean 'sticks'?"));
  EXPECT_THAT(viva({"check", "lab", "--case", "double"}).err, HasSubstr("Did you mean 'doubles'?"));
}

TEST_F(Commands, JsonHasTheAgreedShapeWhateverWasPrinted) {
  const std::string json = viva({"check", "lab", "class/wrong", "--format", "json"}).out;
  EXPECT_EQ(query(json, "r['format'], [s[0][k] for k in ('id', 'score', 'max_score', 'complete')]"),
            "1 ['wrong', 0, 1, True]");
  EXPECT_EQ(
      query(json,
            "ascii([s[0]['cases'][0][k] for k in ('name', 'tags', 'verdict', 'reason', 'score', 'max_score', "
            "'transcript')])"),
      R"(['doubles', ['maths'], 'fail', 'wrong-output', 0, 1, [{'output': 'N? '}, {'input': '2'}, {'output': '\ufffd\ufffd'}]])");
  EXPECT_EQ(result_to_json(result_from_json(json, "")), json);
}

TEST_F(Commands, PointsAreWeighted) {
  set_lab(
      "cases:\n- {name: a, steps: [send: 1]}\n- {name: b, points: 2, steps: [send: 1, expect: 3]}\n- {name: c, points: "
      "3, steps: [send: 1]}\n");
  EXPECT_THAT(viva({"check", "lab", "class/right"}).out, HasSubstr("Score 4/6"));
}

TEST_F(Commands, InputCasesTakeTheirOutputFromTheReference) {
  folder.write("lab/solution", doubler);
  set_lab("reference: solution\ncases: [{name: a, input: [21]}]\n");
  EXPECT_EQ(viva({"check", "lab", "class/right"}).status, 0);
  EXPECT_THAT(viva({"check", "lab", "class/wrong"}).out, HasSubstr("expected  42"));
  set_lab("reference: solution\ncases: [{name: a, input: []}]\n");
  EXPECT_THAT(viva({"check", "lab", "class/right"}).err, HasSubstr("lab.yaml:3: the reference fails this case"));
  folder.write("lab/solution", "#!/bin/sh\ncat /proc/sys/kernel/random/uuid\n");
  EXPECT_THAT(viva({"check", "lab", "class/right"}).err, HasSubstr("something else each time"));
}

TEST_F(Commands, StudentsNeverSeeAHiddenCase) {
  const std::string cases =
      "cases:\n- {name: open, steps: [send: 1]}\n- {name: secret, visible: never, transcript: x}\n"
      "- {name: later, visible: after-due, transcript: x}\n";
  set_lab("due: 2199-01-01T00:00Z\n" + cases);
  const Finished early = viva({"check", "lab", "class/right"});
  EXPECT_EQ(early.status, 0);
  EXPECT_THAT(early.out, testing::AllOf(HasSubstr("Score 1/1"), Not(HasSubstr("secret")), Not(HasSubstr("later"))));
  EXPECT_THAT(viva({"check", "lab", "class/right", "--case", "secrt"}).err, Not(HasSubstr("secret")));
  EXPECT_EQ(query(viva({"check", "lab", "class/right", "--format", "json"}).out, "s[0]['max_score']"), "3");
  set_lab("due: 2001-01-01T00:00Z\n" + cases);
  EXPECT_THAT(viva({"check", "lab", "class/right"}).out, testing::AllOf(HasSubstr("later"), Not(HasSubstr("secret"))));
}

TEST_F(Commands, ACaseIsBlockedByOneThatItNeeds) {
  set_lab("cases:\n- {name: first, steps: [send: 2, expect: 4]}\n- {name: second, needs: first, steps: [send: 1]}\n");
  EXPECT_EQ(viva({"check", "lab", "class/right", "--case", "second"}).status, 0);
  const std::string json = viva({"check", "lab", "class/wrong", "--case", "second", "--format", "json"}).out;
  EXPECT_EQ(query(json, "[(c['verdict'], c['score'], c['message']) for c in s[0]['cases']]"),
            R"([('blocked', 0, "This cannot be tried until 'first' passes.")])");
}

TEST_F(Commands, ExtraCreditAddsToTheScoreAndNeverFailsACheck) {
  set_lab("cases:\n- {name: a, steps: [send: 1]}\n- {name: b, extra-credit: true, steps: [send: 2, expect: 4]}\n");
  EXPECT_THAT(viva({"check", "lab", "class/right"}).out, HasSubstr("Score 2/1"));
  EXPECT_EQ(viva({"check", "lab", "class/wrong"}).status, 0);
}

TEST_F(Commands, ManualItemsStayOpenUntilMarked) {
  set_lab("cases: [{name: a, steps: [send: 1]}]\nmanual: [{name: essay, points: 3}]\n");
  const Finished checked = viva({"check", "lab", "class/right", "--format", "json"});
  EXPECT_EQ(checked.status, 0);
  EXPECT_EQ(query(checked.out, "s[0]['max_score'], s[0]['complete']"), "1 True");

  folder.write("marks.yaml",
               "viva-marks: 1\nsubmissions:\n  right: {manual: {essay: 2.5}}\n  wrong:\n    manual:\n      essay:\n");
  const std::vector<std::string> grade{"grade", "lab", "class", "--out", "out", "--marks", "marks.yaml"};
  EXPECT_THAT(viva(grade).out, HasSubstr("Still to be marked"));
  EXPECT_EQ(query(folder.read("out/results.json"),
                  "[(x['score'], x['max_score'], x['complete'], x['manual'][0]['score']) for x in s]"),
            "[(3.5, 4, True, 2.5), (1, 4, False, None)]");
  EXPECT_THAT(folder.read("out/grades.csv"), HasSubstr("wrong,,4,unmarked,1,\r\n"));

  folder.write("marks.yaml", "viva-marks: 1\nsubmissions:\n  right: {manual: {essay: 4}}\n");
  EXPECT_THAT(viva(grade).err, HasSubstr("marks.yaml:3: 'essay' is worth at most 3."));
  folder.write("marks.yaml", "viva-marks: 1\nsubmissions:\n  rihgt: {}\n");
  EXPECT_THAT(viva(grade).err, HasSubstr("Did you mean 'right'?"));
}

TEST_F(Commands, GradeWritesItsFilesAndOneBadSubmissionStopsNothing) {
  folder.write("class/=empty/.keep", "");
  folder.write("class/floods", "#!/bin/sh\nyes ''\n");
  const Finished graded = viva({"grade", "lab", "class", "--out", "class/out"});
  EXPECT_EQ(graded.status, 0);
  EXPECT_EQ(graded.err, "");
  EXPECT_THAT(graded.out, testing::ContainsRegex("wrong +0/1  maths"));
  EXPECT_EQ(folder.read("class/out/grades.csv"),
            "id,score,max_score,status,doubles\r\n'=empty,0,1,complete,0\r\nfloods,0,1,complete,0\r\n"
            "right,1,1,complete,1\r\nwrong,0,1,complete,0\r\n");
  const std::string first = folder.read("class/out/results.json");
  EXPECT_LT(first.size(), 20'000U);
  viva({"grade", "lab", "class", "--out", "class/out", "--jobs", "1"});
  EXPECT_EQ(query(folder.read("class/out/results.json"), "[x['id'] for x in s]"),
            "['=empty', 'floods', 'right', 'wrong']");
}

TEST_F(Commands, AnErrorIsNeverAZeroAndNeverReplacesAGoodMark) {
  folder.write("class/snake.py", "print(2 * int(input('N? ')))");
  const std::vector<std::string> grade{"grade", "lab", "class", "--out", "out"};
  EXPECT_EQ(viva(grade, {"PATH=/nowhere"}).status, 2);
  EXPECT_EQ(query(folder.read("out/results.json"),
                  "s[1]['complete'], s[1]['cases'][0]['verdict'], s[1]['cases'][0]['score']"),
            "False error None");
  EXPECT_THAT(folder.read("out/grades.csv"), HasSubstr("snake,,1,error,\r\n"));
  EXPECT_EQ(viva(grade).status, 0);
  EXPECT_EQ(viva(grade, {"PATH=/nowhere"}).status, 2);
  EXPECT_THAT(folder.read("out/grades.csv"), HasSubstr("snake,1,1,kept,1\r\n"));
}

TEST_F(Commands, ResultsThatCannotBeReadAreLeftAlone) {
  folder.write("out/results.json", "{\"format\": 2}");
  EXPECT_EQ(viva({"grade", "lab", "class", "--out", "out"}).status, 2);
  EXPECT_EQ(folder.read("out/results.json"), "{\"format\": 2}");
}

TEST_F(Commands, WarnsWhenMostOfAClassFailsOnTheFirstReply) {
  const std::vector<std::string> grade{"grade", "lab", "class", "--out", "out"};
  EXPECT_THAT(viva(grade).out, Not(HasSubstr("stricter")));
  for (const char* name : {"class/a", "class/b", "class/c"})
    folder.write(name, "#!/bin/sh\nprintf 'Number: '; read n\n");
  EXPECT_THAT(viva(grade).out, testing::AllOf(HasSubstr("3 of the 5"), HasSubstr("stricter")));
}

TEST_F(Commands, ATerminalGetsColourAndAProgressBar) {
  const auto on_a_terminal = [&](const std::string& no_colour) {
    return run({"python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])", viva_executable(), "grade", "lab", "class",
                "--out", "out"},
               {.folder = folder.path(), .environment = {"TERM=xterm", "NO_COLOR=" + no_colour}})
        .out;
  };
  EXPECT_THAT(on_a_terminal(""), testing::AllOf(HasSubstr("2/2 graded"), HasSubstr("\x1B[1m")));
  EXPECT_THAT(on_a_terminal("1"), Not(HasSubstr("\x1B[1m")));
}

}  // namespace
}  // namespace viva::test
