#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "base/formats/yaml_writer.hpp"
#include "base/text/strings.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"
#include "support/machines.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* lab_with_secrets = R"(viva: 1
title: Doubling
reference: solution.py
faulty: [wrong.py]
support: [data]
due: 2999-01-01T00:00Z
cases:
  - {name: from the reference, input: [2]}
  - {name: odd input, input: ['<<3>>']}
  - {name: reads data, args: [data/open.txt], input: []}
  - {name: explores, explore: {try: [1, 2]}}
  # The SECRET cases follow.
  - {name: SECRET soon, visible: after-due, input: [SECRET]}
  - {name: SECRET data, visible: never, args: [data/closed.txt], input: []}
  - {name: SECRET walk, visible: never, explore: {try: [SECRET]}}
)";

constexpr const char* doubling_program = R"(import sys
if sys.argv[1:]: sys.exit(print(open(sys.argv[1]).read()))
print('  ...\n{{art}}\t\x1b[1m')
print(input('Text? ') * 2)
)";

class Packs : public testing::Test {
 protected:
  Finished viva(const std::vector<std::string>& arguments) const {
    return run_viva(arguments, {.folder = folder.path()});
  }
  Finished pack(const std::string& audience, const std::string& out) const {
    return viva({"pack", "doubling", "--for", audience, "--out", out});
  }

  /// The names and the contents of all files below it.
  std::string all_in(const std::string& name) const {
    std::string all;
    for (const auto& entry : fs::recursive_directory_iterator(folder / name)) {
      all += entry.path().lexically_relative(folder / name).string() + "\n";
      if (entry.is_regular_file()) all += contents_of(entry.path());
    }
    return all;
  }

  /// Runs a job's shell lines, which `lines` picks from its file, in a fresh clone that has a student's file.
  Finished run_job(const std::string& file, const std::string& lines, const std::string& work) const {
    const std::string script = python_says(
        "import yaml; y = yaml.safe_load(sys.stdin); print('\\n'.join(" + lines + "))", folder.read("course/" + file));
    folder.write("course/work.py", work);
    EXPECT_EQ(run({"sh", "-ec",
                   "rm -rf clone; cd course; chmod -x .viva/viva; git init -q; git add -A; "
                   "git -c user.name=sample -c user.email=sample@example.org commit -qm work; git clone -q . ../clone"},
                  {.folder = folder.path()})
                  .err,
              "");
    return run({"bash", "-ec", script}, {.folder = folder / "clone"});
  }

  const Folder folder{{{"doubling/lab.yaml", lab_with_secrets},
                       {"doubling/solution.py", std::string(doubling_program) + "# The SECRET solution."},
                       {"doubling/wrong.py", "print('SECRET')"},
                       {"doubling/data/open.txt", "open"},
                       {"doubling/data/closed.txt", "SECRET"},
                       {"right.py", doubling_program},
                       {"wrong.py", replace_all(doubling_program, "* 2", "* 3")}}};
};

/// These hold a copy of viva, which only a static build can give.
class PortablePacks : public Packs {
 protected:
  void SetUp() override {
    if (!viva_is_portable()) GTEST_SKIP() << "viva is linked dynamically";
  }
};

TEST_F(Packs, StudentsGetNoSecretAndTheSameVerdicts) {
  ASSERT_EQ(viva({"verify", "doubling"}).status, 0);
  const Finished packed = pack("students", "handout");
  EXPECT_THAT(packed.out + packed.err,
              HasSubstr("Wrote 4 cases to handout.\nLeft out 3 hidden cases.\nLeft out data/closed.txt"));
  EXPECT_THAT(all_in("handout"), Not(testing::ContainsRegex("SECRET|closed|solution|wrong|visible")));
  const std::string right = viva({"check", "doubling", "right.py"}).out;
  const std::string wrong = viva({"check", "doubling", "wrong.py"}).out;
  fs::remove_all(folder / "doubling");
  EXPECT_THAT(right, HasSubstr("Score 4/4"));
  EXPECT_THAT(wrong, HasSubstr("Score 1/4"));
  EXPECT_EQ(viva({"check", "handout", "right.py"}).out, right);
  EXPECT_EQ(viva({"check", "handout", "wrong.py"}).out, replace_all(wrong, "play doubling", "play handout"));
}

TEST_F(Packs, AfterTheDueTimeItSaysWhatItReleases) {
  folder.write("doubling/lab.yaml", replace_all(lab_with_secrets, "2999", "2001"));
  EXPECT_THAT(pack("students", "handout").out, HasSubstr("HOLDS 1 after-due case"));
  EXPECT_THAT(all_in("handout"), testing::AllOf(HasSubstr("SECRET soon"), Not(HasSubstr("SECRET data"))));
}

