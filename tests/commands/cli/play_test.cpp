#include <gmock/gmock.h>

#include "base/text/regex.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Play : public testing::Test {
 protected:
  Finished viva(const std::vector<std::string>& arguments, const std::string& input = "") const {
    return run_viva(arguments, {.folder = folder_.path(), .input = input});
  }

  const Folder folder_{{{"lab/lab.yaml", R"(viva: 1
seed: 3
cases:
- {name: "it's wrong", seed: 9, transcript: "? <<a b>>\nno"}
- {name: secret, visible: never, steps: [send: open, send: q]}
- {name: piped, stdin: "x\nq\n", stdout: "no"}
- {name: read, source: {must-use: [while]}}
)"},
                        {"my work.py", R"(import random
while (line := input("? ")) != "q":
    print(line, random.randrange(10**9))
)"}}};
};

TEST_F(Play, TheCommandAfterTryItRepeatsTheVeryRun) {
  const std::string checked = viva({"check", "lab", "my work.py", "--case", "it's wrong"}).out;
  const std::string drawn = Regex(R"(but got +(a b \d+))").capture(checked).value();
  EXPECT_THAT(checked, HasSubstr("by hand   type a b⟨Enter⟩\n"));
  const std::string command = Regex("try it +(.*)").capture(checked).value();
  const Finished played = run({"sh", "-c", command}, {.folder = folder_.path(), .input = "q\n"});
  EXPECT_EQ(played.out, "? a b\n" + drawn + "\n? q\n");
  EXPECT_EQ(played.err, "viva: the program ended with exit status 0.\n");
  EXPECT_EQ(played.status, 0);
  // Without a case, the seed is the lab's.
  EXPECT_THAT(viva({"play", "lab", "my work.py"}, "a b\nq\n").out,
              testing::AllOf(testing::MatchesRegex("\\? a b\na b [0-9]+\n\\? q\n"), Not(HasSubstr(drawn))));
}

TEST_F(Play, NeverRunsAnotherExerciseInPlaceOfOneThatDoesNotBuild) {
  folder_.write("two/lab.yaml", R"(viva: 1
cases:
- {name: first, program: one.py, transcript: one}
- {name: second, program: two.c, needs: [first], transcript: two}
)");
  folder_.write("work/one.py", "print('one')");
  folder_.write("work/two.c", "int main(void) { return }");
  const Finished played = viva({"play", "two", "work", "--case", "second"});
  EXPECT_EQ(played.status, 1);
  EXPECT_THAT(played.out, HasSubstr("two.c"));
}

TEST_F(Play, NamesTheCallThatCrashed) {
  folder_.write("calls/lab.yaml", "viva: 1\ncases: [{name: halves, call: half(0), returns: 0}]");
  folder_.write("half.py", "def half(n):\n    return 1 // n\n");
  EXPECT_THAT(viva({"play", "calls", "half.py", "--case", "halves"}).err, HasSubstr("half(0)"));
}

TEST_F(Play, GivesAWholeInput) {
  EXPECT_THAT(viva({"play", "lab", "my work.py", "--case", "piped"}).out,
              testing::MatchesRegex("\\? x [0-9]+\n\\? \n"));
}

TEST_F(Play, RepeatsTheLastRunOfAPlayersGame) {
  folder_.write("game/lab.yaml", "viva: 1\ncases: [{name: game, player: player.py}]\n");
  folder_.write("game/player.py", R"(for answer in '"start": 77', '"type": "x"', '"verdict": "fail"':
    input()
    print("{" + answer + "}")
)");
  const std::string drawn = Regex(R"((x \d+))").capture(viva({"check", "game", "my work.py"}).out).value();
  EXPECT_EQ(viva({"play", "game", "my work.py", "--case", "game"}).out, "? x\n" + drawn + "\n? \n");
}

TEST_F(Play, HiddenCasesAndPassingDialoguesTakeAll) {
  EXPECT_EQ(viva({"play", "lab", "my work.py", "--case", "secret"}).status, 2);
  EXPECT_THAT(viva({"play", "lab", "my work.py", "--case", "secret", "--all"}).out, HasSubstr("? open\n"));
  EXPECT_THAT(viva({"check", "lab", "my work.py"}).out, Not(HasSubstr("secret")));
  EXPECT_THAT(
      viva({"check", "lab", "my work.py", "--all"}).out,
      testing::ContainsRegex("✓ secret +1/1\n      \\? open   ← typed\n      open [0-9]+\n      \\? q   ← typed\n"));
  EXPECT_EQ(viva({"check", "lab", "my work.py", "--all", "--format", "github"}).status, 2);
}

TEST_F(Play, SaysWhyThereIsNothingToPlay) {
  EXPECT_THAT(viva({"play", "lab", "my work.py", "--case", "read"}).err, HasSubstr("does not run the program"));
  folder_.write("broken.py", "if 1\n");
  const Finished broken = viva({"play", "lab", "broken.py"});
  EXPECT_THAT(broken.out, HasSubstr("does not build"));
  EXPECT_EQ(broken.status, 1);
}

}  // namespace
}  // namespace viva::test
