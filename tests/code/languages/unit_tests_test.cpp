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
  for (const char* part : {"✓ Box.test_right\n✗", "box.py has nothing named 'missing'",
                           "✗ Box.test_wrong\n    test_box.py:5: def test_wrong(self): self.assertEqual(size(), 3)\n   "
                           " AssertionError: 2 != 3"})
    EXPECT_THAT(result.verdict.details, testing::HasSubstr(part));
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