TEST_F(Packs, PackingAgainTakesBackWhatIsNowHiddenAndSparesOtherFiles) {
  folder.write("handout/starter.py", "mine");
  ASSERT_EQ(pack("students", "handout").status, 0);
  folder.write("doubling/lab.yaml", replace_all(replace_all(lab_with_secrets, "explores,", "explores, visible: never,"),
                                                "reads data,", "reads data, visible: never,"));
  ASSERT_EQ(pack("students", "handout").status, 0);
  EXPECT_THAT(all_in("handout"), Not(testing::ContainsRegex("explores|walk-|open.txt")));
  EXPECT_EQ(folder.read("handout/starter.py"), "mine");
}

TEST_F(Packs, NeverWritesOverALabOrBesideOne) {
  folder.write("other/lab.yaml", "mine");
  EXPECT_THAT(pack("students", "other").err, HasSubstr("other/lab.yaml: this is not from an earlier pack"));
  EXPECT_EQ(all_in("other"), "lab.yaml\nmine");
  for (const char* out : {".", "doubling"})
    EXPECT_THAT(pack("students", out).err, HasSubstr("students will read this folder"));
  EXPECT_THAT(pack("studens", "x").err, HasSubstr("Did you mean 'students'?"));
}

TEST_F(Packs, RefusesSupportThatHoldsTheLabAndALabWithNothingToShow) {
  folder.write("doubling/lab.yaml", replace_all(lab_with_secrets, "[data]", "[data, ../doubling]"));
  EXPECT_THAT(pack("students", "handout").err, HasSubstr("part of the lab itself"));
  folder.write("doubling/lab.yaml", "viva: 1\ncases: [{name: a, visible: never, transcript: x}]");
  EXPECT_THAT(pack("students", "handout").err, HasSubstr("every case is hidden"));
  EXPECT_FALSE(fs::exists(folder / "handout"));
}

TEST_F(Packs, RefusesSupportThatHoldsASolution) {
  for (const std::string solution : {"solution.py", "wrong.py"}) {
    folder.write("doubling/lab.yaml", replace_all(lab_with_secrets, "[data]", "[data, " + solution + "]"));
    EXPECT_THAT(pack("students", "handout").err, HasSubstr(solution + ", which is part of a solution"));
  }
}

TEST_F(Packs, HiddenDataIsKnownByItsPathAndKeptWhereVisibleCasesNeedIt) {
  for (const char* file : {"a/in.txt", "b/in.txt", "c/one.txt", "d/two.txt", "words.txt", "notes.txt"})
    folder.write(std::string("doubling/") + file, file);
  folder.write("doubling/driver.py", "print(open('d/two.txt').read())");
  folder.write("doubling/solution.py", "print(open('words.txt').read())");
  folder.write("doubling/lab.yaml", R"(viva: 1
reference: solution.py
support: [a, b, c, d, driver.py, words.txt, notes.txt]
cases:
  - {name: shown, args: [a/in.txt], input: []}
  - {name: one, visible: never, args: [b/in.txt, c, words.txt], input: [], hint: See notes.txt}
  - {name: two, visible: never, run: python3 driver.py, input: []}
)");
  EXPECT_THAT(pack("students", "handout").out,
              HasSubstr("Left out b/in.txt, c/one.txt, d/two.txt and driver.py, which"));
  EXPECT_THAT(viva({"check", "handout", "doubling/solution.py"}).out, HasSubstr("Score 1/1"));
  EXPECT_THAT(viva({"verify", "doubling"}).out, HasSubstr("warning: only hidden cases name b/in.txt"));
}

TEST_F(Packs, LeaveOutDataThatOnlyAHiddenCallOrHiddenTestsName) {
  for (const char* file : {"open.txt", "called.txt", "tested.txt"}) folder.write(std::string("doubling/") + file, file);
  folder.write("doubling/test_size.py",
               "import unittest\nclass T(unittest.TestCase):\n  def test_size(self): open('tested.txt')\n");
  folder.write("doubling/lab.yaml", R"lab(viva: 1
support: [open.txt, called.txt, tested.txt]
cases:
  - {name: shown, call: 'size("open.txt")', returns: 8}
  - {name: called, visible: never, call: 'size("called.txt")', returns: 10}
  - {name: tested, visible: never, tests: test_size.py}
)lab");
  const Finished packed = pack("students", "handout");
  EXPECT_THAT(packed.out, HasSubstr("Left out called.txt and tested.txt, which")) << packed.err;
}

