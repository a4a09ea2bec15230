#include <gmock/gmock.h>

#include "support/checking.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;

const std::string says_hi = "cases: [{name: a, transcript: hi}]\n";
constexpr const char* c_hi = "#include <stdio.h>\nint main(void) { puts(\"hi\"); }\n";

Verdict verdict_of(const FileSet& submission, const std::string& settings = "", const FileSet& beside_the_lab = {}) {
  return check(settings + says_hi, submission, beside_the_lab).cases.at(0).verdict;
}

TEST(Build, FindsTheProgramAmongSeveralFiles) {
  const std::vector<FileSet> submissions{
      {{"src/main.cpp", "#include \"hi.h\"\nint main() { hi(); }"},
       {"include/hi.h", "extern \"C\" void hi();"},
       {"src/hi.c", "#include <stdio.h>\nvoid hi(void) { int new = 0; puts(\"hi\" + new); }"}},
      {{"main.c", "#include \"part.c\"\nint main(void) { hi(); }"},
       {"part.c", "#include <stdio.h>\nvoid hi(void) { puts(\"hi\"); }"}},
      {{"game.c", c_hi}, {"notes.c", "// int main() {\nleft over"}},
      {{"-my game.c", c_hi}},
      {{"new.cpp", "#include <cstdio>\ntemplate <class T> concept Any = true;\nint main() { std::puts(\"hi\"); }"}},
      {{"game.py", "import words\nprint(words.HI)"}, {"words.py", "HI = 'hi'"}, {"test_game.py", "import game"}},
      {{"game.js", "console.log(require('./lib/words').hi)"}, {"lib/words.js", "exports.hi = 'hi'"}},
      {{"a01.java",
        "package x.y;\nclass Words { static String HI = \"hi\"; }\n"
        "public class Game { static class Inner { public static void main(String[] a) { System.out.println(Words.HI); "
        "} } }"}},
      {{"game.py", "print('hi')"}, {"a.out", "#!/bin/sh\necho stale"}},
  };
  for (const FileSet& submission : submissions) {
    const Verdict verdict = verdict_of(submission);
    EXPECT_EQ(brief(verdict), "pass") << submission.begin()->first << verdict.message << verdict.details;
  }
}

TEST(Build, ACompileErrorReachesTheStudentInEachLanguage) {
  const FileSet faulty{{"a.c", "int main(void) {\n return 0\n}"},
                       {"a.cpp", "int main() {\n return 0\n}"},
                       {"a.py", "x = 1\nif x\n"},
                       {"a.js", "let x;\nif x"},
                       {"A.java", "class A {\n public static void main(String[] a) { int x }\n}"}};
  for (const auto& [name, source] : faulty) {
    const Verdict verdict = verdict_of({{name, source}});
    EXPECT_EQ(brief(verdict), "blocked build-failed") << name;
    EXPECT_THAT(verdict.details, testing::ContainsRegex(name + "(:|\", line )2"));
  }
}

TEST(Build, WarningsAreAdviceAndCostNothing) {
  const SubmissionResult result =
      check(says_hi, {{"a.c", "#include <stdio.h>\nint main(void) { int unused; puts(\"hi\"); }"}});
  EXPECT_EQ(result.score(), 1);
  EXPECT_THAT(result.warnings, HasSubstr("unused variable"));
}

TEST(Build, TwoProgramsNeedAPersonAndNoneIsAMissingFile) {
  const Verdict two = verdict_of({{"old.c", c_hi}, {"new.py", "print('hi')"}});
  EXPECT_EQ(brief(two), "review");
  EXPECT_THAT(two.message, HasSubstr("old.c and new.py"));
  const Verdict none = verdict_of({{"essay.pdf", "%PDF"}});
  EXPECT_EQ(brief(none), "blocked missing-file");
  EXPECT_THAT(none.message, HasSubstr("essay.pdf"));
  EXPECT_EQ(brief(verdict_of({{"onlinetext.html", "<p>#include &lt;stdio.h&gt;</p>"}})), "review");
  EXPECT_EQ(brief(verdict_of({{"broken", "\177ELF and then nothing"}})), "review");
}

