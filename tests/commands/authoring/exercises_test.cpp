#include <gmock/gmock.h>

#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

TEST(LabOfExercises, IsRecordedVerifiedAndPacked) {
  const Folder folder({{"lab/lab.yaml", R"(viva: 1
reference: model
cases:
  - name: twice
    program: ex1.py
    call: twice([2])
    limits: {cpu: 50x}
  - {name: shown, tests: checks/test_shown.py}
  - {name: hidden, tests: checks/test_hidden.py, visible: never}
)"},
                       {"lab/model/ex1.py", "def twice(a): return a * 2\nprint(twice(input()))"},
                       {"lab/model/ex2.py", "print(input()[::-1])"}});
  for (const char* name : {"lab/checks/test_shown.py", "lab/checks/test_hidden.py"})
    folder.write(name,
                 "import unittest, ex1\nclass T(unittest.TestCase):\n    def test_a(self): assert ex1.twice(1) == 2");
  const auto viva = [&](const std::vector<std::string>& arguments) {
    const Finished finished = run_viva(arguments, {.folder = folder.path(), .input = "ab\n"});
    EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
    return finished.out;
  };
  viva({"record", "lab", "--name", "flips", "--program", "ex2.py"});
  EXPECT_THAT(folder.read("lab/lab.yaml"), testing::ContainsRegex("program: ex2.py\n.*<<ab>>\n *ba"));
  viva({"verify", "lab"});
  viva({"pack", "lab", "--for", "students", "--out", "pack"});
  EXPECT_THAT(folder.read("pack/lab.yaml"), testing::ContainsRegex("cpu: .?50x of [0-9]+ms.*returns: \\[2, 2\\]"));
  EXPECT_FALSE(fs::exists(folder / "pack/test_hidden.py"));
  EXPECT_THAT(viva({"check", "pack", "lab/model"}), testing::HasSubstr("Score 3/3"));
}

}  // namespace
}  // namespace viva::test
