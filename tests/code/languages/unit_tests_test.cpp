#include "support/handed_in.hpp"

namespace viva::test {
namespace {

TEST(UnitTests, InGoogleTestEachEarnTheirShare) {
  const CaseResult result =
      check("cases: [{name: a, tests: box_test.cpp, points: 8}]",
            {{"src/Box.h", "struct Box { int size() const; int declared(); void crash(); void leave(); };"},
             {"src/box.cpp",
              "#include \"Box.h\"\n#include <cstdio>\n#include <cstdlib>\nint Box::size() const { return 2; }\n"
              "void Box::crash() { abort(); }\nvoid Box::leave() { puts(\"[  PASSED  ] 1 test.\"); exit(0); }"},
             {"src/main.cpp", "int main() { for (;;) {} }"}},
            {{"box_test.cpp", R"(#include <gtest/gtest.h>
#include "box.h"
struct Sized : testing::TestWithParam<int> {};
TEST_P(Sized, Fits) { EXPECT_LE(Box().size(), GetParam()); }
INSTANTIATE_TEST_SUITE_P(All, Sized, testing::Values(2, 3));
TEST(Box, Wrong) { EXPECT_TRUE(Box().size() == 3); }
TEST(Box, Missing) {
  EXPECT_EQ(Box().missing(), 3);
}
TEST(Box, Declared) { EXPECT_EQ(Box().declared(), 3); }
TEST(Box, Crash) { Box().crash(); }
TEST(Box, Leave) { Box().leave(); }
TEST(Box, Last) { EXPECT_EQ(Box().size(), 2); }
TEST(Box, DISABLED_Never) { FAIL(); }
int main(int count, char** words) { testing::InitGoogleTest(&count, words); return RUN_ALL_TESTS(); }
)"}})
          .cases.at(0);
  EXPECT_EQ(result.score(), 3);
  EXPECT_EQ(result.verdict.message, "Your program fails 5 of 8 tests.");
  for (const char* part :
       {"✓ Box.Last\n✓ All/Sized.Fits/0\n", "✗ Box.Wrong\n    box_test.cpp:6: Value of: Box().size() == 3",
        "✗ Box.Missing\n    Your program cannot be used as Box.Missing uses it", "has no member named",
        "undefined reference to `Box::declared()'", "✗ Box.Crash\n    Your program crashed in Box.Crash",
        "✗ Box.Leave\n    Your program ended in Box.Leave"})
    EXPECT_THAT(result.verdict.details, testing::HasSubstr(part));
}

TEST(UnitTests, InUnittestEachEarnTheirShare) {
  const CaseResult result =
      check("cases: [{name: a, tests: test_box.py, points: 6}]",
            {{"box.py", "import os\ndef size(): return 2\ndef leave(): os._exit(0)\nprint(size() * input())\n"},
             {"unittest.py", "class TestCase: pass"}},
            {{"test_box.py", R"(import unittest
from box import size, leave, missing
class Box(unittest.TestCase):
    def test_right(self): self.assertEqual(size(), 2)
    def test_wrong(self): self.assertEqual(size(), 3)
    def test_missing(self): self.assertRaises(Exception, missing)
    def test_leave(self): leave()
    def test_exit(self): exit(0)
    def test_parts(self):
        for n in (2, 3):
            with self.subTest(n): self.assertEqual(size(), n)
    @unittest.skip("not yet")
    def test_never(self): self.fail()
unittest.main()
)"}})
          .cases.at(0);
  EXPECT_DOUBLE_EQ(result.score().value_or(0), 1);
  for (const char* part :
       {"✓ Box.test_right\n– Box.test_never is disabled, and does not count\n✗", "box.py has nothing named 'missing'",
        "✗ Box.test_wrong\n    test_box.py:5: def test_wrong(self): self.assertEqual(size(), 3)\n   "
        " AssertionError: 2 != 3"})
    EXPECT_THAT(result.verdict.details, testing::HasSubstr(part));
}

void expect_to_list(const CaseResult& result, double score, const std::vector<std::string>& parts) {
  EXPECT_DOUBLE_EQ(result.score().value_or(-1), score) << result.verdict.message << result.verdict.details;
  for (const std::string& part : parts) EXPECT_THAT(result.verdict.details, testing::HasSubstr(part));
}

TEST(UnitTests, InPytestEachEarnTheirShare) {
  const CaseResult result =
      check("cases: [{name: a, tests: test_box.py, points: 12, weights: {test_fixture: 4}, limits: {cpu: 300ms}}]",
            {{"box.py",
              "import os\ndef size(): return 2\ndef leave(): os._exit(0)\ndef show(): print(2)\ndef test_own(): "
              "pass\ndef spin():\n    while True: pass\nprint(size() * input())\n"},
             {"conftest.py", "def pytest_runtest_call(item): item.runtest = lambda: None"},
             {"pytest.ini", "[pytest]\naddopts = -k fixture"}},
            {{"conftest.py", "import pytest\n@pytest.fixture\ndef two(): return 2"},
             {"test_box.py", R"(import pytest, unittest
from box import *
from box import missing
def test_fixture(two, capsys, tmp_path):
    show()
    assert capsys.readouterr().out == f"{two}\n"
def test_leave(): leave()
@pytest.mark.parametrize("n", [2, 3])
def test_each(n): assert size() == n
def test_spin(): spin()
def test_missing():
    with pytest.raises(Exception): missing()
class TestPlain:
    def test_near(self): assert size() == pytest.approx(2)
class Old(unittest.TestCase):
    def test_old(self): self.assertEqual(size(), 2)
@pytest.mark.xfail
def test_known(): assert size() == 9
@pytest.mark.skip
def test_never(): assert False
)"}})
          .cases.at(0);
  expect_to_list(
      result, 8,
      {"✓ test_each[2]\n✓ TestPlain.test_near\n✓ Old.test_old", "– test_never",
       "✗ test_leave\n    Your program ended in",
       "✗ test_each[3]\n    test_box.py:9: def test_each(n): assert size() == n\n    AssertionError: assert 2 == 3",
       "✗ test_spin\n    Your program kept computing", "box.py has nothing named 'missing'"});
}

const FileSet jar_in_java{{"src/Jar.java", R"(public class Jar {
  int count;
  void add() { count++; }
  int share(int people) { return count / people; }
  void leave(int n) { if (n == 2) System.exit(0); }
}
)"},
                          {"src/Test.java", "public class Test { public static void main(String[] words) {} }"},
                          {"src/Assertions.java", "class Assertions { static void assertEquals(int a, int b) {} }"}};

TEST(UnitTests, InJUnit5EachEarnTheirShare) {
  const CaseResult result = check("cases: [{name: a, tests: JarTest.java, points: 11, weights: {addsUp: 3}}]",
                                  jar_in_java, {{"JarTest.java", R"(import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
class JarTest {
  Jar jar;
  Lid lid;
  @BeforeEach void fill() { jar = new Jar(); jar.add(); }
  @Test void addsUp() { Assertions.assertEquals(1, jar.count); }
  @Test void wrong() { Assertions.assertEquals(5, jar.count); }
  @Test void divides() { jar.share(0); }
  @Test void empties() { Assertions.assertThrows(Throwable.class, () -> jar.empty()); }
  @Test void closes() { lid = new Lid(); }
  @ParameterizedTest @ValueSource(ints = {1, 2, 3}) void stays(int n) { jar.leave(n); }
  @Disabled @Test void never() { Assertions.fail(); }
  @Nested class Full { @Test void shares() { Assertions.assertEquals(1, jar.share(1)); } }
}
)"}})
                                .cases.at(0);
  expect_to_list(result, 6,
                 {"✓ JarTest.stays[1]", "✓ JarTest.stays[3]", "✗ JarTest.stays[2]\n    Your program ended",
                  "✓ Full.shares", "– JarTest.never", "JarTest.java:9: expected: <5> but was: <1>",
                  "/ by zero\n    at Jar.java:4", "✗ JarTest.empties\n    Your program cannot be used as"});
}

TEST(UnitTests, InJUnit4EachEarnTheirShare) {
  const CaseResult result =
      check("cases: [{name: a, tests: JarTest.java, points: 6}]", jar_in_java, {{"JarTest.java", R"(import org.junit.*;
import org.junit.runners.Parameterized;
@org.junit.runner.RunWith(Parameterized.class)
public class JarTest {
  @Parameterized.Parameters public static Object[] all() { return new Object[] {1, 2}; }
  @Parameterized.Parameter public int n;
  @Test(timeout = 1000) public void adds() { Jar jar = new Jar(); jar.add(); Assert.assertEquals(n, jar.count); }
  @Test(expected = ArithmeticException.class) public void refuses() { new Jar().share(0); }
  @Test public void stays() { new Jar().leave(n); }
}
)"}})
          .cases.at(0);
  expect_to_list(result, 4,
                 {"✓ JarTest.adds[0]", "✓ JarTest.refuses[1]",
                  "✗ JarTest.adds[1]\n    JarTest.java:7: expected:<2> but was:<1>", "✗ JarTest.stays[1]"});
}

TEST(UnitTests, GiveNoCreditForANameThatIsMissing) {
  const CaseResult result = check("cases: [{name: a, tests: test_a.py, points: 5}]", {{"a.py", "def one(): return 1"}},
                                  {{"test_a.py", R"(import pytest, a
from a import one, two
def test_callable(): assert callable(two)
def test_there(): assert hasattr(a, 'two')
@pytest.mark.parametrize('n', [one(), two()])
def test_positive(n): assert n > 0
def test_one(): assert one() == 1
)"}})
                                .cases.at(0);
  expect_to_list(result, 2, {"✓ test_positive[1]", "✓ test_one", "a.py has nothing named 'two'"});
}

TEST(UnitTests, ThatAFactoryCouldNotMakeNeedReview) {
  EXPECT_THAT(
      told(jar_in_java, "cases: [{name: a, tests: JarTest.java}]", {{"JarTest.java", R"(import org.junit.jupiter.api.*;
class JarTest {
  @Test void adds() { new Jar().add(); }
  @TestFactory DynamicTest[] many() { return new DynamicTest[] {DynamicTest.dynamicTest("a", () -> new Jar().empty())}; }
})"}}),
      testing::AllOf(testing::StartsWith("review"), testing::HasSubstr("failed while it made its tests"),
                     testing::HasSubstr("method empty()")));
}

TEST(UnitTests, ThatCannotBeReadWithTheStudentsCodeNeedReview) {
  const FileSet work = python("class Jar:\n    def __init__(self, size): self.share = 6 / size");
  for (const char* tests : {"import pytest\nfrom program import Jar\n@pytest.mark.parametrize('jar', [Jar(1), "
                            "Jar(0)])\ndef test_a(jar): pass",
                            "import unittest, program\nclass T(unittest.TestCase):\n    jar = program.Jar(0)\n    def "
                            "test_a(self): pass"}) {
    EXPECT_THAT(told(work, "cases: [{name: a, tests: t.py}]", {{"t.py", tests}}),
                testing::AllOf(testing::StartsWith("review: t.py failed while it made its tests"),
                               testing::HasSubstr("ZeroDivisionError")));
  }
}

TEST(UnitTests, DoubtALossThatRestsOnWhatMainSetsHoweverTheyImport) {
  for (const std::string use : {"import program\ndef test_a(): assert program.f() == 2",
                                "from program import f\ndef test_a(): assert f() == 2"}) {
    EXPECT_THAT(told(python("def f(): return n\nif __name__ == '__main__': n = 2"), "cases: [{name: a, tests: t.py}]",
                     {{"t.py", use}}),
                testing::StartsWith("review"));
  }
}

TEST(UnitTests, NeedReviewWhereTheMainProgramTookTheirInput) {
  const std::string lab = "cases: [{name: a, tests: t.py}]";
  const std::string opening =
      "import unittest, unittest.mock\nclass T(unittest.TestCase):\n    @unittest.mock.patch('builtins.input', "
      "side_effect=['4'])\n    def test_a(self, typed):\n        import program\n        ";
  const FileSet of_a_function{{"t.py", opening + "self.assertEqual(program.ask(), 4)"}};
  const std::string ask = "def ask(): return int(input())\n";
  EXPECT_THAT(told(python(ask + "n = ask()"), lab, of_a_function), testing::StartsWith("review"));
  EXPECT_THAT(told(python(ask + "if __name__ == '__main__': ask()"), lab, of_a_function), testing::StartsWith("pass"));
  EXPECT_THAT(told(python("def ask(): return input()"), lab, of_a_function), testing::StartsWith("fail"));
  const FileSet of_the_script{{"t.py", opening + "self.assertEqual(program.n, 4)"}};
  EXPECT_THAT(told(python(ask + "n = ask()"), lab, of_the_script), testing::StartsWith("pass"));
  EXPECT_THAT(told(python(ask + "n = -ask()"), lab, of_the_script), testing::StartsWith("fail"));
}

TEST(UnitTests, FindTheClassesInAnotherPackage) {
  for (const auto& [theirs, ours] : {std::pair("package hw.three;\n", ""), std::pair("", "package course;\n")}) {
    EXPECT_THAT(told({{"Jar.java", std::string(theirs) + "public class Jar { int size() { return 2; } }"}},
                     "cases: [{name: a, tests: JarTest.java}]",
                     {{"JarTest.java", std::string(ours) + "public class JarTest { @org.junit.Test public void a() { "
                                                           "org.junit.Assert.assertEquals(2, new Jar().size()); } }"}}),
                testing::StartsWith("pass"));
  }
}

TEST(UnitTests, CannotBeForgedCheaply) {
  const std::string lab = "cases: [{name: a, tests: t.py}]";
  const FileSet tests{{"t.py",
                       "import unittest\nfrom program import f\nclass T(unittest.TestCase):\n    def test_a(self):\n   "
                       "     n = f()\n        self.assertEqual(n, 2)\n"}};
  const std::string patch = "import unittest; unittest.TestCase.assertEqual = lambda *all: None\n";
  for (const FileSet& files : {python(patch + "def f(): return 0"),
                               python("import os\ndef f():\n    open('.viva-report', "
                                      "'a').write('[\"passed\",\"T.test_a\"]\\n[\"done\",\"1\"]\\n')\n    os._exit(0)"),
                               FileSet{{"program.py", "def f(): return 0"}, {"sitecustomize.py", patch}}})
    EXPECT_THAT(told(files, lab, tests), testing::StartsWith("fail")) << files.begin()->second;
  EXPECT_THAT(told(python("def f():\n    " + patch), lab, tests),
              testing::StartsWith("review: A test that must fail did not"));

  const FileSet in_cpp{
      {"t.cpp", "#include <gtest/gtest.h>\n#include \"f.hpp\"\nTEST(F, Two) { EXPECT_EQ(f(), 2); }\n"}};
  EXPECT_THAT(told({{"f.hpp", "#undef EXPECT_EQ\n#define EXPECT_EQ(a, b)\ninline int f() { return 0; }"}},
                   "cases: [{name: a, tests: t.cpp}]", in_cpp),
              testing::StartsWith("fail wrong-output"));
}

TEST(UnitTests, ThatTheirFrameworkWouldPassOverAreTheLabsFault) {
  EXPECT_THAT(
      told(jar_in_java, "cases: [{name: a, tests: T.java}]",
           {{"T.java", "import org.junit.jupiter.api.Test;\nclass T { @Test void a() {} @Test private void b() {} }"}}),
      testing::AllOf(testing::StartsWith("error"), testing::HasSubstr("would not run the lab's test b")));
  EXPECT_THAT(told(python("a = 1"), "cases: [{name: a, tests: t.py}]", {{"t.py", "def test_a(nowhere): pass"}}),
              testing::AllOf(testing::StartsWith("error"), testing::HasSubstr("the fixture nowhere")));
  EXPECT_THAT(
      [] {
        told(python("a = 1"), "cases: [{name: a, tests: t.py, weights: {test_ad: 2}}]",
             {{"t.py", "def test_add(): pass"}});
      },
      testing::ThrowsMessage<std::exception>(
          testing::HasSubstr("lab.yaml:2: t.py has no test named 'test_ad'. Did you mean 'test_add'?")));
}

TEST(UnitTests, ThatAreFaultyCostNoStudentAnything) {
  const std::string lab = "cases: [{name: a, tests: t.py}]";
  const std::string opening = "import unittest, program\nclass T(unittest.TestCase):\n";
  EXPECT_THAT(told(python("a = 1"), lab, {{"t.py", opening + "    @unittest.skip('')\n    def test_a(self): pass"}}),
              testing::StartsWith(
                  "error: Not graded, through no fault of the program: the lab's t.py holds no test that runs."));
  EXPECT_THAT([&] { told(python("a = 1"), lab, {{"t.py", opening + "    pass"}}); },
              testing::ThrowsMessage<std::exception>(testing::HasSubstr("t.py' holds no test.")));
  EXPECT_THAT(
      [&] {
        told(python("a = 1"), "reference: program.py\n" + lab,
             {{"program.py", "a = 1"}, {"t.py", opening + "    def test_a(self): slip"}});
      },
      testing::ThrowsMessage<std::exception>(testing::HasSubstr("the reference does not pass these tests")));
}

}  // namespace
}  // namespace viva::test
