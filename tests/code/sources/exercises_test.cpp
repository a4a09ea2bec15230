#include "code/sources/exercises.hpp"

#include "marking/wording/wording.hpp"
#include "support/handed_in.hpp"

namespace viva::test {
namespace {

const std::string with_main = "int main() {}\n";

/// The sources that are kept, or why there are none.
std::string exercise_in(const FileSet& files, const std::string& program, bool repairs = true) {
  const Recipe recipe{.programs = {program, "ex1.cpp"}, .repairs = repairs};
  const auto found = find_exercise({{.files = files}, scan_sources(files, recipe)}, program, recipe);
  if (const auto* finding = std::get_if<Finding>(&found)) return name_of(finding->kind);
  return join(paths_in(std::get<Exercise>(found).submission.files), " ");
}

TEST(Exercise, IsFoundByALikeName) {
  for (const std::string name : {"ex2.cpp", "src/EX2.cpp", "ex_02.cc", "exercise2.cpp", "Ex2/main.cpp"})
    EXPECT_EQ(exercise_in({{"ex1.cpp", with_main}, {name, "// 2\n" + with_main}}, "ex2.cpp"), name);
  EXPECT_EQ(exercise_in({{"ex1.cpp", with_main}, {"Ex2.java", ""}}, "ex2"), "Ex2.java");
  EXPECT_EQ(exercise_in({{"ex2.py", ""}}, "ex2", false), "ex2.py");
}

TEST(Exercise, IsNotGuessed) {
  EXPECT_EQ(exercise_in({{"ex1.cpp", with_main}}, "ex2.cpp"), "missing-file");
  EXPECT_EQ(exercise_in({{"ex2.py", "print()"}}, "ex2.cpp"), "missing-file");
  EXPECT_EQ(exercise_in({{"Ex2.cpp", with_main}}, "ex2.cpp", false), "missing-file");
  EXPECT_EQ(exercise_in({{"ex1.cpp", with_main}, {"second.cpp", "// 2\n" + with_main}}, "ex2.cpp"), "program-unclear");
  EXPECT_EQ(exercise_in({{"a/ex2.cpp", with_main}, {"b/ex2.cpp", "// b\n" + with_main}}, "ex2.cpp"), "several-files");
}

TEST(Exercise, KeepsWhatItUsesAndItsData) {
  EXPECT_EQ(exercise_in({{"data.txt", ""},
                         {"ex1.cpp", "int twice(int) { broken } int main() {}"},
                         {"ex2.cpp", "#include \"stack.h\"\nint twice(int); int main() { twice(1); }"},
                         {"maths.cpp", "int twice(int n) { return 2 * n; }"},
                         {"stack.cpp", "Stack::Stack() : size(0) {}"},
                         {"stack.h", "struct Stack;"},
                         {"unused.cpp", "void other() { broken }"}},
                        "ex2.cpp"),
            "data.txt ex2.cpp maths.cpp stack.cpp stack.h");
  EXPECT_EQ(exercise_in({{"ex1/util.py", "a = 1"},
                         {"ex2/main.py", "import util, common"},
                         {"ex2/util.py", "a = 2"},
                         {"common.py", ""}},
                        "ex2"),
            "common.py ex2/main.py ex2/util.py");
}

TEST(Exercise, ThatDoesNotBuildCostsOnlyItsOwnCases) {
  const SubmissionResult result = check(
      R"(reference: model
cases:
  - {name: a, program: ex1, input: [4]}
  - {name: b, program: ex2, input: [4]}
  - {name: c, program: ex1, needs: b, builds: true}
  - {name: d, program: ex3, input: [4]}
  - {name: e, program: ex4, input: [4]}
  - {name: f, program: ex3, source: {must-not-use: printf}}
  - {name: g, source: {must-not-use: printf}}
)",
      {{"lab/ex1.c", squares_in_c()}, {"lab/ex2.c", "int main() { broken }"}, {"lab/ex3/main.py", squares_in_python}},
      {{"model/ex1.py", squares_in_python},
       {"model/ex2.py", squares_in_python},
       {"model/ex3.py", squares_in_python},
       {"model/ex4.py", squares_in_python}});
  Words verdicts;
  for (const CaseResult& each : result.cases) verdicts.push_back(brief(each.verdict));
  EXPECT_THAT(verdicts, testing::ElementsAre("pass", "blocked build-failed", "blocked build-failed", "pass",
                                             "blocked missing-file", "pass", "fail source-rule"));
}

}  // namespace
}  // namespace viva::test