TEST(Build, ALabCanRestrictLanguagesAndSetFlags) {
  EXPECT_EQ(brief(verdict_of(python("print('hi')"), "languages: [C++, c]\n")), "blocked missing-file");
  EXPECT_EQ(brief(verdict_of(shell("echo hi"), "languages: c\n")), "blocked missing-file");
  const FileSet needs_flag{{"a.c", "#include <stdio.h>\nint main(void) { puts(WORD); }"}};
  EXPECT_EQ(brief(verdict_of(needs_flag, "flags: {c: ['-DWORD=\"hi\"']}\n")), "pass");
}

TEST(Build, AFlagThatFailsEveryProgramIsNotTheStudentsFault) {
  EXPECT_EQ(brief(verdict_of({{"a.c", c_hi}}, "flags: {c: --no-such-flag}\n")), "error");
}

TEST(Build, ALabCanGiveItsOwnCommands) {
  const FileSet project{{"Makefile", "game: a.c\n\tcc a.c -o game\n"}, {"a.c", c_hi}, {"game", "\177ELF stale"}};
  EXPECT_EQ(brief(verdict_of(project, "build: make\n")), "pass");
  EXPECT_EQ(brief(verdict_of(project, "build: make && mv game other\nrun: ./other\n")), "pass");
  EXPECT_EQ(brief(verdict_of(project, "build: make\nrun: ./other\n")), "blocked missing-file");
  EXPECT_EQ(brief(verdict_of({{"Makefile", "all:\n\tfalse\n"}}, "build: make\n")), "blocked build-failed");
  EXPECT_EQ(brief(verdict_of(project, "build: no-such-tool\n")), "error");
}

TEST(Run, ArgumentsArriveAsTheyAre) {
  const char* keys = "args: ['two words', '\"$HOME;', '']\ntranscript: '[two words][\"$HOME;][]'";
  EXPECT_EQ(brief(check_case(keys, shell("printf '[%s]' \"$@\""))), "pass");
  EXPECT_EQ(brief(check_case(std::string(keys) + "\nrun: X=1 ./program", shell("printf '[%s]' \"$@\""))), "pass");
}

TEST(Support, ADriverRunsTheSubmissionAndWinsOverItsCopy) {
  const std::string lab = "support: [driver.py, data]\ncases: [{name: a, run: python3 driver.py, transcript: '14'}]\n";
  const FileSet given{{"driver.py", "import work\nprint(work.twice(int(open('data/n.txt').read())))"},
                      {"data/n.txt", "7"}};
  EXPECT_EQ(check(lab, {{"work.py", "def twice(n): return 2 * n"}}, given).score(), 1);
  EXPECT_EQ(check(lab, {{"work.py", "def twice(n): return n"}, {"driver.py", "print(14)"}}, given).score(), 0);
}

TEST(Support, HelperCodeIsBuiltAlongAndADriverCanSupplyMain) {
  const FileSet helper{{"hi.c", "#include <stdio.h>\nvoid hi(void) { puts(\"hi\"); }"}};
  const FileSet caller{{"main.c", "void hi(void);\nint main(void) { hi(); }"}};
  EXPECT_EQ(brief(verdict_of(caller, "support: hi.c\n", helper)), "pass");
  EXPECT_EQ(brief(verdict_of(helper, "support: main.c\n", caller)), "pass");
}

TEST(Submission, ItsFolderIsNeverWrittenTo) {
  const Folder folder({{"lab.yaml", "viva: 1\n" + says_hi},
                       {"work/a.py", "import b\nopen('made', 'w')\nopen('b.py', 'w')"},
                       {"work/b.py", "print('hi')"}});
  EXPECT_EQ(run_viva({"check", folder / "lab.yaml", folder / "work"}).status, 0);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder / "work"), {}), 2);
  EXPECT_EQ(folder.read("work/b.py"), "print('hi')");
}

}  // namespace
}  // namespace viva::test