TEST_F(Packs, ACasesOwnSupportIsSeenByNoOtherAndGoesWithIt) {
  folder.write("doubling/lab.yaml", R"(viva: 1
cases:
  - {name: shown, support: data/open.txt, transcript: open}
  - {name: hidden, visible: never, support: data/closed.txt, transcript: SECRET}
)");
  folder.write("work.py", "import glob\nfor name in glob.glob('data/*'): print(open(name).read())");
  EXPECT_EQ(viva({"check", "doubling", "work.py", "--format", "json"}).status, 0);
  ASSERT_EQ(pack("students", "handout").status, 0);
  EXPECT_THAT(all_in("handout"), Not(testing::ContainsRegex("SECRET|closed")));
  EXPECT_EQ(viva({"check", "handout", "work.py"}).status, 0);
}

TEST_F(Packs, WorkBesideAPackIsWhatGetsChecked) {
  for (const std::string week : {"right", "wrong"}) {
    ASSERT_EQ(pack("students", "course/" + week).status, 0);
    folder.write("course/" + week + "/work.py", folder.read(week + ".py"));
  }
  EXPECT_EQ(run_viva({"check", "right"}, {.folder = folder / "course"}).status, 0);
  EXPECT_EQ(run_viva({"check", "wrong"}, {.folder = folder / "course"}).status, 1);
}

TEST_F(PortablePacks, LabsWithLikeNamesAndOtherZipsSurvive) {
  for (const std::string lab : {"week1/lab", "week2/lab", "第一", "第二"}) {
    folder.write(lab + "/lab.yaml", "viva: 1\ncases: [{name: a, transcript: x}]");
    ASSERT_EQ(viva({"pack", lab, "--for", "github", "--out", "course"}).status, 0);
  }
  EXPECT_EQ(std::ranges::distance(fs::directory_iterator(folder / "course/.github/workflows")), 4);
  run({"python3", "-m", "zipfile", "-c", "class.zip", "right.py"}, {.folder = folder.path()});
  EXPECT_THAT(pack("gradescope", "class.zip").err, HasSubstr("not an earlier pack"));
  EXPECT_EQ(pack("gradescope", "grader.zip").status + pack("gradescope", "grader.zip").status, 0);
}

TEST_F(PortablePacks, TheGithubWorkflowRunsInAStudentsClone) {
  ASSERT_EQ(pack("github", "course").status, 0);
  EXPECT_FALSE(contains(all_in("course"), "SECRET"));
  fs::remove_all(folder / "doubling");
  const std::string steps = "s['run'] for s in y['jobs']['check']['steps'] if 'run' in s";
  const Finished right = run_job(".github/workflows/viva-doubling.yml", steps, doubling_program);
  EXPECT_EQ(right.status, 0) << right.err;
  EXPECT_THAT(right.out, HasSubstr("::notice title=Doubling::Score 4/4"));
  EXPECT_EQ(run_job(".github/workflows/viva-doubling.yml", steps, "print(").status, 1);
}

TEST_F(PortablePacks, ActionlintAcceptsTheWorkflow) {
  if (run({"actionlint", "--version"}).status != 0) GTEST_SKIP() << "actionlint is not installed";
  ASSERT_EQ(pack("github", "course").status, 0);
  const Finished linted = run({"actionlint", folder / "course/.github/workflows/viva-doubling.yml"});
  EXPECT_EQ(linted.status, 0) << linted.out << linted.err;
}

TEST_F(PortablePacks, TheGitlabJobLeavesItsReport) {
  ASSERT_EQ(pack("gitlab", "course").status, 0);
  EXPECT_FALSE(contains(all_in("course"), "SECRET"));
  EXPECT_EQ(
      python_says("import glob, yaml; print(glob.glob(yaml.safe_load(sys.stdin)['include'][0]['local'], root_dir='" +
                      folder / "course" + "'))",
                  folder.read("course/.gitlab-ci.yml")),
      "['.viva/doubling.gitlab-ci.yml']\n");
  const std::string job = "y['check-doubling']";
  const Finished wrong = run_job(".viva/doubling.gitlab-ci.yml", job + "['before_script'] + " + job + "['script']",
                                 folder.read("wrong.py"));
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.out, HasSubstr("Score 1/4"));
  EXPECT_THAT(folder.read("clone/viva-doubling.xml"), HasSubstr("failures=\"3\""));

  folder.write("course/.gitlab-ci.yml", "mine: {script: [make]}\n");
  EXPECT_THAT(pack("gitlab", "course").out, HasSubstr("Add this to it:\ninclude:"));
  EXPECT_EQ(folder.read("course/.gitlab-ci.yml"), "mine: {script: [make]}\n");
}

