#include "marking/explain/build_errors.hpp"

#include <gmock/gmock.h>

#include "code/languages/definitions.hpp"
#include "marking/wording/wording.hpp"
#include "reporting/terminal/feedback.hpp"
#include "running/toolchain/build_failure.hpp"
#include "support/checking.hpp"

namespace viva::test {
namespace {

std::string advice_on(const std::string& file, const std::string& source, const std::string& messages) {
  const Finding build{.kind = FindingKind::build_failed, .details = first_error(messages)};
  return verdict_on(with_its_first_error(build, scan_sources({{file, source}}, {}).own)).remark;
}

TEST(CompileErrors, GetAHint) {
  EXPECT_EQ(advice_on("a.cpp", "#include <iostream>\nint main() { cout << 1; }",
                      "a.cpp:2:14: error: ‘cout’ was not declared in this scope; did you mean ‘std::cout’?"),
            "Look at a.cpp:2. Write std::cout, or put 'using namespace std;' after the includes.");
  EXPECT_EQ(advice_on("a.cpp", "int main() { std::cout << 1; }",
                      "a.cpp:1:19: error: ‘cout’ is not a member of ‘std’\na.cpp:1:1: note: ‘std::cout’ is defined in "
                      "header ‘<iostream>’; did you forget to ‘#include <iostream>’?"),
            "Look at a.cpp:1. 'cout' needs this line at the top of the file: #include <iostream>");
  EXPECT_EQ(
      advice_on("a.c", "int total;\nint main() { return totl; }", "a.c:2:21: error: ‘totl’ undeclared (first use)"),
      "Look at a.c:2. Nothing is called 'totl'. Did you mean 'total'?");
  EXPECT_EQ(advice_on("a.c", "int main() {\n\tint x = 3\n// Next.\n\tint y;\n}",
                      "a.c:4:9: error: expected ‘,’ or ‘;’ before ‘int’"),
            "Look at a.c:2. A semicolon seems to be missing.");
  EXPECT_EQ(advice_on("A.java", "class A {\n Scanner in;\n}",
                      "A.java:2: error: cannot find symbol\n Scanner in;\n ^\n  symbol:   class Scanner\n1 error"),
            "Look at A.java:2. 'Scanner' needs this line at the top of the file: import java.util.Scanner;");
  EXPECT_EQ(
      advice_on("a.py", "if 1\n  pass", "  File \"a.py\", line 1\n    if 1\n        ^\nSyntaxError: expected ':'"),
      "Look at a.py:1. This line needs a colon at its end.");
  EXPECT_EQ(advice_on("a.c", "int x;", "driver.c:1:1: error: expected ‘;’ before ‘int’"), "");
}

TEST(CompileErrors, InASystemHeaderArePutOnTheLineThatLedThere) {
  EXPECT_EQ(first_error(R"(In file included from /usr/include/c++/12/set:60,
                 from a.cpp:1:
/usr/include/c++/12/bits/stl_tree.h:2117:35:   required from ‘std::pair<…>’
a.cpp:5:11:   required from here
/usr/include/c++/12/bits/stl_function.h:408:20: error: no match for ‘operator<’
  408 |       { return __x < __y; }
/usr/include/c++/12/bits/stl_pair.h:663:5: note: candidate: ‘template<class _T1>’
)"),
            "a.cpp:5:11: error: no match for ‘operator<’");
}

TEST(CompileErrors, ShowTheFirstAndFoldTheCasesThatItBlocks) {
  const SubmissionResult result = check(
      "title: Lab\ncases: [{name: a, transcript: x}, {name: b, transcript: x}, {name: c, transcript: x, points: 2}]",
      {{"a.c", "int main(void) {\n  int unused, total = 0;\n  return totl;\n  return nor_this;\n}\n"}});
  const std::string text = feedback_text("Lab", result, Style());
  EXPECT_EQ(text.substr(text.find("– a")),
            R"(– a                                                                  0/1  blocked
    Your program does not build.
      a.c:3:10: error: ‘totl’ undeclared (first use in this function); did you mean ‘total’?
          3 |   return totl;
            |          ^~~~
            |          total
      More errors follow, which may come from this one.
    advice    Look at a.c:3. Nothing is called 'totl'. Did you mean 'total'?
– 2 more cases are blocked by this                                   0/3

Score 0/4  (3 blocked)
)");
}

std::string outline_of(const std::vector<Loop>& loops) {
  std::string text;
  for (const Loop& loop : loops) {
    text += std::to_string(loop.first_line) + "-" + std::to_string(loop.last_line) + "@" +
            std::to_string(loop.heading) + (loop.is_counted ? " counted; " : "; ");
  }
  return text;
}

TEST(Loops, AreFoundWithAndWithoutBraces) {
  EXPECT_EQ(outline_of(loops_in_braces(R"(do {
  for (i = 0; i < n; i++)
    if (a) b();
    else c();
  for (i = 0; i < n; i++) n++;
  for (i = 0; i < n; i--) {}
  while (x);
} while (y);
for (auto z : all) { while ()")),
            "1-8@8; 2-4@2 counted; 5-5@5; 6-6@6; 7-7@7; 9-9@9 counted; 9-9@9; ");
  EXPECT_EQ(outline_of(loops_by_indentation("while a:\n\tf(1,\n2)\n\n\tfor b in c:\n\t\tpass\n\nformat()\n")),
            "1-6@1; 5-6@5 counted; ");
}

}  // namespace
}  // namespace viva::test
