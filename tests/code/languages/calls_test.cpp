#include "base/system/files.hpp"
#include "support/handed_in.hpp"

namespace viva::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::vector<std::string> all_told(const std::string& lab, const FileSet& files, const FileSet& beside_the_lab = {}) {
  std::vector<std::string> lines;
  for (const CaseResult& each : check(lab, files, beside_the_lab).cases) {
    const Verdict& verdict = each.verdict;
    lines.push_back(verdict.is_pass() ? "pass" : brief(verdict) + ": " + verdict.message + verdict.details);
  }
  return lines;
}

const std::string lab_for_any_language = R"yaml(cases:
  - {name: a, call: "gcd(12, 18)", returns: 6}
  - {name: b, call: "is_even(4)", returns: true}
  - {name: c, call: "mean([1, 2, 4], 3)", returns: 2.3333333}
  - {name: d, call: "shout('say \"it\"')", returns: 'SAY "IT"'}
  - {name: e, call: "gcd(0, 7)", returns: 1}
  - {name: f, call: "is_odd(3)", returns: true}
  - {name: g, call: "is_even(1, 2).nothing()", returns: true}
  - {name: h, builds: true}
)yaml";

void expect_verdicts_on_functions(
    const FileSet& files,
    const std::string& on_misuse = "fail build-failed: Your program cannot be used as is_even(1, 2)") {
  EXPECT_THAT(
      all_told(lab_for_any_language, files),
      ElementsAre("pass", "pass", "pass", "pass", "fail wrong-output: gcd(0, 7) returned 7. It should return 1.",
                  "fail build-failed: Your program has no function named is_odd, which the lab calls as is_odd(3).",
                  StartsWith(on_misuse), "pass"));
}

TEST(Call, WorksInC) {
  expect_verdicts_on_functions({{"a.c", R"(#include <ctype.h>
#include <stdio.h>
int rest(int, int);
static int gcd(int a, int b) { return b ? gcd(b, rest(a, b)) : a; }
int is_even(int n) { return n % 2 == 0; }
float mean(const int *all, int count) { float sum = 0; for (int i = 0; i < count; i++) sum += all[i]; return sum / count; }
char *shout(char text[]) { for (char *c = text; *c; c++) *c = toupper(*c); return text; }
int main(void) { getchar(); puts("6"); }
)"},
                                {"rest.c", "int rest(int a, int b) { return a % b; }"}});
}

