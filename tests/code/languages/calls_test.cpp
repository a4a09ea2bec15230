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
inline bool is_even(int n) { return n % 2 == 0; }
double mean(vector<double>& all, size_t count) { return (all[0] + all[1] + all[2]) / count; }
string shout(string& text) { for (char& c : text) c = toupper(c); return text; }
)"}});
}

TEST(Call, WorksInJava) {
  expect_verdicts_on_functions({{"src/lab/Work.java", R"(package lab;
import java.util.List;
public class Work {
  private static long gcd(long a, long b) { return b == 0 ? a : gcd(b, a % b); }
  boolean is_even(int n) { return n % 2 == 0; }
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
          StartsWith("review: Viva could not get to leans()"), StartsWith("review: makes() returned something"),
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

TEST(Call, OfAHiddenCaseIsNotInAShownCasesFolder) {
  EXPECT_THAT(
      all_told(
          "cases: [{name: a, call: f(1), returns: false}, {name: b, call: f(424242), returns: true, visible: never}]",
          python("import os\ndef f(n): return any(str(212121 * 2) in open(each).read() for each in os.listdir())")),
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
