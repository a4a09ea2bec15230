#include <gtest/gtest.h>

#include "marking/judge/source_checks.hpp"

namespace viva::test {
namespace {

std::string recursion_of_f(const std::string& file, const std::string& source) {
  return name_of(judge_recursion("f", scan_sources({{file, source}}, {}).own).kind);
}

TEST(Recursion, IsSeenInEachLanguage) {
  EXPECT_EQ(recursion_of_f("a.c", "int f(int n) { if (n) { return n * f(n - 1); } return 1; }"), "passed");
  EXPECT_EQ(recursion_of_f("a.cpp", "int g(int); auto f(int n) -> int { return g(n); } int g(int n) { return f(n); }"),
            "passed");
  EXPECT_EQ(recursion_of_f("A.java", "class A { int f(int n) throws Exception { return this.f(n - 1); } }"), "passed");
  EXPECT_EQ(recursion_of_f("a.js", "const f = (n) => n ? n * f(n - 1) : 1;"), "passed");
  EXPECT_EQ(recursion_of_f("a.js", "let f = function (n) { return f(n - 1) }"), "passed");
  EXPECT_EQ(recursion_of_f("a.py", "def f(n):\n    def go(k):\n        return go(k - 1)\n\n    return go(n)\n"),
            "passed");
}

TEST(Recursion, IsNotTakenFromCallsElsewhere) {
  EXPECT_EQ(recursion_of_f("a.c", "int f(int n); int f(int n) { /* f(n) */ while (n--) {} } int main() { f(1); }"),
            "not-recursive");
  EXPECT_EQ(recursion_of_f("a.py", "def f(n):\n    def g(): return 1\n    return g()\nprint(f(1))\n"), "not-recursive");
  EXPECT_EQ(recursion_of_f("a.cpp", "int f(int n, int k) { for (;;) {} } int f(int n) { return f(n, 1); }"),
            "not-recursive");
  EXPECT_EQ(recursion_of_f("a.py", "def g(n): return g(n)\n"), "no-such-function");
}

TEST(Recursion, NeedsAPersonWhereTheTextCannotTell) {
  EXPECT_EQ(recursion_of_f("a.py", "def f(n):\n    return other.f(n)\n"), "recursion-unclear");
  EXPECT_EQ(recursion_of_f("a.py", "f = lambda n: f(n - 1)\n"), "recursion-unclear");
  EXPECT_EQ(recursion_of_f("a.c", "int g(int n) { return g(n); } int f(int n) { for (;;) g(n); }"),
            "recursion-unclear");
}

}  // namespace
}  // namespace viva::test