TEST(Call, WorksInCpp) {
  expect_verdicts_on_functions({{"a.hpp", R"(#include <string>
#include <vector>
using namespace std;
template <typename T> T gcd(T a, T b) { return b ? gcd(b, a % b) : a; }
namespace detail { bool is_even(int rest) { return rest == 0; } }
inline bool is_even(int n) { return detail::is_even(n % 2); }
namespace stats { using Marks = vector<double>; namespace basic {
double mean(Marks& all, size_t count) { return (all[0] + all[1] + all[2]) / count; }
} }
string shout(string& text) { for (char& c : text) c = toupper(c); return text; }
)"}});
}

TEST(Call, WorksInJava) {
  expect_verdicts_on_functions({{"src/lab/Work.java", R"(package lab;
import java.util.List;
public class Work {
  private static long gcd(long a, long b) { return b == 0 ? a : gcd(b, a % b); }
  boolean is_even(java.math.BigInteger n) { return !n.testBit(0); }
  static double mean(List<Double> all, int count) { return (all.get(0) + all.get(1) + all.get(2)) / count; }
  public static String shout(String text) { return text.toUpperCase(); }
}
)"}});
}

TEST(Call, WorksInPython) {
  expect_verdicts_on_functions(python(R"(import sys
def ask():
    while True:
        try: return int(input())
        except: pass
def gcd(a, b): return gcd(b, a % b) if b else a
n = ask()
EVEN = [n % 2 == 0 for n in range(9)]
is_even = lambda n: EVEN[n]
print(gcd(n, 2))
while n:
    n -= 1
sys.exit()
def mean(all, count): return sum(all) / count
def shout(text): return text.upper()
)"));
}

TEST(Call, WorksInJavaScript) {
  expect_verdicts_on_functions(
      {{"a.js", R"(const text = require('fs').readFileSync(0, 'utf8');
const [a, b] = text.split(' ').map(Number);
const gcd = (a, b) => b ? gcd(b, a % b) : a;
console.log(gcd(a, b)); process.exit(0);
function is_even(n) { return n % 2 === 0 }
const mean = async function (all, count) { return all.reduce((a, b) => a + b) / count; };
exports.shout = (text) => text.toUpperCase();
)"}},
      "fail crashed: Your program crashed in is_even(1, 2).nothing() with an error that it did not catch: TypeError");
}

TEST(Call, SaysWhatHappenedInsteadOfAReturn) {
  std::string lab = "cases:\n";
  for (const std::string name : {"prints", "exits", "asks", "crashes", "leans", "makes", "sum", "gcd"})
    lab += replace_all("  - {name: NAME, call: NAME(), returns: 6}\n", "NAME", name);
  EXPECT_THAT(
      all_told(lab, python(R"(def prints(): print(6)
def exits(): print(6); exit(0)
def asks(): return input()
def crashes(): return 1 // 0
size = input()
def leans(): return size
def makes(): return object()
def gdc(): return sum([6])
)")),
      ElementsAre(
          "fail wrong-output: prints() printed 6 and returned nothing. It should return that value.",
          "fail ended-early: Your program ended in exits(), before that had finished.",
          "fail still-waiting: Your program waited for input in asks(). Nothing is typed there.",
          StartsWith("fail crashed: Your program crashed in crashes(), at program.py:4, in crashes. It divided"),
          HasSubstr("But that may rest on the statement at program.py:5, which seems to belong to the main"),
          StartsWith("review: makes() returned something"),
          StartsWith("fail build-failed: Your program has no function named sum"),
          HasSubstr("Is gdc meant to be it?")));
}

TEST(Call, TakesListsAndItsValueFromTheReference) {
  EXPECT_THAT(
      all_told("reference: model.py\ncases: [{name: a, call: 'flip([[1, 2], [3, 4]])'}, {name: b, call: 'abs(-1)', "
               "returns: 1}]",
               {{"a.cpp",
                 "#include <cstdlib>\n#include <vector>\nusing Grid = std::vector<std::vector<int>>;\n"
                 "Grid flip(const Grid& g) { return {g[abs(1)], g[0]}; }"}},
               {{"model.py", "def flip(rows): return rows[::-1]"}}),
      ElementsAre("pass", StartsWith("review: abs(-1) gives the right value, but the function may be a library's")));
}

const std::string lab_of_effects = R"yaml(cases:
  - {name: a, call: "double_all([1, 2], 2)", leaves: [[2, 4]]}
  - {name: b, call: "double_all([1, 2], 1)", leaves: [[2, 4], 1]}
  - {name: c, setup: 'greet("Bo"); votes = 3', call: 'greet("Al")', prints: "Hello, Al 3"}
  - {name: d, call: half(3), raises: [ValueError, IllegalArgumentException, std::logic_error, RangeError]}
  - {name: e, call: half(4), raises: true}
  - {name: f, call: half(3), raises: KeyError}
  - {name: g, call: label(), returns: 7}
  - {name: h, call: label(), returns: "7"}
  - {name: i, call: ask(), stdin: "5\n", returns: 5}
)yaml";

void expect_verdicts_on_effects(const FileSet& files, bool has_exceptions = true) {
  const auto if_it_can = [&](const std::string& start) { return StartsWith(has_exceptions ? start : "review: half("); };
  EXPECT_THAT(
      all_told(lab_of_effects, files),
      ElementsAre(
          "pass", "fail wrong-output: After double_all([1, 2], 1), argument 1 holds [2, 2]. It should hold [2, 4].",
          "pass", if_it_can("pass"), if_it_can("fail wrong-output: half(4) returned 2. It should raise an exception."),
          if_it_can("fail wrong-output: half(3) raised "),
          R"(fail wrong-output: label() returned the text "7". It should return the number 7.)", "pass", "pass"));
}

TEST(CallWithEffects, WorksInC) {
  expect_verdicts_on_effects({{"a.c", R"(#include <stdio.h>
int votes;
void dup(void) {}
void double_all(int all[], int count) { while (count--) all[count] *= 2; }
void greet(const char *name) { printf("Hello, %s %d\n", name, votes); }
int half(int n) { return n / 2; }
const char *label(void) { return "7"; }
int ask(void) { int n; printf("? "); scanf("%d", &n); return n; }
)"}},
                             false);
}

TEST(CallWithEffects, WorksInCpp) {
  expect_verdicts_on_effects({{"a.cpp", R"(#include <iostream>
#include <vector>
int votes = (std::cout << "Starting\n", 0);
struct Odd : std::invalid_argument { using invalid_argument::invalid_argument; };
void double_all(std::vector<int>& all, int count) { while (count--) all[count] *= 2; }
void greet(std::string name) { std::cout << "Hello, " << name << " " << votes << "\n"; }
int half(int n) { if (n % 2) throw Odd("odd"); return n / 2; }
std::string label() { return "7"; }
int ask() { int n; std::cin >> n; return n; }
)"}});
}

TEST(CallWithEffects, WorksInJava) {
  expect_verdicts_on_effects({{"Work.java", R"(public class Work {
  private static int votes;
  static { System.out.println("Starting"); }
  static void double_all(int[] all, int count) { while (count-- > 0) all[count] *= 2; }
  static void greet(String name) { System.out.println("Hello, " + name + " " + votes); }
  static int half(int n) { if (n % 2 == 1) throw new NumberFormatException("odd"); return n / 2; }
  static String label() { return "7"; }
  static int ask() { return new java.util.Scanner(System.in).nextInt(); }
}
)"}});
}

TEST(CallWithEffects, WorksInPython) {
  expect_verdicts_on_effects(python(R"(votes = 0
print("Starting")
def double_all(all, count): all[:count] = [2 * n for n in all[:count]]
def greet(name): print(f"Hello, {name} {votes}")
def half(n):
    if n % 2: raise UnicodeError("odd")
    return n // 2
def label(): return "7"
def ask(): return int(input("? "))
first = ask()
)"));
}

TEST(CallWithEffects, WorksInJavaScript) {
  expect_verdicts_on_effects({{"a.js", R"(let votes = 0;
console.log('Starting');
function double_all(all, count) { while (count--) all[count] *= 2; }
function greet(name) { console.log(`Hello, ${name} ${votes}`); }
function half(n) { if (n % 2) throw new RangeError('odd'); return n / 2; }
const label = () => '7';
const ask = () => Number(require('fs').readFileSync(0, 'utf8')), first = ask();
)"}});
}

TEST(Call, WithNothingExpectedTakesAllThatTheReferenceDoes) {
  const std::string lab =
      "reference: model.py\ncases: [{name: a, call: 'sort([2, 1])'}, {name: b, call: 'greet(\"Al\")'}, {name: c, call: "
      "half(3)}, {name: d, call: code(), returns: 007}]";
  const std::string model =
      "def sort(all): all.sort()\ndef greet(name): print('Hi', name)\ndef half(n): raise ValueError\ndef code(): "
      "return '007'\n";
  EXPECT_THAT(all_told(lab, python(model), {{"model.py", model}}), testing::Each("pass"));
  EXPECT_THAT(
      all_told(lab, python("def sort(all): pass\ndef greet(name): pass\ndef half(n): n()\ndef code(): return 7"),
               {{"model.py", model}}),
      testing::Each(StartsWith("fail wrong-output")));
  // Another language has other exceptions.
  EXPECT_THAT(all_told(lab,
                       {{"a.js",
                         "const sort = (a) => { a.sort(); }, greet = (n) => console.log('Hi', n), half = () => { throw "
                         "new Error(); }, code = () => '007';"}},
                       {{"model.py", model}}),
              testing::Each("pass"));
}

TEST(Call, ExpectsNoValueOnlyOfAFunctionThatCouldReturnOne) {
  const std::string lab =
      "reference: model.py\ncases: [{name: a, call: 'sort([1, 2])'}, {name: b, call: 'greet(\"Al\")'}, {name: c, call: "
      "'find([1], 5)'}]";
  const FileSet model{{"model.py",
                       "def sort(all): all.sort()\ndef greet(name):\n    print('Hi', name)\n    return  # done\n"
                       "def find(all, n):\n    if n in all: return 'there'\n"}};
  EXPECT_THAT(all_told(lab,
                       python("def sort(all): all.sort(); return all\ndef greet(name): print('Hi', name); return True\n"
                              "def find(all, n): return 'there'"),
                       model),
              testing::ElementsAre("pass", "pass", StartsWith("fail wrong-output")));
}

TEST(Call, IsNotMisledByAMethodOfTheSameName) {
  const std::string both =
      "struct Bag { int total(int extra) { return extra; } };\n"
      "template <class T> T total(const std::vector<int>& all, T start) { return start + all[0]; }\n"
      "int total(const std::vector<int>& all) { return all[0] + all[1]; }\n";
  const std::string lab = "cases: [{name: a, call: 'total([1, 2])', returns: 3}, {name: b, returns: 3, ";
  EXPECT_THAT(all_told(lab + "setup: Bag bag, call: bag.total(3)}]", {{"a.cpp", "#include <vector>\n" + both}}),
              testing::Each("pass"));
  EXPECT_THAT(all_told(lab + "call: 'sums::total([1, 2])'}]",
                       {{"a.cpp", "#include <vector>\nnamespace sums {\n" + both + "}\n"}}),
              testing::Each("pass"));
}

TEST(Call, TakesEqualValuesOfAnyClass) {
  const std::string lab =
      "cases: [{name: a, call: number(), returns: 2.5}, {name: b, call: items(), returns: [1, 2]}, {name: c, call: "
      "table(), returns: {a: [x]}}]";
  for (const FileSet& files :
       {python("import collections, decimal\nnumber = lambda: decimal.Decimal('2.50')\nitems = lambda: {1: 0, 2: "
               "0}.keys()\ntable = lambda: collections.OrderedDict(a=collections.deque('x'))"),
        python("import fractions\nnumber = lambda: fractions.Fraction(5, 2)\nitems = lambda: {2, 1.0}\ntable = lambda: "
               "{'a': (c for c in 'x')}"),
        FileSet{{"a.cpp",
                 "#include <list>\n#include <map>\n#include <tuple>\nfloat number() { return 2.5; }\nstd::tuple<int, "
                 "double> items() { return {1, 2}; }\nstd::map<char, std::list<char>> table() { return {{'a', {'x'}}}; "
                 "}"}}})
    EXPECT_THAT(all_told(lab, files), testing::Each("pass")) << files.begin()->second;
}

TEST(Call, MayWrapTheStudentsFunctionInAnother) {
  EXPECT_THAT(all_told("cases: [{name: a, call: sorted(names()), returns: [a, b]}, {name: b, setup: 'def both(): "
                       "return names() * 2', call: len(both()), returns: 4}]",
                       python("def names(): return ['b', 'a']")),
              testing::Each("pass"));
  EXPECT_EQ(told({{"a.c", "#include <string.h>\nconst char* name(void) { return \"abc\"; }"}},
                 "cases: [{name: a, call: strlen(name()), returns: 3}]"),
            "pass: ");
}

TEST(Call, ReachesTheStudentsFunctionAndNotTheLibrarys) {
  const std::string lab =
      "cases: [{name: a, call: abs(-2), returns: 2}, {name: b, call: 'max(1, 2)', returns: 2}, {name: c, call: 'gcd(4, "
      "6)', returns: 2}]";
  const std::string common =
      "int abs(int n) { return n; }\ndouble max(double a, double b) { return a; }\nlong gcd(long a, long b) { return "
      "1; }\n";
  for (const FileSet& files :
       {FileSet{{"a.c", common}},
        FileSet{{"a.cpp", "#include <numeric>\nusing namespace std;\n" + common + "long max(long a) { return a; }"}}})
    EXPECT_THAT(all_told(lab, files), testing::Each(StartsWith("fail wrong-output")));
}

TEST(Call, FollowsWhatTheReferenceLeavesInTheSetUpsArray) {
  const FileSet model{{"model.c", "void clear(int* all, int count) { while (count--) all[count] = 0; }"}};
  EXPECT_THAT(told({{"a.c", "void clear(int all[], int count) { all[0] = 0; }"}},
                   "reference: model.c\ncases: [{name: a, setup: 'int a[] = {3, 1};', call: 'clear(a, 2)'}]", model),
              testing::AllOf(StartsWith("fail wrong-output"), HasSubstr("[0, 1]")));
  EXPECT_THAT(
      [&] {
        told(model, "reference: model.c\ncases: [{name: a, setup: 'int b[2], *a = b;', call: 'clear(a, 2)'}]", model);
      },
      testing::ThrowsMessage<FileError>(HasSubstr("would check nothing")));
}

TEST(Call, TakesANamedTupleForASequence) {
  EXPECT_EQ(told(python("def f(): return 1, 2"), "reference: model.py\ncases: [{name: a, call: f()}]",
                 {{"model.py", "import collections\nP = collections.namedtuple('P', 'x y')\ndef f(): return P(1, 2)"}}),
            "pass: ");
}

TEST(Call, OfAnotherFunctionIsAnotherFault) {
  const SubmissionResult result = check("cases: [{name: a, call: f(1), returns: 5}, {name: b, call: g(2), returns: 6}]",
                                        python("def f(n): return 0\ndef g(n): return 1"));
  EXPECT_THAT(feedback_text("", result, Style()),
              testing::AllOf(HasSubstr("f(1) returned 0"), HasSubstr("g(2) returned 1")));
}

TEST(Call, ThatCrashesGetsItsLineAndValues) {
  EXPECT_THAT(told(python("def last(all):\n    at = len(all)\n    return all[at]\n"),
                   "cases: [{name: a, call: 'last([4, 5])', returns: 5}]"),
              testing::AllOf(HasSubstr("at program.py:3, in last"), HasSubstr("index 2"), HasSubstr("all")));
}

TEST(Call, IsNotChargedWithWhatItReturns) {
  EXPECT_THAT(all_told("clean-memory: all\ncases: [{name: a, call: copy(), returns: abc}, {name: b, call: "
                       "'pair()->next->n', returns: 2}, {name: c, call: leak(), returns: 1}]",
                       {{"a.c", R"(#include <stdlib.h>
#include <string.h>
struct node { int n; struct node *next; };
char *copy(void) { return strdup("abc"); }
struct node *pair(void) { struct node *a = malloc(sizeof *a); a->next = calloc(1, sizeof *a); a->next->n = 2; return a; }
int leak(void) { return strdup("x") != NULL; }
)"}}),
              ElementsAre("pass", "pass", StartsWith("fail memory-error")));
}

TEST(Call, OfAHiddenCaseIsNotInAShownCasesFolder) {
  EXPECT_THAT(
      all_told(
          "cases: [{name: a, call: f(1), returns: false}, {name: b, call: f(424242), returns: true, visible: never}]",
          python("import os\ndef f(n): return any(str(212121 * 2) in open(each).read() for each in os.listdir() if "
                 "os.path.isfile(each))")),
      ElementsAre("pass", "pass"));
}

TEST(RelativeLimit, SaysTooSlow) {
  const std::string lab = "reference: model.c\ncases: [{name: a, call: fib(60), limits: {cpu: 10x}}]";
  const FileSet model{
      {"model.c", "long fib(int n) { long a = 0, b = 1; while (n--) { b += a; a = b - a; } return a; }"}};
  EXPECT_THAT(
      told({{"a.c", "long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }"}}, lab, model),
      testing::MatchesRegex(
          "fail time-limit: Your program is too slow. It was still computing in fib.60., and was stopped at "
          ".* of processor time. It may take 10 times as long as the model solution. It was at a.c:1, in fib."));
  EXPECT_EQ(told(model, lab, model), "pass: ");
}

}  // namespace
}  // namespace viva::test
