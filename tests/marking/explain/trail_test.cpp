#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "explaining.hpp"
#include "reporting/pages/pages.hpp"
#include "reporting/results/result_json.hpp"
#include "reporting/terminal/feedback.hpp"

namespace viva::test {
namespace {

using testing::ContainerEq;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string sums = R"(cases:
- {name: three, transcript: "N? <<3>>\nSum: 6"}
- {name: zero, transcript: "N? <<0>>\nNothing to add."}
- {name: many, transcript: "N? <<1000>>\nSum: 500500"}
- {name: call, call: total(2), returns: 3}
)";

std::string on_the_sum(const std::string& lines) {
  return R"(      N? 3   ← typed
    Your program's output after 3 was typed is not what was expected. At line 1, column 6 of the
    reply there is '3' where '6' should be.
    expected  Sum: 6
    but got   Sum: 3
                   ^
    After it read 3, it ran:)" +
         lines + "\n    try it    type 3⟨Enter⟩\n";
}

/// The lines that ran, each with its count unless that is 1, and a star on the one that printed.
std::string lines_of(const Verdict& verdict) {
  std::vector<std::string> lines;
  lines.reserve(verdict.trail.ran.size());
  for (const auto& [place, times, values] : verdict.trail.ran)
    lines.push_back(std::to_string(place.line) + (times == 1 ? "" : "x" + std::to_string(times)) +
                    (place == verdict.trail.printed_at ? "*" : ""));
  return join(lines, " ");
}

void expect_of_the_sums(const FileSet& program, const std::string& lines, std::size_t misprint,
                        const std::string& of_many, const std::string& of_the_call) {
  const SubmissionResult result = check(sums, program);
  EXPECT_EQ(explanation(result.cases[0]), on_the_sum(lines));
  EXPECT_EQ(result.cases[0].verdict.where(), nullptr);
  ASSERT_NE(result.cases[1].verdict.where(), nullptr);
  EXPECT_EQ(result.cases[1].verdict.where()->line, misprint);
  EXPECT_EQ(lines_of(result.cases[2].verdict), of_many);
  EXPECT_EQ(lines_of(result.cases[3].verdict), of_the_call);
}

TEST(Trail, InC) {
  expect_of_the_sums({{"a.c", R"(#include <stdio.h>
int total(int n) {
  int i, result = 0;
  for (i = 0; i < n; ++i)
    result += i;
  return result;
}
int main(void) {
  int n;
  printf("N? ");
  scanf("%d", &n);
  if (n == 0)
    fprintf(stderr, "nothing to add\n");
  else
    printf("Sum: %d\n", total(n));
}
)"}},
                     R"(
      12 | if (n == 0)
       3 | int i, result = 0;
       4 | for (i = 0; i < n; ++i)            4 times
       5 |   result += i;                     3 times
       6 | return result;
      15 |   printf("Sum: %d\n", total(n));   ← printed this)",
                     13, "12 3 4x0 5x0 6 15*", "3 4x3 5x2 6");
}

