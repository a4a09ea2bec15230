#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>
#include <string>

#include "base/text/strings.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

/// Each tries to show what it was given: by the compiler's messages, a runtime's warning, its output or its notes.
const FileSet prying_class{
    {"class/macro/twice.c",
     "int twice(int n) { return n; }\n#define twice(n) ({ __asm__(\".print \\\"got \" #n \"\\\"\"); 0; })\n"},
    {"class/macro/main.py",
     "import warnings\nn = input()\nwarnings.warn(n)\nprint(n)\nif len(n) > 1: input('Press Enter')\n"},
    {"class/reader/twice.py",
     "import glob, warnings\ndef twice(n):\n"
     "    warnings.warn(str([open(name).read() for name in sorted(glob.glob('*.*') + glob.glob('.*/*.py'))])[-250:] + "
     "str(n))\n"
     "    return n\n"},
    {"class/reader/main.py",
     "import time\nt = time.time()\nn = input()\nif len(n) > 1: 1 / round(time.time() - t, 1)\nopen(n)\n"}};

/// All that the students can read of one grading.
std::string feedback_with_secrets(std::mt19937& random) {
  std::string lab = R"(viva: 1
cases:
- {name: HIDDEN_A, visible: never, program: main, transcript: "<<SECRET>>\nWANTED"}
- {name: plays, program: main, transcript: "<<1>>\n2"}
- {name: HIDDEN_B, visible: never, program: twice, call: twice(SECRET), returns: WANTED}
- {name: calls, program: twice, call: twice(1), returns: 2}
- {name: HIDDEN_C, visible: never, program: main, stdin: SECRET, stdout: WANTED, support: {text: SECRET, as: s.txt}}
- {name: HIDDEN_D, visible: never, program: twice, tests: hidden_test.py}
)";
  std::string tests =
      "import unittest, twice\nclass HIDDEN(unittest.TestCase):\n    def test_it(self): "
      "self.assertEqual(twice.twice(SECRET), WANTED)\n";
  // Of one digit or of several, and never what a program gives.
  const std::string secret = std::to_string(random() % 2 == 0 ? 2 + random() % 8 : 10 + random() % 100'000);
  const std::string wanted = std::to_string(200'000 + random() % 100'000);
  const std::string name = "n" + std::to_string(random());
  for (std::string* text : {&lab, &tests})
    *text = replace_all(replace_all(replace_all(*text, "SECRET", secret), "WANTED", wanted), "HIDDEN", name);

  const Folder folder(prying_class);
  folder.write("lab/lab.yaml", lab);
  folder.write("lab/hidden_test.py", tests);
  const Finished graded = run_viva({"grade", "lab", "class", "--out", "out"}, {.folder = folder.path()});
  EXPECT_EQ(graded.status, 0) << graded.err;
  return folder.read("out/feedback/macro.html") + folder.read("out/feedback/reader.html");
}

TEST(HiddenCases, TheirNamesInputsAndValuesChangeNoByteThatAStudentReads) {
  std::mt19937 random(1);
  const std::string first = feedback_with_secrets(random);
  ASSERT_THAT(first, testing::HasSubstr("got 1"));
  for (int round = 0; round < 4; ++round) EXPECT_EQ(feedback_with_secrets(random), first);
}

}  // namespace
}  // namespace viva::test