class Autograder : public PortablePacks {
 protected:
  void lay_out(const std::string& work) const {
    ASSERT_EQ(pack("gradescope", "autograder.zip").status, 0);
    fs::remove_all(folder / "doubling");
    folder.write("autograder/submission/work.py", work);
    const Finished set_up =
        run({"sh", "-ec", "unzip -q ../autograder.zip -d source; cp source/run_autograder .; bash source/setup.sh"},
            {.folder = folder / "autograder"});
    ASSERT_EQ(set_up.status, 0) << set_up.err;
  }
  Finished run_autograder() const { return run({"./run_autograder"}, {.folder = folder / "autograder"}); }
  std::string result() const {
    return python_says(
        "r = json.load(sys.stdin); print(r['score'], r['output'][:10], *[t['visibility'][0] for t in r['tests']])",
        folder.read("autograder/results/results.json"));
  }
};

TEST_F(Autograder, GradesEveryCase) {
  lay_out(doubling_program);
  EXPECT_EQ(run_autograder().status, 0);
  EXPECT_EQ(result(), "7  v v v v a h h\n");
}

TEST_F(Autograder, HasAValidResultOnDiskFromTheStart) {
  lay_out(doubling_program);
  fs::remove(folder / "autograder/source/viva");
  fs::permissions(
      folder.write("autograder/source/viva", "#!/bin/sh\ncp results/results.json seen; echo '{\"sco'; kill -9 $$"),
      fs::perms::owner_all);
  EXPECT_NE(run_autograder().status, 0);
  EXPECT_EQ(result(), "0 Not graded\n");
  EXPECT_EQ(folder.read("autograder/seen"), folder.read("autograder/results/results.json"));
}

TEST_F(Autograder, KeepsItsSecretsWhereTheKernelConfinesNothing) {
  const Machine container{.user = Machine::User::root_without_ptrace, .namespaces = false, .landlock = 0};
  if (!container.can_be_imitated()) GTEST_SKIP() << "only root can imitate this machine";
  lay_out(
      "import os\nfor path in ['source/lab/lab.yaml', 'results/results.json', 'results/draft.json']:\n"
      "  if os.access('" +
      folder / "autograder/" + "' + path, os.R_OK): print('reached', path)\n" + doubling_program);
  on(container, [&] { EXPECT_THAT(run_autograder().err, HasSubstr("runs unconfined")); });
  EXPECT_EQ(result(), "7  v v v v a h h\n");
}

TEST(YamlWriter, AnyValuesReadBackAsTheyWere) {
  const auto piece =
      rc::gen::element<std::string>("a", " ", "\n", "\n", "#", ": ", "- ", "-1", "'", "\"", "\\", "\t", "null", "~",
                                    "[", ",", "\u00A0", "\u0085", "\uFEFF", "é", "\r", "|", "...", "---", "&", "\x1B");
  const auto text = rc::gen::map(rc::gen::scale(0.1, rc::gen::container<std::vector<std::string>>(piece)),
                                 [](const std::vector<std::string>& pieces) { return join(pieces, ""); });
  EXPECT_TRUE(rc::check([&] {
    const Json values{
        {"k" + *text, *text},
        {"list", Json::array({*text, Json::array({*text, *text}), {{"a", *text}, {"b", Json::array()}}, nullptr})},
        {"last", *text}};
    RC_ASSERT(editable_copy(parse_yaml(yaml_text(values), "written.yaml")).dump() == values.dump());
  }));
}

TEST_F(Packs, KeepTheNamesThatAHiddenCaseTeaches) {
  folder.write("doubling/lab.yaml", R"(viva: 1
vocabulary: {who: {side 1: [], side 2: []}, what: {wins: []}}
meanings: {first: side 1 wins}
warm-up: {steps: [{finish: 1, lasts: 5}]}
cases:
  - {name: SECRET, visible: never, end: any, steps: [take-turns: [side 1, side 2], send: [1, 1, 1, 1]]}
  - {name: result, steps: [finish: 1, means: first]}
)");
  folder.write("work", "#!/bin/sh\nfor side in Rot Blau Rot Blau Rot; do echo $side?; read x; done; echo Rot wins\n");
  EXPECT_THAT(pack("students", "out").out, HasSubstr("'learn-names'"));
  EXPECT_THAT(all_in("out"), Not(HasSubstr("SECRET")));
  EXPECT_EQ(viva({"check", "out", "work"}).status, 0);
}