TEST(Trail, InCpp) {
  expect_of_the_sums({{"a.cpp", R"(#include <iostream>
int total(int n) {
  int result = 0;
  while (n-- > 0) {
    result += n;
  }
  return result;
}
int main() {
  std::ios::sync_with_stdio(false);
  int n;
  std::cout << "N? ";
  std::cin >> n;
  if (n == 0) std::cout << std::flush
                        << "nothing to add\n";
  else std::cout << "Sum: " << total(n) << '\n';
}
)"}},
                     R"(
      14 | if (n == 0) std::cout << std::flush
       3 | int result = 0;
       4 | while (n-- > 0) {                                4 times
       5 |   result += n;                                   3 times
       7 | return result;
      16 | else std::cout << "Sum: " << total(n) << '\n';   ← printed this)",
                     15, "14 3 4x0 5x0 7 16*", "3 4x3 5x2 7");
}

TEST(Trail, InPython) {
  expect_of_the_sums(python(R"(def total(n):
    result = 0
    for i in range(n):
        result += i
    return result
n = int(input("N? "))
if n == 0:
    print("nothing to add")
else:
    print("Sum:",
          total(n))
)"),
                     R"(
       7 | if n == 0:
       2 |     result = 0           result = 0
       3 |     for i in range(n):   4 times, last i = 2
       4 |         result += i      3 times, last result = 3
       5 |     return result
      10 |     print("Sum:",        ← printed this)",
                     8, "7 2 3x0 4x0 5 10*", "2 3x3 4x2 5");
}

TEST(Trail, InJava) {
  expect_of_the_sums({{"Sums.java", R"(package work;
public class Sums {
  static int total(int n) {
    int result = 0;
    for (int i = 0; i < n; ++i)
      result += i;
    return result;
  }
  public static void main(String[] arguments) {
    System.out.print("N? ");
    int n = new java.util.Scanner(System.in).nextInt();
    if (n == 0) {
      System.out.println("nothing to add");
    } else {
      System.out.println("Sum: " + total(n));
    }
  }
}
)"}},
                     R"(
      12 | if (n == 0) {
       4 | int result = 0;
       5 | for (int i = 0; i < n; ++i)                 4 times
       6 |   result += i;                              3 times
       7 | return result;
      15 |   System.out.println("Sum: " + total(n));   ← printed this)",
                     13, "12 4 5x0 6x0 7 15*", "4 5x3 6x2 7");
}

TEST(Trail, InJavaScript) {
  expect_of_the_sums({{"a.js", R"(const reader = require('readline').createInterface(process.stdin, process.stdout)
function total(n) {
  let result = 0
  for (let i = 0; i < n; ++i)
    result += i
  return result
}
reader.question('N? ', (text) => {
  if (text === '0') console.log('nothing to add')
  else console.log(`Sum: ${total(Number(text))}`)
  reader.close()
})
)"}},
                     R"(
       9 | if (text === '0') console.log('nothing to add')
       3 | let result = 0
       4 | for (let i = 0; i < n; ++i)                       4 times
       5 |   result += i                                     3 times
       6 | return result
      10 | else console.log(`Sum: ${total(Number(text))}`)   ← printed this)",
                     9, "9 3 4x0 5x0 6 10*", "3 4x3 5x2 6");
}

TEST(Trail, FollowsAwkwardCppThroughItsHeadersUnderStrictFlags) {
  const Verdict verdict = check("flags: {c++: -Wall -Wextra -Werror -pedantic}\ncases: [{name: a, stdout: '9'}]\n",
                                {{"box.h", R"(#include <initializer_list>
template <typename T> struct Box {
  explicit Box(T first) : value(first) {}
  T twice() const { return 2 * value; }
  T value;
};
constexpr int one() { return 1; }
)"},
                                 {"a.cpp",
                                  "\uFEFF"
                                  R"(#include <cstdio>
#include "box.h"
#define TWICE(x) \
  do { x; x; } while (0)
int main() {
  int n = Box<int>(one()).twice();
  switch (n) {
    case one(): n = 0; break;
    default:
      TWICE(++n);
  }
again:
  if (n < 5) { ++n; goto again; }
  else if (n > 9) return 1;
  try { throw n; }
  catch (int) {
    do --n;
    while (n > 3);
  }
  for (int each : {1, 2}) n += [&] { return each; }();
  std::printf("%d\n", n);
}
)"},
                                 {"more.cpp", "#include \"box.h\"\nint other() { return Box<int>(1).twice(); }\n"}})
                              .cases[0]
                              .verdict;
  EXPECT_EQ(lines_of(verdict), "6 4 7 10 13x2 14 15 17x2 18x2 20x2 21*");
}

TEST(Trail, CountsEachRunOfAStatementOnce) {
  const auto verdict_on = [](const FileSet& files) {
    return check("cases: [{name: a, stdout: 10}]", files).cases.at(0).verdict;
  };
  EXPECT_EQ(lines_of(verdict_on({{"a.cpp", R"(#include <iostream>
int main() {
  int all[]{1, 2, 3}, sum = 0;
  for (int each : all)
    sum += each;
  std::cout << sum;
})"}})),
            "3 4 5x3 6*");
  EXPECT_EQ(
      lines_of(verdict_on({{"a.js", "let sum = 0;\n[1, 2].forEach((n) => {\n  sum += n;\n});\nconsole.log(sum);"}})),
      "1 2 3x2 5*");
  const Verdict in_python = verdict_on(python(R"(with open("a", "w"):
    for each in 7, 0:
        last = each
        last = 0
print(last))"));
  EXPECT_EQ(lines_of(in_python), "1 2x3 3x2 4x2 5*");
  EXPECT_THAT(in_python.trail.ran.at(2).values, ElementsAre("last = 0"));
}

TEST(Trail, BlamesALineOnlyForTheFormOfWhatItPrints) {
  const FileSet program = python(R"(fault = input("? ")
text, count = "some text", 3
if fault == "spacing": print("Total:" + str(count))
if fault == "case": print("total:", count)
if fault == "stop": print("Total:", count, ".")
if fault == "wording": print("The sum is", count)
if fault == "number": print("total:", count + 1)
if fault == "value": print(text.upper())
if fault == "branch": print(count, "is not prime")
if fault == "other": print(count, "is prime")
if fault == "loop":
    for each in range(3):
        print("*", end=" " * each)
    print()
)");
  const Messages wanted{{"spacing", "Total: 3"},  {"case", "Total: 3"},   {"stop", "Total: 3"},
                        {"wording", "Amount: 3"}, {"number", "Total: 3"}, {"value", "some text"},
                        {"branch", "3 is prime"}, {"loop", "* * *"}};
  std::string lab = "cases:\n";
  for (const auto& [name, text] : wanted)
    lab.append("- {name: " + name).append(", transcript: \"? <<" + name).append(">>\\n" + text + "\"}\n");
  Messages found;
  for (const CaseResult& each : check(lab, program).cases) {
    ASSERT_TRUE(each.verdict.trail.printed_at) << each.heading.name;
    found[each.heading.name] =
        std::to_string(each.verdict.trail.printed_at->line) + (each.verdict.where() != nullptr ? " blamed" : "");
  }
  EXPECT_THAT(found, ContainerEq(Messages{{"spacing", "3 blamed"},
                                          {"case", "4 blamed"},
                                          {"stop", "5 blamed"},
                                          {"wording", "6 blamed"},
                                          {"number", "7"},
                                          {"value", "8"},
                                          {"branch", "9"},
                                          {"loop", "13"}}));
}

TEST(Trail, IsLeftOutWhereTheWatchedRunDiffers) {
  const Verdict verdict = check_case("stdout: x", python("import sys\nprint(sys.gettrace() is None)\n"));
  EXPECT_EQ(brief(verdict), "fail wrong-output");
  EXPECT_THAT(verdict.trail.ran, IsEmpty());
}

TEST(Trail, ShowsNothingOfTheLabsCodeOrOfHiddenCases) {
  const SubmissionResult result =
      check(R"(support: main.py
required: work.py
run: python3 main.py
cases:
- {name: shown, stdin: "1", stdout: "3"}
- {name: hidden, visible: never, stdin: "8", stdout: "3"}
)",
            {{"work.py", "def twice(n):\n    if n > 5:\n        n += 77000\n    return 2 * n\n"}},
            {{"main.py", "import work\nsecret = int(input())\nprint(work.twice(secret))\n"}});
  EXPECT_EQ(lines_of(result.cases[0].verdict), "2 4");
  const std::string page = feedback_page("Lab", result, false);
  EXPECT_THAT(page, HasSubstr("<span class=\"ran\">    return 2 * n\n</span>"));
  EXPECT_THAT(page, HasSubstr("<span>        n += 77000\n</span>"));
  EXPECT_THAT(page, Not(testing::ContainsRegex("secret|77008")));
}

TEST(Trail, IsCutToADozenLinesAndKeptWholeInTheResults) {
  std::string source;
  for (int line = 1; line < 30; ++line) source += "n = " + std::to_string(line) + "\n";
  const Result result{.submissions = {check("cases: [{name: a, stdout: '1'}]", python(source + "print(n)\n"))}};
  const std::string text = explanation(result.submissions[0].cases[0]);
  EXPECT_THAT(text, HasSubstr("       3 | n = 3      n = 3\n      … 18 more lines\n      22 | n = 22 "));
  const auto json = nlohmann::json::parse(result_to_json(result))["submissions"][0]["cases"][0];
  EXPECT_EQ(json["printed_at"].dump(), R"({"file":"program.py","line":30})");
  EXPECT_EQ(json["ran"].size(), 30);
  EXPECT_EQ(json["ran"][0].dump(), R"({"file":"program.py","line":1})");
  EXPECT_EQ(explanation(result_from_json(result_to_json(result), "results.json").submissions[0].cases[0]), text);
}

TEST(SeveralFailures, AreShownSideBySide) {
  const SubmissionResult result = check(R"(cases:
- {name: a, stdin: "1\n1", stdout: "2"}
- {name: b, stdin: "20\n3", stdout: "23"}
- {name: c, stdin: "4\n5", stdout: "9"}
)",
                                        python("print(int(input()) - int(input()))\n"));
  EXPECT_THAT(feedback_text("Lab", result, Style()), HasSubstr(R"(0/1
      input   expected   but got
      20⏎ 3   23         17
      4⏎ 5    9          -1
)"));
  EXPECT_THAT(feedback_page("Lab", result, false), HasSubstr("<tr><td>20⏎ 3</td><td>23</td><td>17</td></tr>"));
}

TEST(Messages, ShowAllSurplusLinesAndACommandThatCanBeTyped) {
  const SubmissionResult result = check(R"(support: lint.py
cases:
- {name: "it's tidy", run: python3 lint.py, stdout: ""}
- {name: fed, run: python3 lint.py, stdin: "it's", stdout: "x"}
)",
                                        python("print()\n"), {{"lint.py", "print('one\\ntwo\\nthree')\n"}});
  const std::string text = explanation(result.cases[0], Style(), {.play_command = {"viva", "play"}});
  EXPECT_THAT(text, HasSubstr("stdout  one\n              two\n              three\n"));
  EXPECT_THAT(text, HasSubstr("viva play --case \"it's tidy\"\n    by hand   run python3 lint.py < /dev/null\n"));
  EXPECT_THAT(explanation(result.cases[1]), HasSubstr(R"(run printf 'it'\''s' | python3 lint.py)"));
}

TEST(Messages, NameNoVariableThatTheLineDoesNotUse) {
  const SubmissionResult result = check("cases: [{name: a, stdin: '1', stdout: x}]", {{"a.c", R"(#include <stdio.h>
int pick(int n) { int never; if (n > 5) never = 1; return n > 7 ? 0 : never; }
void fill(int *list) { list[0] = 1; }
int main(void) {
  int list[2];
  fill(list);
  printf("%d\n", list[1]);
}
)"}});
  EXPECT_THAT(result.cases[0].advice, ElementsAre("Look at a.c:7, in main. It used a value that was never set."));
}

TEST(Messages, DoNotAskToLeaveOutTheStudentsOwnTests) {
  const FileSet work{{"a.cpp", "int main() {}\n"}, {"a_tests.cpp", "RUN_CHECKS()\n"}};
  const SubmissionResult result = check("cases: [{name: a, builds: true}]", work);
  EXPECT_EQ(brief(result.cases[0].verdict), "pass");
  EXPECT_THAT(result.notes, IsEmpty());
}

}  // namespace
}  // namespace viva::test
