#include <gmock/gmock.h>

#include "base/text/strings.hpp"
#include "commands/authoring/pack.hpp"
#include "marking/judge/reply_match.hpp"
#include "reading/lab/lab_reader.hpp"
#include "reporting/results/result_json.hpp"
#include "reporting/terminal/feedback.hpp"
#include "support/checking.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"
#include "support/in_memory.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Verdict on_printing(const std::string& output, const std::string& keys) {
  return verdict_on_case(keys, [&](Console& console) { console.print(output); });
}

struct Printed {
  std::string keys;
  std::vector<std::string> right;
  std::vector<std::string> wrong;
};

void expect_judged(const std::vector<Printed>& rows) {
  for (const auto& [keys, right, wrong] : rows) {
    for (const auto& output : right) EXPECT_EQ(brief(on_printing(output, keys)), "pass") << keys << "\n" << output;
    for (const auto& output : wrong)
      EXPECT_EQ(brief(on_printing(output, keys)), "fail wrong-output") << keys << "\n" << output;
  }
}

TEST(Streams, EachFormOfStdoutPassesJustWhatItSays) {
  expect_judged({
      {"stdout: 7 10", {"7 10", "7 10 \r\n\n"}, {"", "7 100", "7 10\n1"}},
      {"stdout: 7 10\nmatch: exact", {"7 10"}, {"7 10\n"}},
      {"stdout: ''", {"", "\n"}, {"a"}},
      {R"(stdout: "...\nsum {{\\d+}}")", {"a\nb\nsum 12\n"}, {"sum x"}},
      {"stdout: [yes, sim]", {"yes", "sim"}, {"no"}},
      {"stdout: {trimmed: \"a\\nb\\n\"}\nmatch: exact", {"\n a\r\nb"}, {"a \nb", "a\nb\nc"}},
      {"stdout: {contains: 'is 5'}", {"it is 55"}, {"IS 5", "is  5"}},
      {"stdout: {contains: 'is 5'}\nmatch: words", {"It IS: 5."}, {"is 6"}},
      {"stdout: {ends-with: '= 5'}\nmatch: exact", {"x = 5", "x = 5\n"}, {"x = 5\n\n", "x = 5."}},
      {"stdout: {regex: '(?m)^a+$'}", {"b\naa\nc"}, {"ab", "A"}},
      {"stdout: {last-words: Sum 5}", {"the SUM = 5!\n"}, {"sum 15", "checksum 5", "sum 5 ok", "5"}},
      {"stdout: {all-numbers: [2, 0.0, 1.5]}\ntolerance: 0.01%",
       {"x=2, 1e-9 and 1.50001."},
       {"2.0 0 1.5", "-2 0 1.5", "2 0 1.51", "1 2 0 1.5", ""}},
      {"stdout: {last-numbers: 9007199254740993}", {"1 9007199254740993"}, {"9007199254740992"}},
  });
}

TEST(Streams, LinesInAnyOrderEachCountOnce) {
  const std::string any = "order: any\nstdout: ";
  expect_judged({
      {any + R"("a\nb\na")", {"b\na\na\n", "a\n\na \nb"}, {"a\nb", "a\nb\nb", "a\na\nb\nc", "a a b"}},
      {any + R"("a\nb\n")" + "\nmatch: exact", {"b\na\n"}, {"b\na", "b\n\na\n", ""}},
      {any + R"("a\n...")", {"b\na\nc"}, {"b"}},
      // The first fit that comes to hand is the wrong one in both.
      {any + R"("{{[ab]}}\n{{a}}")", {"a\nb"}, {"b\nb"}},
      {any + R"("1.0 5\n1.1 9")" + "\ntolerance: 0.1", {"1.0 9\n1.1 5"}, {"1.0 9\n1.2 5"}},
  });
}

TEST(Streams, TooManyLinesThatAreNearlyAlikeNeedReview) {
  std::string wildcards;
  std::string printed;
  for (int line = 0; line < 3300; ++line) {
    wildcards += "{{a}}\n";
    printed += "a\n";
  }
  const auto finding = judge_output(parse_transcript(wildcards).front().reply, printed, {}, true);
  ASSERT_TRUE(finding);
  EXPECT_EQ(finding->kind, FindingKind::lines_unclear);
}

TEST(Streams, AFileIsComparedAsTheSameTextInALabWouldBe) {
  const std::vector<std::string> texts{"", "\n", "a", "a\n", "a \n\n", "a\n\nb", " a\nb\n", "A\nb!", "a\r\nb\r\n"};
  for (const Match match : {Match::exact, Match::layout, Match::text, Match::words}) {
    for (const auto& expected : texts) {
      for (const auto& output : texts) {
        EXPECT_EQ(judge_output(std::make_shared<const Bytes>(Bytes{expected}), output, {match}, false).has_value(),
                  judge_output(literal_pattern(expected), output, {match}, false).has_value())
            << name_of(match) << " '" << expected << "' '" << output << "'";
      }
    }
  }
}

