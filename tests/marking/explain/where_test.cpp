#include <gmock/gmock.h>

#include "base/text/strings.hpp"
#include "explaining.hpp"
#include "reporting/ci/ci_reports.hpp"
#include "reporting/results/result_json.hpp"
#include "reporting/terminal/feedback.hpp"

namespace viva::test {
namespace {

using testing::ContainerEq;
using testing::HasSubstr;
using testing::Not;

const std::string check_the_loop = " Check what should end this loop, and whether that ever happens.";
const std::string check_the_recursion =
    " Either the recursion never reaches a case that ends it, or it goes deeper than the stack allows.";

std::string spun(const std::string& limit, const std::string& place) {
  return "Your program kept computing after \"spin\" was typed and was stopped at " + limit +
         " of processor time. It was in the loop at " + place + "." + check_the_loop;
}

TEST(Where, InC) {
  const FileSet program{{"a.c", R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define IS(name) (strcmp(fault, name) == 0)
int deeper(int n) {
  return deeper(n + 1) + 1;
}
int *find(int n) {
  if (n < 3) return malloc(4);
}
int twice(int n) { return 2 * n; }
int main(void) {
  char fault[20];
  int taken[10] = {0}, n = 10, zero = 0, *none = NULL;
  printf("? ");
  scanf("%19s", fault);
  if (IS("nothing")) *none = 1;
  if (IS("index")) taken[n * 100000] = taken[0];
  if (IS("divide")) n /= zero;
  if (IS("recurse")) deeper(0);
  if (IS("ampersand")) sscanf("1", "%d", zero);
  if (IS("return")) *find(n) = *none;
  if (IS("free")) { none = malloc(4); free(none); free(none); }
  while (IS("spin")) {
    int i = 0;
    while (i < 1000) n = twice(i++);
  }
  while (IS("flood"))
    for (int i = 0; i < n; i++) puts("again");
}
)"}};
  const Messages expected{
      {"nothing", "Your program crashed at a.c:17, in main. It used a null pointer, which points to nothing."},
      {"index",
       "Your program crashed at a.c:18, in main. It used index 1000000 of 'taken', whose indexes run from 0 to 9."},
      {"divide", "Your program crashed at a.c:19, in main. It divided by zero."},
      {"recurse",
       "Your program crashed at a.c:6, in deeper. It called 'deeper' again and again, until there was no room for more "
       "calls." +
           check_the_recursion},
      {"ampersand",
       "Your program crashed at a.c:21, in main. It gave scanf a value where scanf needs an address. Put & before the "
       "variable."},
      {"return",
       "Your program crashed after \"return\" was typed. It first went wrong at a.c:10, in find. It reached the end of "
       "'find' without returning a value."},
      {"free", "Your program crashed at a.c:23, in main. It freed memory that it had already freed at a.c:23."},
      {"spin", spun("300 ms", "a.c:24, in main")},
      {"flood",
       "Your program kept printing after \"flood\" was typed and was stopped at 10 KB of output. It was in the loop at "
       "a.c:28, in main." +
           check_the_loop}};
  EXPECT_THAT(messages_of(expected, program, "limits: {cpu: 300ms, output: 10KB}\n"), ContainerEq(expected));
}

TEST(Where, InCpp) {
  const FileSet program{{"a.cpp", R"(#include <cstdio>
#include <cstring>
#include <vector>
#define IS(name) (std::strcmp(fault, name) == 0)
struct Node {
  int value;
  int get() { return value; }
  int depth() { return depth() + 1; }
};
struct Owner { int *item; ~Owner() { *item = 0; } };
Owner make() {
}
int harmless() { std::printf("? "); }
int main() {
  char fault[20];
  harmless();
  std::scanf("%19s", fault);
  std::vector<int> piles(3), none;
  Node *node = nullptr;
  if (IS("at")) piles.at(-1) = 1;
  if (IS("index")) none[2] = 1;
  if (IS("nothing")) node->get();
  if (IS("divide")) piles[0] = piles[1] % piles[2];
  if (IS("recurse")) Node().depth();
  if (IS("throw")) throw 3;
  if (IS("return")) { Owner owner = make(); node->get(); }
  do {
    piles[0] = 1;
  } while (IS("spin"));
}
)"}};
  const Messages expected{
      {"at",
       "Your program crashed at a.cpp:20, in main. It used index -1 of 'piles', whose indexes run from 0 to 2 "
       "(std::out_of_range)."},
      {"index", "Your program crashed at a.cpp:21, in main. It used index 2 of 'none', which is empty."},
      {"nothing", "Your program crashed at a.cpp:22, in main. It used a null pointer, which points to nothing."},
      {"divide", "Your program crashed at a.cpp:23, in main. It divided by zero."},
      {"recurse",
       "Your program crashed at a.cpp:8, in Node::depth. It called 'Node::depth' again and again, until there was no "
       "room for more calls." +
           check_the_recursion},
      {"throw", "Your program crashed at a.cpp:25, in main. It did not catch this error: int."},
      {"return",
       "Your program crashed after \"return\" was typed. It first went wrong at a.cpp:12, in make. It reached the end "
       "of 'make' without returning a value."},
      {"spin", spun("300 ms", "a.cpp:29, in main")}};
  EXPECT_THAT(messages_of(expected, program, "limits: {cpu: 300ms}\n"), ContainerEq(expected));
}

TEST(Where, InPython) {
  const FileSet program{{"a.py", R"(import json
def deeper(n):
    return deeper(n + 1)
def forgets():
    pass
fault, taken, count = input("? "), [0] * 10, 0
if fault == "index": taken[len(taken)] = 1
if fault == "divide": print(sum(taken) / count)
if fault == "nothing": forgets().strip()
if fault == "recurse": deeper(0)
if fault == "library": json.loads("")
while fault == "spin":
    try:
        i = 0
        while i < 1000:
            i += 1
    except BaseException:
        pass
)"}};
  const Messages expected{
      {"index",
       "Your program crashed at a.py:7. It used index 10 of 'taken', whose indexes run from 0 to 9 (IndexError)."},
      {"divide",
       "Your program crashed at a.py:8. It divided by zero (ZeroDivisionError). There, fault was 'divide', taken had "
       "10 items and count was 0."},
      {"nothing",
       "Your program crashed at a.py:9. It used a value that is None (AttributeError). There, fault was 'nothing'."},
      {"recurse",
       "Your program crashed at a.py:3, in deeper. It called 'deeper' again and again, until there was no room for "
       "more calls (RecursionError)." +
           check_the_recursion},
      {"library",
       "Your program crashed at a.py:11. It did not catch this error: json.decoder.JSONDecodeError: Expecting value: "
       "line 1 column 1 (char 0). There, fault was 'library'."},
      {"spin", spun("600 ms", "a.py:12")}};
  EXPECT_THAT(messages_of(expected, program, "limits: {cpu: 600ms}\n"), ContainerEq(expected));
}

TEST(Where, InJava) {
  const FileSet program{{"game/A.java", R"(package game;
public class A {
  static String name;
  static int deeper(int n) { return deeper(n + 1) + 1; }
  public static void main(String[] words) {
    System.out.print("? ");
    String fault = new java.util.Scanner(System.in).next();
    int[] taken = new int[10];
    if (fault.equals("index")) taken[taken.length] = 1;
    if (fault.equals("list")) { var piles = new java.util.ArrayList<Integer>(); piles.get(0); }
    if (fault.equals("divide")) taken[0] = 1 / taken[1];
    if (fault.equals("nothing")) name.length();
    if (fault.equals("recurse")) deeper(0);
    while (fault.equals("spin")) {
      for (int i = 0; i < 10; i++)
        taken[i]++;
    }
  }
}
)"}};
  const Messages expected{
      {"index",
       "Your program crashed at A.java:9, in main. It used index 10 of 'taken', whose indexes run from 0 to 9 "
       "(ArrayIndexOutOfBoundsException)."},
      {"list",
       "Your program crashed at A.java:10, in main. It used index 0 of 'piles', which is empty "
       "(IndexOutOfBoundsException)."},
      {"divide", "Your program crashed at A.java:11, in main. It divided by zero (ArithmeticException)."},
      {"nothing", "Your program crashed at A.java:12, in main. It used 'name', which is null (NullPointerException)."},
      {"recurse",
       "Your program crashed at A.java:4, in deeper. It called 'deeper' again and again, until there was no room for "
       "more calls (StackOverflowError)." +
           check_the_recursion},
      {"spin", spun("1.5 s", "A.java:14, in main")}};
  EXPECT_THAT(messages_of(expected, program, "limits: {cpu: 1500ms}\n"), ContainerEq(expected));
}

TEST(Where, InJavaScript) {
  const FileSet program{
      {"a.js", R"(const lines = require("readline").createInterface({input: process.stdin, output: process.stdout});
function deeper(n) { return deeper(n + 1) + 1; }
function play(fault) {
  const piles = [];
  if (fault === "nothing") piles[3].size = 1;
  if (fault === "recurse") deeper(0);
  if (fault === "throw") throw new Error("too many");
  while (fault === "spin") {
    for (let i = 0; i < 10; i++)
      piles[i] = i;
  }
}
lines.question("? ", play);
)"}};
  const Messages expected{
      {"nothing", "Your program crashed at a.js:5, in play. It used a value that is undefined (TypeError)."},
      {"recurse",
       "Your program crashed at a.js:2, in deeper. It called 'deeper' again and again, until there was no room for "
       "more calls (RangeError)." +
           check_the_recursion},
      {"throw", "Your program crashed at a.js:7, in play. It did not catch this error: Error: too many."},
      {"spin", spun("1 s", "a.js:8, in play")}};
  EXPECT_THAT(messages_of(expected, program, "limits: {cpu: 1s}\n"), ContainerEq(expected));
}

TEST(Where, ReachesTheTerminalTheResultsAndGitHub) {
  const SubmissionResult result =
      check("cases: [{name: a, stdin: '1', stdout: '1'}]", {{"a.py", "def f():\n\treturn 1 // 0\nf()\n"}});
  EXPECT_EQ(explanation(result.cases[0]), R"(      stdin   1
      stdout  (nothing)
    Your program crashed at a.py:2, in f.
      2 |     return 1 // 0
    It divided by zero (ZeroDivisionError).
    try it    run it with input from: printf '1'
)");
  EXPECT_THAT(github_log("Lab", result, "week1", "secret"), HasSubstr("::error file=week1/a.py,line=2,title=a::"));
  const std::string stored = result_to_json({.submissions = {result}}, ResultDetail::all);
  EXPECT_THAT(stored, HasSubstr(R"("where":{"file":"a.py","line":2})"));
  EXPECT_EQ(explanation(result_from_json(stored, "stored").submissions[0].cases[0]), explanation(result.cases[0]));
}

TEST(Where, NeverShowsTheLabsDriver) {
  const SubmissionResult result = check(
      "support: [secret.py]\nrun: python3 secret.py\ncases: [{name: a, transcript: x}, {name: b, args: b, transcript: "
      "x}]",
      {{"work.py", "def halve(n):\n    return n / 0\n"}},
      {{"secret.py", "import sys, work\nif sys.argv[1:]: [][4242]\nwork.halve(7) == 4242\n"}});
  EXPECT_EQ(result.cases[0].verdict.message,
            "Your program crashed at work.py:2, in halve. It divided by zero (ZeroDivisionError). There, n was 7.");
  EXPECT_EQ(result.cases[1].verdict.where(), nullptr);
  EXPECT_THAT(result_to_json({.submissions = {result}}), Not(testing::ContainsRegex("secret|4242")));
}

TEST(Where, IsFoundUnderAMakefile) {
  const Messages expected{
      {"x", "Your program crashed at src/a.c:5, in main. It used a null pointer, which points to nothing."}};
  EXPECT_THAT(messages_of(expected,
                          {{"Makefile", "CC = gcc\ngame:\n\tcd src && $(CC) -O2 a.c -o ../game\n"},
                           {"src/a.c",
                            "#include <stdio.h>\nint *volatile none;\nint main(void) {\n  printf(\"? \"); getchar();\n "
                            " return *none;\n}\n"}},
                          "build: make\n"),
              ContainerEq(expected));
}

}  // namespace
}  // namespace viva::test
