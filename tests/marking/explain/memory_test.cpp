#include <gmock/gmock.h>

#include "base/text/strings.hpp"
#include "explaining.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::ContainerEq;
using testing::HasSubstr;

/// It prints `answer` whatever it has done.
FileSet careless_program(const std::string& answer) {
  return {{"a.c", R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define IS(name) (strcmp(fault, name) == 0)
int last(int *items, int count) { return items[count]; }
char *kept;
int main(void) {
  char fault[20];
  int total, marks[4] = {0}, seen = 0, *block = malloc(8);
  printf("? ");
  scanf("%19s", fault);
  if (IS("stack")) seen = last(marks, 4);
  if (IS("heap")) seen = last(block, 2);
  if (!IS("unset")) total = fault[0];
  if (total == -16843010) puts("That is the pattern.");
  if (IS("global")) kept = malloc(5);
  if (!IS("leak")) free(block);
  if (IS("freed")) seen = *block;
  puts(")" + answer + R"(");
  return seen * 0;
}
)"}};
}

TEST(HiddenCauses, AreAdviceOnWrongOutput) {
  const Messages expected{{"stack", "fail wrong-output: Look at a.c:5, in last. It went past the end of 'marks'."},
                          {"heap",
                           "fail wrong-output: Look at a.c:5, in last. It went past the end of a block of 8 bytes that "
                           "it allocated at a.c:9."},
                          {"unset",
                           "fail wrong-output: Look at a.c:15, in main. It used a value that was never set. The "
                           "compiler suspects 'total'."},
                          {"leak", "fail wrong-output: "}};
  const auto advice = [](const CaseResult& each) { return brief(each.verdict) + ": " + join(each.advice, "|"); };
  EXPECT_THAT(told_of(expected, careless_program("no"), "", advice), ContainerEq(expected));
}

TEST(CleanMemory, ChargesForLeaksAndBadAccesses) {
  const Messages expected{
      {"global", "pass: "},
      {"leak",
       "fail memory-error: Your program leaked memory at a.c:9, in main. It never freed 8 bytes that it allocated "
       "there."},
      {"stack", "fail memory-error: Your program misused memory at a.c:5, in last. It went past the end of 'marks'."},
      {"freed",
       "fail memory-error: Your program misused memory at a.c:18, in main. It used memory that it had already freed at "
       "a.c:17."}};
  const auto verdict = [](const CaseResult& each) { return brief(each.verdict) + ": " + each.verdict.message; };
  EXPECT_THAT(told_of(expected, careless_program("ok"), "clean-memory: true\n", verdict), ContainerEq(expected));
}

TEST(CleanMemory, SeesEachDialogueOfACaseAndBlocksThoseThatNeedIt) {
  const SubmissionResult result = check(R"(cases:
- {name: a, clean-memory: true, dialogues: [[send: fine], [send: leak]]}
- {name: b, needs: a, steps: [send: fine]}
- {name: c, steps: [send: leak]}
)",
                                        careless_program("ok"));
  EXPECT_EQ(brief(result.cases[0].verdict), "fail memory-error");
  EXPECT_EQ(brief(result.cases[1].verdict), "blocked memory-error");
  EXPECT_EQ(brief(result.cases[2].verdict), "pass");
}

TEST(CleanMemory, PassesALanguageThatCollectsAndReviewsWhatVivaDidNotBuild) {
  EXPECT_EQ(brief(check_case("clean-memory: true\ntranscript: ok", python("print('ok')"))), "pass");
  EXPECT_EQ(brief(check_case("clean-memory: true\ntranscript: ok", shell("echo ok"))), "review");
}

TEST(Explain, TellsOfItsOwnFaultAndLeavesTheMark) {
  const Folder folder(FileSet{
      {"lab.yaml", "viva: 1\ncases: [{name: a, transcript: hi}]\n"},
      {"class/a.c", "#ifdef __SANITIZE_ADDRESS__\n#error no\n#endif\nint main(void) { return *(volatile int*)0; }\n"}});
  const std::string fault = "Viva could not look for the line: the program could not be built";
  const Finished checked = run_viva({"check", folder / "lab.yaml", folder / "class/a.c"});
  EXPECT_EQ(checked.status, 1);
  EXPECT_THAT(checked.out, HasSubstr("segmentation fault"));
  EXPECT_THAT(checked.err, HasSubstr(fault));
  EXPECT_THAT(run_viva({"grade", folder / "lab.yaml", folder / "class", "--out", folder / "out"}).out,
              HasSubstr(fault));
}

TEST(CleanMemory, IsAnErrorWithoutValgrindWhileAdviceGoesOn) {
  const Folder folder(careless_program("ok"));
  const Folder tools;
  tools.write("gcc", "#!/bin/sh\nexec /usr/bin/gcc \"$@\"\n");
  const Folder lab(FileSet{{"lab.yaml",
                            "viva: 1\ncases:\n- {name: a, clean-memory: true, steps: [send: fine]}\n"
                            "- {name: b, transcript: \"? <<unset>>\\nno\"}\n"}});
  const Finished checked =
      run_viva({"check", lab.path(), folder.path()}, {.environment = {"PATH=" + tools.path().string()}});
  EXPECT_EQ(checked.status, 2);
  EXPECT_THAT(checked.out, HasSubstr("this machine has no valgrind"));
  EXPECT_THAT(checked.out, HasSubstr("apt-get install valgrind"));
  EXPECT_THAT(checked.out, HasSubstr("(1 failed, 1 not graded)"));
}

TEST(FurtherBuilds, AreMadeOnceAndOnlyForAFailure) {
  // Each build leaves its executable in the cache.
  const auto builds_for = [](const std::vector<std::string>& inputs) {
    const Folder folder(careless_program("ok"));
    const Folder cache;
    std::string cases = "viva: 1\ncases:\n";
    for (const std::string& input : inputs) cases += "- {name: " + std::to_string(cases.size()) + ", " + input + "}\n";
    const Folder lab(FileSet{{"lab.yaml", cases}});
    run_viva({"check", lab.path(), folder.path()}, {.environment = {"XDG_CACHE_HOME=" + cache.path().string()}});
    return std::ranges::count_if(fs::recursive_directory_iterator(cache.path()), [](const auto& entry) {
      return entry.is_regular_file() && contains(contents_of(entry.path()), "\177ELF");
    });
  };
  EXPECT_EQ(builds_for({"steps: [send: stack]", "steps: [send: heap]"}), 1);
  // One for the trail, and after wrong output another with the sanitizers.
  EXPECT_EQ(builds_for({"steps: [send: stack]", "steps: [send: heap], end: 3"}), 2);
  EXPECT_EQ(builds_for({R"(transcript: "? <<stack>>\nno")", R"(transcript: "? <<heap>>\nno")"}), 3);
}

}  // namespace
}  // namespace viva::test