TEST(Streams, ACrashComesBeforeTheOutputAndTheStatusAfterIt) {
  const auto ending_with = [](const std::string& output, Ending ending, const std::string& keys = "") {
    return brief(verdict_on_case("stdout: a\n" + keys, [&](Console& console) {
      console.print(output);
      Console::end(ending);
    }));
  };
  EXPECT_EQ(ending_with("", Signalled{11}), "fail crashed");
  EXPECT_EQ(ending_with("a", Signalled{11}, "end: exits"), "fail crashed");
  EXPECT_EQ(ending_with("a", Signalled{11}, "end: any"), "pass");
  EXPECT_EQ(ending_with("b", Exited{3}), "fail wrong-output");
  EXPECT_EQ(ending_with("a", Exited{3}), "fail exit-status");
  EXPECT_EQ(ending_with("a", Exited{3}, "end: 3"), "pass");
}

TEST(Streams, AFailureThatDoesNotRepeatNeedsReview) {
  int runs = 0;
  const auto counts_its_runs = [&](Console& console) { console.print(std::to_string(++runs)); };
  EXPECT_EQ(verdict_on_case("stdout: a", counts_its_runs).kind, FindingKind::unsteady);
  const auto only_stderr_varies = [&](Console& console) { console.errors = std::to_string(++runs); };
  EXPECT_EQ(brief(verdict_on_case("stdout: a", only_stderr_varies)), "fail wrong-output");
}

TEST(Streams, BadInputNamesItsLineAndCause) {
  for (const auto& [keys, cause] : std::vector<std::pair<std::string, std::string>>{
           {"stdin: {file: none.in}", "the file 'none.in' does not exist"},
           {"stdin: {file: .}", "is not a file"},
           {"stdin: {fiel: a}", "file"},
           {"stdin: [1, 2]", "'stdin' is one text"},
           {"stdin: a", "'reference', and it has none"},
           {"stdout: []", "empty list"},
           {"stdout: {contains: ''}", "any output would pass"},
           {"stdout: {regex: '('}", "not a regular expression"},
           {"stdout: {all-numbers: [x]}", "must be a number"},
           {"stdout: {contains: a, regex: b}", "takes one of"},
           {"order: all\n  stdout: a", "'order' cannot be 'all'"},
           {"stdout: {contains: a}\n  order: any", "has no effect on 'contains'"},
           {"end: waits\n  stdout: a", "cannot wait"},
           {"order: any\n  transcript: a", "no effect on this kind"},
           {"support: {text: a, as: ../b}\n  stdout: a", "inside the program's folder"},
       }) {
    EXPECT_THAT([&] { lab_from("cases:\n- name: a\n  " + keys); },
                testing::ThrowsMessage<FileError>(testing::AllOf(HasSubstr("lab.yaml:4: "), HasSubstr(cause))));
  }
}

TEST(Streams, AHiddenCasesFilesUnderSupportAreFoundOut) {
  const Folder folder(FileSet{{"t/1.out", "a"},
                              {"t/2.out", "b"},
                              {"lab.yaml",
                               "viva: 1\nsupport: t\ncases:\n- {name: a, stdout: {file: t/1.out}}\n"
                               "- {name: b, stdout: {file: t/2.out}, visible: never}\n"}});
  EXPECT_THAT(support_of_hidden_cases(load_lab(folder / "lab.yaml"), false), testing::ElementsAre("t/2.out"));
}

TEST(StreamsForReal, AProgramGetsTheExactBytesAndNoTerminal) {
  const std::string bytes("a\0\x04\r\n\xFF\x03z", 8);
  const SubmissionResult result = check(
      "match: exact\ncases:\n- {name: bytes, stdin: {file: 1.in}, stdout: {file: 1.in}}\n"
      "- {name: no newline, stdin: a, stdout: a}\n- {name: nothing, stdout: ''}\n",
      shell("echo noise > /dev/stderr; test -t 0 -o -t 1 && echo terminal; cat /dev/stdin > /dev/stdout"),
      {{"1.in", bytes}});
  EXPECT_EQ(result.score(), 3) << feedback_text("", result, Style());
}

