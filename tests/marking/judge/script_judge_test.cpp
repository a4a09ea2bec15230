#include <gmock/gmock.h>

#include "support/checking.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;

constexpr const char* case_that_asks_again = "limits: {cpu: 300ms}\nend: waits\ntranscript: |\n  Size: <<-1>>\n  Size:";

TEST(BadInput, AskingAgainExitingAndSpinningGetThreeVerdicts) {
  const auto after_bad_input = [](const std::string& code) {
    return check_case(case_that_asks_again, shell("printf 'Size: '; read n\n" + code));
  };
  const Verdict again = after_bad_input("printf 'Size: '; read n");
  EXPECT_EQ(brief(again), "pass");
  EXPECT_EQ(again.transcript.turns.size(), 2U);
  EXPECT_EQ(brief(after_bad_input("echo Invalid")), "fail ended-early");
  EXPECT_EQ(brief(after_bad_input("while :; do :; done")), "fail time-limit");
}

TEST(BadInput, GoingOnIsCalledAcceptingButAnErrorMessageIsNot) {
  const Verdict accepted =
      check_case(case_that_asks_again, shell("printf 'Size: '; read n; printf 'Colour? '; read n"));
  EXPECT_EQ(brief(accepted), "fail accepted-bad-input");
  EXPECT_EQ(accepted.message, "Your program accepted -1. It should have asked again.");
  EXPECT_EQ(
      brief(check_case(case_that_asks_again, shell("printf 'Size: '; read n; printf 'Invalid, once more: '; read n"))),
      "fail wrong-output");
}

TEST(GoodInput, AMissingPromptInALoopIsNotCalledAccepting) {
  const char* keys = "transcript: \"Name: <<x>>\\nHello x\\nName:\"\nend: waits";
  EXPECT_EQ(brief(check_case(keys, shell("printf 'Name: '; read n; echo Hello $n; read n"))), "fail wrong-output");
}

TEST(GoodInput, AskingAgainIsCalledRefusing) {
  const Verdict verdict =
      check_case("transcript: \"Size: <<5>>\\nColour: <<red>>\"", shell("while printf 'Size: '; read n; do :; done"));
  EXPECT_EQ(brief(verdict), "fail refused-good-input");
}

TEST(Steps, AReplyThatNoStepSpeaksOfIsFree) {
  const FileSet program = shell("printf 'Mass (1-100): '; read m; echo 9");
  EXPECT_EQ(brief(check_case("steps: [send: 1, expect: 9]", program)), "pass");
  EXPECT_EQ(brief(check_case("steps: [send: 1, expect: 100]", program)), "fail wrong-output");
  EXPECT_EQ(brief(check_case("steps: [send: 1, mentions: 100]", program)), "fail wrong-output");
}

TEST(Steps, MentionsIsNotSatisfiedByAnEcho) {
  const FileSet node{{"a.js",
                      "const r = require('readline').createInterface(process.stdin, process.stdout);\nr.question('n? "
                      "', () => r.close());"}};
  for (const FileSet& program : {shell("read n"), shell("stty echo; read n"), node}) {
    EXPECT_EQ(brief(check_case("steps: [send: 42, mentions: 42]", program)), "fail wrong-output");
  }
}

TEST(Steps, ScalarsAreSentAndComparedAsWritten) {
  const char* steps =
      "steps: [send: 3.20, expect: 3.20, send: 010, expect: 010, send: no, expect: no, send: '[0.311]', expect: "
      "'[0.311]',\n"
      "  send: '$1.50 (y/n)?', expect: '$1.50 (y/n)?']\nend: waits";
  const Verdict verdict = check_case(steps, shell("while read -r line; do echo \"$line\"; done"));
  EXPECT_EQ(brief(verdict), "pass");
  EXPECT_EQ(verdict.transcript.turns.at(1).input, "3.20");
  EXPECT_EQ(verdict.transcript.turns.at(2).input, "010");
}

TEST(Steps, IfAskedAppliesOnlyWhileTheProgramAsks) {
  const char* steps = "steps: [send: a, if-asked: [send: b, expect: got b], expect: '{{got b|done}}']";
  EXPECT_EQ(brief(check_case(steps, shell("read x; echo done"))), "pass");
  EXPECT_EQ(brief(check_case(steps, shell("read x; read y; echo got $y"))), "pass");
  EXPECT_EQ(brief(check_case(steps, shell("read x; read y; echo done"))), "fail wrong-output");
  EXPECT_EQ(brief(check_case(steps, shell("read x; echo other"))), "fail wrong-output");
}

TEST(Steps, FinishCountsHowLongTheTaskLasts) {
  const char* steps = "steps: [{finish: x, lasts: 2..3}]";
  EXPECT_EQ(brief(check_case(steps, shell("read a"))), "fail ended-early");
  EXPECT_EQ(brief(check_case(steps, shell("read a; read a"))), "pass");
  EXPECT_EQ(brief(check_case(steps, shell("read a; read a; read a"))), "pass");
  EXPECT_EQ(brief(check_case(steps, shell("read a; read a; read a; read a"))), "fail still-waiting");
}

