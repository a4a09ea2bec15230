
#include "support/handed_in.hpp"

namespace viva::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(OtherCompilers, MicrosoftsFunctionsDoWhatTheyDoThere) {
  const std::string reads =
      "char word[4], c; int n; FILE* f; errno_t e = fopen_s(&f, \"none\", \"r\"); printf_s(\"? \");\n"
      "sscanf_s(\"abc d 1\", \"%s %c %d\", word, (unsigned)sizeof word, &c, 1, &n);\n"
      "if (!e || c != 'd' || n != 1 || _stricmp(strrev(word), \"CBA\")) return 1; scanf_s(\"%d\", &n);";
  const FileSet in_c{
      {"a.c", "#include <stdio.h>\n#include <string.h>\nint main(void) {" + reads + "printf(\"%d\", n * n); }"}};
  expect_full_marks(
      {{in_c, "scanf_s exists only with some compilers"},
       {{{"a.cpp",
          "#include <cstdio>\nint main() {" + reads +
              "char a[9], b[9]; sprintf_s(a, \"%d\", n * n); strcpy_s(b, 9, \"\"); strcat_s(b, a); puts(b); }"}},
        "strcat_s"}});
  EXPECT_THAT(told(in_c, "repairs: false\n" + squaring_lab), StartsWith("blocked build-failed"));
}

TEST(OtherCompilers, WhatTheyAcceptIsBuiltWithANote) {
  const std::string asks = "int n; printf(\"? \"); scanf(\"%d\", &n); printf(\"%d\", n * n);";
  expect_full_marks({
      {{{"a.cpp", "#include <cstdio>\nvoid main(int c, char* v[]) {" + asks +
                      " if (c == 1 && v) return; puts(\"?\"); } // end"}},
       "Write 'int main'"},
      {{{"src/a.c", squares_in_c("#include \"..\\Inc\\Part.H\"\n#include <Math.h>\n#include <sys\\types.h>")},
        {"inc/part.h", ""}},
       "was read as inc/part.h"},
      {{{"p/a.c", squares_in_c("#include \"p/part.h\"")}, {"p/part.h", ""}}, ""},
      {{{"a.cpp",
         squares_in_c("#include <string>", "int a[] = {INT_MAX, 1}; std::sort(a, a + 2); n = (int)pow(2, 2);")}},
       "Write #include <algorithm>"},
      {{{"a.c", squares_in_c("#include \"g.h\"")}, {"b.c", "#include \"g.h\""}, {"g.h", "int board[3][3];"}},
       "define the variable board"},
      {python("from msvcrt import getch\nimport subprocess, winsound\nwinsound.Beep(1, 2)\ngetch()\n" +
              squares_in_python),
       "msvcrt exists only on Windows"},
      {{{"a.py", "from squares import f\nf()"}, {"Squares.py", "def f():\n  print(int(input('? ')) ** 2)"}},
       "letter case"},
      {{{"a.py", "from math import pi\n" + squares_in_python}, {"Math.py", "e = 3"}}, ""},
      {python("import msvcrt\nprint('? ', end='')\nprint(int(msvcrt.getwch()) ** 2)"), "msvcrt"},
  });
}

TEST(OtherCompilers, WhatNoneAcceptsStillFails) {
  for (const std::string& source :
       {squares_in_c("", "count = 1;"), squares_in_c("#include <iosteam>"), squares_in_c("#include \"forgotten.h\""),
        squares_in_c("#include <string>", "std::setw(2);")})
    EXPECT_THAT(told({{"a.cpp", source}}), StartsWith("blocked build-failed")) << source;
  EXPECT_THAT(told(python("print(f'{1}')\nprint 'a'")), StartsWith("blocked build-failed"));
  EXPECT_THAT(told({{"A.java", "import java.utils.*;\n" + squares_in_java("A")}}), StartsWith("blocked build-failed"));
  EXPECT_THAT(told({{"a.js", "require('./forgotten')"}}), StartsWith("fail crashed"));
}

