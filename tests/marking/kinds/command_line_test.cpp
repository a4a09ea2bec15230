#include "support/handed_in.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(EndError, TakesAnyStatusButZeroAndNoCrash) {
  const std::string lab = "cases: [{name: a, args: missing.csv, end: error}]";
  EXPECT_EQ(told(python("exit('No such file')"), lab), "pass: ");
  EXPECT_EQ(told(python("print('Usage'); exit(2)"), lab), "pass: ");
  EXPECT_THAT(told(python("print('No such file')"), lab),
              StartsWith("fail exit-status: Your program ended with exit status 0"));
  EXPECT_THAT(told(python("open('missing.csv')"), lab), StartsWith("fail crashed"));
  EXPECT_THAT(told(shell("kill -SEGV $$"), lab), StartsWith("fail crashed"));
}

FileSet writing(const std::string& bytes) { return python("open('out', 'wb').write(b'" + bytes + "')\nprint('Done')"); }

TEST(WrittenFile, ThatIsNoTextIsComparedByteForByte) {
  const FileSet beside{{"model.py", "open('out', 'wb').write(b'\\0\\1\\2 ')"}, {"expected", std::string("\0\1\2 ", 4)}};
  for (const std::string writes : {"[out]", "{out: {file: expected}}"}) {
    const std::string lab = "reference: model.py\ncases: [{name: a, writes: " + writes + "}]";
    EXPECT_EQ(told(writing(R"(\0\1\2 )"), lab, beside), "pass: ");
    EXPECT_THAT(told(writing(R"(\0\1\xff )"), lab, beside),
                HasSubstr("at offset 2 (0x2), where it has the byte 0xFF in place of 0x02"));
    EXPECT_THAT(told(writing(R"(\0\1\2)"), lab, beside), HasSubstr("ends too soon, at offset 3"));
    EXPECT_THAT(told(python("pass"), lab, beside), StartsWith("fail missing-file"));
  }
}

TEST(WrittenFile, ThatIsTextMayHaveOtherLineEnds) {
  const std::string lab = "cases: [{name: a, writes: {out: {file: expected.csv}}}]";
  const FileSet beside{{"expected.csv", "a,{{b}}\r\nc,d\r\n"}};
  EXPECT_EQ(told(writing(R"(a,{{b}}\nc,d\n)"), lab, beside), "pass: ");
  EXPECT_THAT(told(writing(R"(a,b\nc,d\n)"), lab, beside), HasSubstr("At line 1, column 3 of the file"));
}

TEST(LastNumber, IsTheOneThatCounts) {
  const std::string lab = "end: any\ncases: [{name: a, steps: [send: 1, last-number: 1700]}]";
  const auto verdict_on = [&](const std::string& rest) { return told(shell("read n; " + rest), lab); };
  EXPECT_EQ(verdict_on("echo 'Boxes of 6: 1,700.'"), "pass: ");
  EXPECT_EQ(verdict_on("seq 1702"),
            "fail wrong-output: The last number that your program shows here is 1702. It should be 1700.");
  EXPECT_THAT(verdict_on("echo -1700"), StartsWith("fail"));
  EXPECT_THAT(verdict_on("echo none"), StartsWith("fail"));
  EXPECT_THAT(verdict_on("echo 1700; printf '1 for more? '; read n; echo $n"), StartsWith("review"));
}

TEST(CleanMemoryAll, AlsoFindsWhatAGlobalStillHolds) {
  const auto program = [](const std::string& last) {
    return FileSet{{"a.cpp",
                    "#include <cstdlib>\n#include <iostream>\nint* kept;\nint main() {\n  "
                    "std::ios::sync_with_stdio(false);\n  kept = new int(2);\n  std::cout << *kept;\n  " +
                        last + " std::exit(0);\n}\n"}};
  };
  const std::string lab = "cases: [{name: a, clean-memory: all, stdout: '2'}]";
  EXPECT_THAT(told(program(""), lab), StartsWith("fail memory-error: Your program leaked memory at a.cpp:6"));
  EXPECT_EQ(told(program("delete kept;"), lab), "pass: ");
}

TEST(OwnBuildRules, AreTriedWhenTheUsualBuildFails) {
  const std::string source = squares_in_c("", "n = NEEDED;");
  const FileSet with_make{{"a.c", source}, {"Makefile", "CFLAGS = -DNEEDED=1\na: a.c\n"}};
  expect_full_marks({{with_make, "your Makefile was used"},
                     {{{"a.c", source},
                       {"CMakeLists.txt",
                        "cmake_minimum_required(VERSION 9.9)\nproject(a "
                        "C)\nadd_compile_definitions(NEEDED=1)\nadd_executable(a a.c)\n"}},
                      "your CMakeLists.txt was used"}});
  EXPECT_THAT(told({{"a.c", source}, {"Makefile", "a: a.c\n"}}), HasSubstr("NEEDED"));
  // It must not get round what the lab demands.
  EXPECT_THAT(told(with_make, "flags: {c: -Werror}\n" + squaring_lab), StartsWith("blocked build-failed"));
}

TEST(CoursesLibrary, TakesOneLine) {
  const FileSet library{{"lib/course.h", "int ask(const char* prompt);"},
                        {"lib/course.c",
                         "#include <stdio.h>\n#include \"course.h\"\nint ask(const char* prompt) { int n; "
                         "fputs(prompt, stdout); scanf(\"%d\", &n); return n; }"}};
  expect_full_marks({{{{"a.c",
                        "#include <course.h>\n#include <stdio.h>\nint main(void) { int n = ask(\"? \"); "
                        "printf(\"%d\\n\", n * n); }"}},
                      ""}},
                    "support: lib\n" + squaring_lab, library);
}

}  // namespace
}  // namespace viva::test