TEST(StreamsForReal, MegabytesPassAndADifferenceShowsOnlyItsPlace) {
  std::string lines;
  for (int line = 1; line <= 30'000; ++line) lines += std::to_string(line) + std::string(100, '.') + "\n";
  const std::string one_line(2 * megabyte, 'x');
  const SubmissionResult result = check(
      "cases:\n- {name: same, stdin: {file: lines}, stdout: {file: lines}}\n"
      "- {name: line, stdin: {file: lines}, stdout: {file: other}}\n"
      "- {name: column, stdin: {file: wide}, stdout: {file: wider}}\n",
      shell("head -c 3000000 /dev/zero | tr '\\0' e >&2; cat"),
      {{"lines", lines},
       {"other", replace_all(lines, "\n20000.", "\n2OOOO.")},
       {"wide", one_line + " a " + one_line},
       {"wider", one_line + " b " + one_line}});
  EXPECT_EQ(brief(result.cases[0].verdict), "pass");
  const std::string stored = result_to_json({.submissions = {result}}, ResultDetail::all);
  EXPECT_LT(stored.size(), 64 * kilobyte);
  const std::string feedback = feedback_text("", result, Style());
  EXPECT_THAT(result.cases[1].verdict.message, HasSubstr("At line 20000, column 2 of the output"));
  EXPECT_THAT(result.cases[2].verdict.message, HasSubstr("column 2097154 of the output there is 'a' where 'b'"));
  EXPECT_THAT(feedback, testing::AllOf(HasSubstr(" 19999..."), HasSubstr("stderr  eee"), HasSubstr("with < lines")));
  EXPECT_LT(feedback.size(), 8 * kilobyte);
  EXPECT_EQ(feedback_text("", result_from_json(stored, "").submissions.at(0), Style()), feedback);
}

TEST(StreamsForReal, AnErrorOnStderrIsACrashAndAFloodIsStopped) {
  const Verdict crashed = check_case("stdin: ''\nstdout: a", python("print('a')\ninput()"));
  EXPECT_THAT(crashed.message,
              HasSubstr("crashed at program.py:2. It tried to read after the input had ended (EOFError)."));
  EXPECT_EQ(brief(check_case("stdout: y", shell("yes"))), "fail output-limit");
  EXPECT_EQ(brief(check_case("stdout: y\nlimits: {cpu: 100ms}", shell("yes >&2"))), "fail time-limit");
}

TEST(StreamsForReal, NodeLosesNoOutputByExiting) {
  const FileSet program{{"a.js", "console.log('x'.repeat(900000) + 'end'); process.exit(0);"}};
  EXPECT_EQ(brief(check_case("stdout: {ends-with: end}", program)), "pass");
}

TEST(StreamsForReal, AreRecordedRefreshedRegradedAndPackedWithoutWhatIsHidden) {
  const Folder folder({{"lab/model", "#!/bin/sh\ncat - data.txt | tee copy.txt\n"},
                       {"lab/data.txt", "usual\n"},
                       {"lab/other.txt", "other\n"},
                       {"lab/shown.in", "shown\n"},
                       {"lab/secret.in", "secret\n"},
                       {"lab/lab.yaml",
                        "viva: 1\nreference: model\nsupport: data.txt\ncases:\n"
                        "- {name: a, stdin: {file: shown.in}, support: {file: other.txt, as: data.txt}}\n"
                        "- {name: b, stdout: own, support: {text: own, as: data.txt}, writes: {copy.txt: own}}\n"
                        "- {name: c, stdin: {file: secret.in}, visible: never}\n"}});
  const auto viva = [&](const std::vector<std::string>& arguments, const std::string& input = "") {
    const Finished finished = run_viva(arguments, {.folder = folder.path(), .input = input});
    EXPECT_EQ(finished.status, 0) << join(arguments, " ") << "\n" << finished.out << finished.err;
    return finished.out;
  };
  viva({"record", "lab", "--name", "short", "--stdin"}, " {{x}}\n...\n");
  viva({"record", "lab", "--name", "bytes", "--stdin"}, "\xFF\n");
  EXPECT_EQ(folder.read("lab/tests/bytes.out"), "\xFF\nusual\n");
  folder.write("lab/data.txt", "new\n");
  EXPECT_THAT(viva({"record", "lab", "--update"}), testing::AllOf(HasSubstr("+ new"), HasSubstr("2 of 2")));
  EXPECT_THAT(viva({"verify", "lab"}), Not(HasSubstr("warning")));

  viva({"pack", "lab", "--for", "students", "--out", "pack"});
  EXPECT_THAT(viva({"check", "pack", "lab/model"}), HasSubstr("Score 4/4"));
  EXPECT_EQ(run({"grep", "-r", "secret", folder / "pack"}).out, "");
  folder.write("class/a", "#!/bin/sh\necho shown; echo other\n");
  viva({"grade", "lab", "class", "--out", "results"});
  EXPECT_THAT(folder.read("results/grades.csv"), HasSubstr("a,1,5"));
  folder.write("lab/shown.in", "changed\n");
  viva({"grade", "lab", "class", "--out", "results"});
  EXPECT_THAT(folder.read("results/grades.csv"), HasSubstr("a,0,5"));
  viva({"pack", "lab", "--for", "students", "--out", "pack"});
  EXPECT_EQ(folder.read("pack/shown.in"), "changed\n");
}

}  // namespace
}  // namespace viva::test
