#include <gmock/gmock.h>

#include "reading/intake/submission_reader.hpp"
#include "reading/lab/lab_reader.hpp"
#include "support/checking.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Passes a program that greets with the word that it types.
const std::string greeting_player = R"py(import json, sys
input()
print("debugging", file=sys.stderr)
print(json.dumps({"type": "zebra"}))
print(json.dumps({"verdict": "pass" if "Hi zebra" in json.loads(input())["reply"] else "fail"}))
)py";
const FileSet greeting_program = shell("read name; echo Hi $name");

TEST(Players, OneThatBreaksDownIsAnErrorThatVerifyExplains) {
  const Folder lab({{"lab.yaml",
                     "viva: 1\nreference: program\ncases:\n"
                     "- {name: crashes, player: crash.py}\n"
                     "- {name: hangs, player: {files: spin.py, limits: {cpu: 200ms}}}\n"},
                    {"crash.py", "input()\nraise KeyError('inner')\n"},
                    {"spin.py", "while True: pass\n"},
                    *greeting_program.begin()});
  const Finished checked = run_viva({"check", lab.path(), lab / "program"});
  EXPECT_EQ(checked.status, 2);
  EXPECT_THAT(checked.out + checked.err,
              testing::AllOf(HasSubstr("2 not graded"), Not(HasSubstr("inner")), Not(HasSubstr(".py"))));
  EXPECT_THAT(run_viva({"verify", lab.path()}).out,
              testing::AllOf(HasSubstr("KeyError: 'inner'"), HasSubstr("'cpu' limit of 200 ms")));
}

TEST(Players, TheProgramFindsNoTraceOfOne) {
  const Folder lab(
      {{"lab.yaml", "viva: 1\ncases: [{name: a, player: greeter.py}]\n"}, {"greeter.py", greeting_player}});
  const Folder work(shell("cat " + lab / "greeter.py" + " 2>/dev/null\n" +
                          "cat /proc/[0-9]*/cmdline 2>/dev/null; ls . ..; read name; echo Hi $name"));
  const Finished checked = run_viva({"check", lab.path(), work.path(), "--format", "json"});
  EXPECT_EQ(checked.status, 0) << checked.out << checked.err;
  if (checked.out.find(R"("confined": true)") == std::string::npos) GTEST_SKIP() << "this machine cannot confine";
  EXPECT_THAT(checked.out, testing::AllOf(Not(HasSubstr("greeter")), Not(HasSubstr("debugging"))));
}

TEST(Players, BadOnesAreRefusedAtTheirLine) {
  const Folder folder({{"p.py", greeting_player}, {"broken.py", "def"}, {"notes.txt", "a"}, *greeting_program.begin()});
  for (const auto& [keys, cause] :
       std::map<std::string, std::string>{{"player: absent.py", "does not exist"},
                                          {"player: notes.txt", "this has none"},
                                          {"player: []", "this has none"},
                                          {"player: {file: p.py}", "files"},
                                          {"player: p.py, end: waits", "no effect"},
                                          {"player: p.py, support: p.py", "programs could read it"},
                                          {"player: broken.py", "the player cannot be run. It does not build"}}) {
    const std::string lab = folder.write("lab.yaml", "viva: 1\ncases:\n- {name: a, " + keys + "}\n");
    EXPECT_THAT(run_viva({"check", lab, folder / "program"}).err,
                testing::AllOf(HasSubstr("lab.yaml:3"), HasSubstr(cause)));
  }
}

TEST(Players, EditingOneChangesTheDigestsOfItsCasesAlone) {
  const Folder folder({{"lab.yaml", "viva: 1\ncases: [{name: a, player: p}, {name: b, builds: true}]\n"},
                       {"p/main.py", "import words"},
                       {"p/words.py", "a = 1"}});
  const Lab before = load_lab(folder / "lab.yaml");
  folder.write("p/__pycache__/words.pyc", "left over");
  EXPECT_EQ(load_lab(folder / "lab.yaml").cases[0].heading, before.cases[0].heading);
  folder.write("p/words.py", "a = 2");
  const Lab after = load_lab(folder / "lab.yaml");
  EXPECT_NE(after.cases[0].heading.digest, before.cases[0].heading.digest);
  EXPECT_EQ(after.cases[1].heading.digest, before.cases[1].heading.digest);
}

TEST(Players, APackCarriesOnlyThoseOfItsCases) {
  const Folder folder({{"lab/shown.py", greeting_player}, {"lab/other/main.py", "# hush\n" + greeting_player}});
  const Folder work(greeting_program);
  const auto pack = [&](const std::string& visible) {
    folder.write("lab/lab.yaml",
                 "viva: 1\ncases:\n- {name: a, player: shown.py}\n"
                 "- {name: b, player: {files: other}, visible: " +
                     visible + "}\n");
    EXPECT_EQ(run_viva({"pack", folder / "lab", "--for", "students", "--out", folder / "out"}).err, "");
    return testing::PrintToString(read_submission(folder / "out", {}).files);
  };
  EXPECT_THAT(pack("always"), HasSubstr("hush"));
  EXPECT_THAT(run_viva({"check", folder / "out", work.path()}).out, HasSubstr("Score 2/2"));
  EXPECT_THAT(pack("never"), testing::AllOf(HasSubstr("zebra"), Not(HasSubstr("hush"))));
}

}  // namespace
}  // namespace viva::test