TEST(End, EachKindAcceptsWhatItSays) {
  const std::vector<FileSet> programs{shell("exit 0"), shell("exit 3"), shell("while read x; do :; done"),
                                      shell("kill -SEGV $$")};
  const std::vector<std::pair<std::string, std::vector<std::string>>> table{
      {"0", {"pass", "fail exit-status", "fail still-waiting", "fail crashed"}},
      {"3", {"fail exit-status", "pass", "fail still-waiting", "fail crashed"}},
      {"exits", {"pass", "pass", "fail still-waiting", "fail crashed"}},
      {"waits", {"fail ended-early", "fail ended-early", "pass", "fail crashed"}},
      {"any", {"pass", "pass", "pass", "pass"}},
  };
  for (const auto& [end, verdicts] : table) {
    for (std::size_t i = 0; i < programs.size(); ++i)
      EXPECT_EQ(brief(check_case("transcript: ...\nend: " + end, programs[i])), verdicts[i]) << end;
  }
}

TEST(End, AnUncaughtErrorIsACrashAndNotAnExitStatus) {
  const Verdict verdict = check_case("steps: [send: 0]\nend: exits", python("print(1 / int(input()))"));
  EXPECT_EQ(brief(verdict), "fail crashed");
  EXPECT_THAT(verdict.message, HasSubstr("It divided by zero (ZeroDivisionError)."));
  EXPECT_EQ(brief(check_case("transcript: ...\nend: exits", {{"a.js", "null.x"}})), "fail crashed");
}

TEST(End, AnEarlierWrongReplyIsNamedBeforeALaterCrash) {
  EXPECT_EQ(brief(check_case("transcript: \"A<<1>>\"", shell("printf B; read x; kill -SEGV $$"))), "fail wrong-output");
}

TEST(Prompt, OneThatStaysInABufferIsSaidTo) {
  const FileSet program{{"a.c",
                         "#include <stdio.h>\n#include <unistd.h>\nint main(){char b[9]; printf(\"Name: \"); "
                         "read(0,b,9); puts(\"Hi\");}"}};
  const Verdict verdict = check_case("transcript: \"Name: <<x>>\\nHi\"", program);
  EXPECT_EQ(brief(verdict), "fail wrong-output");
  EXPECT_THAT(verdict.message, HasSubstr("held back in a buffer"));
}

TEST(Prompt, TheLineBreakThatEndsABlockIsNotPartOfIt) {
  EXPECT_EQ(brief(check_case("match: exact\nend: waits\ntranscript: |\n  Name:", shell("printf Name:; read x"))),
            "pass");
}

TEST(Output, MayArriveOneByteAtATime) {
  const FileSet program = python(
      "import os, time\nfor b in 'é\\x1b[31mHi\\x1b[0m'.encode():\n    os.write(1, bytes([b])); time.sleep(0.002)\n");
  EXPECT_EQ(brief(check_case("transcript: éHi", program)), "pass");
}

TEST(WrittenFiles, MustBeThereAndHoldTheText) {
  const char* keys = "transcript: ...\nwrites: {out/sum.txt: 'Sum: {{\\d+}}'}";
  EXPECT_EQ(brief(check_case(keys, shell("mkdir out; echo Sum: 3 > out/sum.txt"))), "pass");
  EXPECT_EQ(brief(check_case(keys, shell("mkdir out; echo Sum: x > out/sum.txt"))), "fail wrong-output");
  EXPECT_EQ(brief(check_case(keys, shell("true"))), "fail missing-file");
  FileSet handed_in = shell("true");
  handed_in["out/sum.txt"] = "Sum: 3\n";
  EXPECT_EQ(brief(check_case(keys, handed_in)), "fail missing-file");
  handed_in["program"] = "#!/bin/sh\nmkdir -p out; echo Sum: 3 >> out/sum.txt";
  EXPECT_EQ(brief(check_case(keys, handed_in)), "pass");
}

TEST(Letters, OutsideAsciiNeedReviewWhenTheSourceWasNotUtf8) {
  const std::string lab = "cases: [{name: a, transcript: \"Město: <<x>>\\nПривет 2\"}]\n";
  const auto verdict_on = [&](const std::string& city, const std::string& last, const std::string& keys = "") {
    const std::string source = "input('" + city + ": ')\nprint('" + last + "')\n";
    return brief(check(keys + lab, python(source)).cases.at(0).verdict);
  };
  const std::string in_1250 = "M\xECsto";
  const std::string in_1251 = "\xCF\xF0\xE8\xE2\xE5\xF2";
  EXPECT_EQ(verdict_on(in_1250, in_1251 + " 2"), "review");
  EXPECT_EQ(verdict_on(in_1250, in_1251 + " 3"), "fail wrong-output");
  EXPECT_EQ(verdict_on("Mesto", in_1251 + " 2"), "fail wrong-output");
  EXPECT_EQ(verdict_on("Mèsto", "Привет 2"), "fail wrong-output");
  EXPECT_THAT(verdict_on(in_1250, in_1251 + " 2", "repairs: false\n"),
              testing::AnyOf(testing::StartsWith("fail"), testing::StartsWith("blocked")));
}

}  // namespace
}  // namespace viva::test