TEST_F(Packs, PackingAgainReplacesTheSupportOfTheDialogueThatTeachesNames) {
  folder.write("doubling/lab.yaml", R"(viva: 1
vocabulary: {who: {side 1: [], side 2: []}, what: {wins: []}}
meanings: {first: side 1 wins}
warm-up: {steps: [{finish: 1, lasts: 5}]}
learn-names: {support: names.txt, end: any, steps: [take-turns: [side 1, side 2], send: [1, 1, 1, 1]]}
cases: [{name: result, steps: [finish: 1, means: first]}]
)");
  for (const std::string names : {"Rot Blau", "Red Blue"}) {
    folder.write("doubling/names.txt", names);
    const Finished packed = pack("students", "out");
    EXPECT_EQ(packed.status, 0) << packed.err;
    EXPECT_THAT(all_in("out"), HasSubstr(names));
  }
}

TEST(PackInGit, WorksInACloneDespiteIgnoredNamesAndChangedLineEnds) {
  const Folder folder(FileSet{
      {"week1/lab.yaml",
       "viva: 1\nmatch: exact\nreference: ../model.py\nsupport: [build]\ncases: [{name: a, stdin: {file: a b.in}, "
       "stdout: {file: a.out}}]\n"},
      {"week1/a b.in", "x\ny\n"},
      {"week1/a.out", "4 2\n"},
      {"week1/build/wörter #1.log", "z\n"},
      {"model.py", "import sys\nprint(len(sys.stdin.buffer.read()), len(open('build/wörter #1.log', 'rb').read()))\n"},
      {"repository/.gitignore", "*.out\n*.in\n*.log\nbuild/\nviva\nweek1/\n"},
      {"repository/.gitattributes", "* text=auto\n"}});
  for (const auto& [audience, out] : {std::pair("github", "repository"), std::pair("students", "repository/handout")}) {
    const Finished packed =
        run_viva({"pack", "week1", "--for", audience, "--out", out, "--executable", viva_executable()},
                 {.folder = folder.path()});
    ASSERT_EQ(packed.status, 0) << packed.err;
  }
  const Finished cloned = run({"sh", "-ec",
                               "cd repository; git init -q; git add -A; git -c user.name=a -c user.email=a@example.org "
                               "commit -qm a; git clone -q -c core.autocrlf=true . ../clone"},
                              {.folder = folder.path()});
  ASSERT_EQ(cloned.status, 0) << cloned.err;
  EXPECT_THAT(folder.read("clone/.gitignore"), HasSubstr("\r\n"));
  for (const char* lab : {"clone/.viva/week1", "clone/handout"}) {
    EXPECT_THAT(run({folder / "clone/.viva/viva", "check", lab, "model.py"}, {.folder = folder.path()}).out,
                HasSubstr("Score 1/1"))
        << lab;
  }
}

TEST_F(Packs, LeaveTheAuthorsOwnGitSettings) {
  folder.write("out/.gitignore", "mine\n");
  EXPECT_THAT(pack("students", "out").out, HasSubstr("were left as they are"));
  EXPECT_EQ(folder.read("out/.gitignore"), "mine\n");
  EXPECT_THAT(folder.read("out/.gitattributes"), HasSubstr("/lab.yaml -text"));
}

TEST_F(Packs, CarryNoArmExecutableSilently) {
  constexpr std::size_t place_of_the_machine = 18;
  folder.write("arm", contents_of(viva_executable()).replace(place_of_the_machine, 1, "\xB7"));
  const auto pack_arm = [&](const char* audience) {
    return viva({"pack", "doubling", "--for", audience, "--out", audience, "--executable", "arm"});
  };
  EXPECT_THAT(pack_arm("gradescope").err, HasSubstr("Gradescope runs x86-64"));
  EXPECT_FALSE(fs::exists(folder / "gradescope"));
  EXPECT_THAT(pack_arm("gitlab").out, HasSubstr("runs only on Arm"));
  EXPECT_THAT(pack_arm("github").out, HasSubstr("runs only on Arm"));
  EXPECT_THAT(folder.read("github/.github/workflows/viva-doubling.yml"), HasSubstr("ubuntu-24.04-arm"));
  EXPECT_THAT(viva({"pack", "doubling", "--for", "github", "--out", "other", "--executable", "/bin/sh"}).err,
              HasSubstr("not an executable of Viva's"));
}

TEST(PackInGit, HoldsAnExecutableWellBelowTenMegabytes) {
  if (!viva_is_portable()) GTEST_SKIP() << "this viva is not the one that packs carry";
  EXPECT_LT(fs::file_size(viva_executable()), 8'500'000U);
}

}  // namespace
}  // namespace viva::test