TEST(OtherMachines, WhatThisOneLacksNeedsReviewAndIsNamed) {
  const std::vector<HandedIn> submissions{
      {{{"a.cpp", squares_in_c("#include <no-such-library/all.h>")}}, "needs no-such-library/all.h"},
      {{{"a.c", squares_in_c("#include <windows.h>", "MessageBeep(0);")}}, "MessageBeep of windows.h"},
      {python("input('? ')\nfrom no_such_package import x"), "No module named 'no_such_package'"},
      {python("print int(input('? ')) ** 2"), "Python 2"},
      {python("print(int(raw_input('? ')) ** 2)"), "raw_input"},
      {{{"A.java", "import org.sample.Lib;\n" + squares_in_java("A")}}, "needs org.sample"},
      {{{"a.js", "require('no-such-package')"}}, "no-such-package"},
      {{{"a.mjs", "import x from 'no-such-package'"}}, "no-such-package"},
  };
  for (const auto& [files, cause] : submissions)
    EXPECT_THAT(told(files), AllOf(StartsWith("review"), HasSubstr(cause)));
}

TEST(OtherMachines, ANewerVersionOfALanguageNeverCostsPoints) {
  const std::vector<FileSet> submissions{
      {{"A.java", "void main() { int n = Integer.parseInt(IO.readln(\"? \")); IO.println(n * n); }"}},
      {{"A.java", squares_in_java("A", "java.util.List.of(1).getFirst();")}},
      {{"A.java", replace_all(squares_in_java("A"), "public static void main(String[] a)", "void main()")}},
      {{"a.js", "new Set().union(new Set());" + squares_in_javascript}},
      python("d = {'a': ''}\nprint(f'{d['a']}', end='')\n" + squares_in_python)};
  for (const FileSet& files : submissions)
    EXPECT_THAT(told(files), testing::AnyOf(StartsWith("review"), StartsWith("pass"))) << files.begin()->second;
}

TEST(OtherMachines, JavaCanUseTheMemoryThatTheLimitPromises) {
  const auto filling = [](const std::string& megabytes) {
    return FileSet{{"A.java", squares_in_java("A", "byte[] b = new byte[" + megabytes +
                                                       " << 20]; java.util.Arrays.fill(b, (byte) 1);")}};
  };
  expect_full_marks({{filling("60"), ""}}, "limits: {memory: 64MB}\n" + squaring_lab);
  EXPECT_THAT(told(filling("100"), "limits: {memory: 64MB}\n" + squaring_lab),
              AllOf(StartsWith("fail memory-limit"), HasSubstr("64 MB")));
}

TEST(RuntimeWarnings, AreAdviceAndNoOutput) {
  const FileSet in_python{
      {"my work.py",
       "import warnings\nprint('?', end=' ', flush=True)\nwarnings.warn('old')\nprint(int(input()) ** 2)"}};
  expect_full_marks({{in_python, "my work.py:3: UserWarning: old"},
                     {{{"a.js", "process.emitWarning('old', 'DeprecationWarning', 'DEP1');" + squares_in_javascript}},
                      "DeprecationWarning: old"}});
  const SubmissionResult hidden = check(replace_all(squaring_lab, "name:", "visible: never, name:"), in_python);
  EXPECT_THAT(hidden.cases.at(0).advice, testing::ElementsAre(HasSubstr("UserWarning: old")));
  EXPECT_THAT(hidden.notes, testing::IsEmpty());
  EXPECT_THAT(told(python("print('Warning: low')\n" + squares_in_python)), StartsWith("fail wrong-output"));
}

TEST(OtherCompilers, AHeaderThatWasNotHandedInIsNoMissingPackage) {
  EXPECT_THAT(told({{"a.c", squares_in_c("#include \"Stack.h\"")}}),
              testing::AllOf(testing::StartsWith("blocked build-failed"), testing::HasSubstr("Stack.h: No such file")));
}

}  // namespace
}  // namespace viva::test
