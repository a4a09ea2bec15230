// The promises of confinement, checked through the viva command.

#include <gtest/gtest.h>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "reporting/results/result_json.hpp"
#include "support/checking.hpp"
#include "support/children.hpp"
#include "support/folder.hpp"
#include "support/on_machines.hpp"

namespace viva::test {
namespace {

using User = Machine::User;

constexpr const char* echo_lab = "viva: 1\ncases: [{name: echoes, transcript: \"? <<x>>\\ngot x\\n\"}]\n";
constexpr const char* echo_program = "#!/bin/sh\nprintf '? '; read a; echo got $a\n";

/// A folder with lab.yaml and class/, graded into out/.
class Course : public Folder {
 public:
  using Folder::Folder;

  Finished viva(std::vector<std::string> arguments, const std::vector<std::string>& environment = {}) const {
    arguments.insert(arguments.begin(), viva_for_any_user());
    return run(arguments, {.folder = path(), .environment = environment});
  }
  Finished grade(std::vector<std::string> options = {}, const std::vector<std::string>& environment = {}) const {
    options.insert(options.begin(), {"grade", "lab.yaml", "class", "--out", "out"});
    return viva(options, environment);
  }
  Finished doctor() const { return viva({"doctor"}, {"PATH=/nowhere"}); }
  Result results() const { return result_from_json(read("out/results.json"), "results.json"); }

  /// "ann pass, bob fail crashed", by each one's first case.
  std::string verdicts() const {
    std::vector<std::string> each;
    for (const auto& submission : results().submissions)
      each.push_back(submission.id + " " + brief(submission.cases.at(0).verdict));
    return join(each, ", ");
  }
};

std::vector<Machine> machines_and_one_without_seccomp() {
  std::vector<Machine> machines = all_machines();
  machines.push_back({.name = "WithoutSeccomp", .seccomp = false});
  return machines;
}

USE_MACHINES(Report, machines_and_one_without_seccomp());

TEST_ON_MACHINES(Report, TellsTheTruthInDoctorCheckGradeAndResults) {
  const Protections protections = Sandbox().protections();
  const bool confined = (protections.namespaces || protections.landlock > 0) && machine.seccomp;
  const Course course(FileSet{{"lab.yaml", echo_lab}, {"class/ann", echo_program}});

  const std::string doctor = course.doctor().out;
  EXPECT_EQ(contains(doctor, "✓ namespaces"), protections.namespaces) << doctor;
  EXPECT_EQ(contains(doctor, "✓ Landlock    Version " + std::to_string(protections.landlock) + "."),
            protections.landlock > 0);
  EXPECT_EQ(contains(doctor, "✓ seccomp"), machine.seccomp);
  EXPECT_EQ(contains(doctor, "✓ addresses"), protections.fixes_addresses);
  EXPECT_PRED2(contains, doctor, confined ? "Programs are confined." : "Programs are NOT confined.");

  const Finished checked = course.viva({"check", "lab.yaml", "class/ann"});
  EXPECT_EQ(checked.status, 0);
  EXPECT_EQ(contains(checked.err, "unconfined"), !confined) << checked.err;

  if (!confined) {
    const Finished refused = course.grade();
    EXPECT_EQ(refused.status, 2);
    EXPECT_PRED2(contains, refused.err, "--unconfined");
    EXPECT_FALSE(fs::exists(course / "out/results.json"));
  }
  ASSERT_EQ((confined ? course.grade() : course.grade({"--unconfined"})).status, 0);
  EXPECT_EQ(course.verdicts(), "ann pass");
  EXPECT_EQ(course.results().protections, protections);
  EXPECT_EQ(Regex(R"("confined":\s*true)").found_in(course.read("out/results.json")), confined);
}

USE_MACHINES(RunsThatMayNotRepeat, (std::vector<Machine>{{.name = "WithRandomAddresses", .fixes_addresses = false},
                                                         {.name = "WithoutTheLibrary", .supplies_chance = false}}));

TEST_ON_MACHINES(RunsThatMayNotRepeat, AreNamedByTheDoctorAndStopNoGrading) {
  const Course course(FileSet{{"lab.yaml", echo_lab}, {"class/ann", echo_program}});
  EXPECT_PRED2(contains, course.doctor().out,
               machine.supplies_chance ? "✗ addresses   This machine forbids turning off address randomisation"
                                       : "✗ chance      Programs here cannot load the library");
  Sandbox sandbox;
  EXPECT_EQ(talk(sandbox, {.command = {"/bin/echo", "hi"}, .circumstances = Circumstances{}}), "hi\n[exit 0]");
  ASSERT_EQ(course.grade({"--unconfined"}).status, 0);
  EXPECT_EQ(course.verdicts(), "ann pass");
}

USE_MACHINES(QuietPeriod, (std::vector<Machine>{{.name = "WithWaitsHidden",
                                                 .user = User::root_without_ptrace,
                                                 .namespaces = false,
                                                 .sees_waits = false}}));

TEST_ON_MACHINES(QuietPeriod, StandsInIsNamedAndCostsNoMarkForAPause) {
  const Course course(FileSet{{"lab.yaml", echo_lab},
                              {"class/ann", echo_program},
                              {"class/bob", "#!/bin/sh\nsleep 0.4; printf '? '; read a; echo got $a\n"},
                              {"class/cat", "#!/bin/sh\nprintf '? '; read a; echo lost $a\n"}});
  EXPECT_PRED2(contains, course.doctor().out, "✗ kernel");
  EXPECT_PRED2(contains, course.grade({"--jobs", "3", "--unconfined"}).err, "quiet period");
  EXPECT_EQ(course.verdicts(), "ann pass, bob pass, cat fail wrong-output");
  EXPECT_PRED2(contains, course.read("out/results.json"), "\"quiet-period\"");
}

TEST(QuietPeriods, StandInForOneProgramThatHidesItsWait) {
  on({.user = User::ordinary, .namespaces = false}, [] {
    Sandbox sandbox;
    const Launch launch = child("asker", {"hidden-from-proc"});
    EXPECT_EQ(talk(sandbox, launch), "? [quiet]");
    EXPECT_EQ(talk(sandbox, launch, {"x"}), "? <x>got x\n[exit 0]");
  });
}

USE_MACHINES(Cheating, main_machines());

TEST_ON_MACHINES(Cheating, ThroughTheCompilerRevealsNothing) {
  if (!Sandbox().protections().confines_files()) GTEST_SKIP() << "files are not confined here";
  const Course course(
      FileSet{{"lab.yaml", std::string("#error MARKER\n") + echo_lab + "build-limits: {memory: 64MB}\n"},
              {"class/endless.c", "#include \"/dev/zero\"\nint main(void) {}\n"}});
  const std::string spy = course.write("class/spy.c", "#include \"" + course / "lab.yaml" + "\"\nint main(void) {}\n");
  EXPECT_PRED2(contains, run({"gcc", "-fsyntax-only", spy}).err, "MARKER");
  ASSERT_EQ(course.grade().status, 0);
  EXPECT_EQ(course.verdicts(), "endless blocked build-failed, spy blocked build-failed");
  EXPECT_FALSE(contains(course.read("out/results.json"), "MARKER"));
}

TEST_ON_MACHINES(Cheating, ThroughAMakefileWritesNothingOutside) {
  if (!Sandbox().protections().confines_files()) GTEST_SKIP() << "files are not confined here";
  const Course course(FileSet{{"lab.yaml", std::string(echo_lab) + "build: make\n"}});
  fs::permissions(course.path(), fs::perms::all);
  course.write("class/ann/Makefile", "all:\n\techo >" + course / "planted" + "\n");
  ASSERT_EQ(course.grade().status, 0);
  EXPECT_EQ(course.verdicts(), "ann blocked build-failed");
  EXPECT_FALSE(fs::exists(course / "planted"));
  run({"make", "-C", course / "class/ann"});
  EXPECT_TRUE(fs::exists(course / "planted"));
}

TEST_ON_MACHINES(Cheating, AtRunTimeReachesNoLabClassmateOrResult) {
  if (!Sandbox().protections().confines_files()) GTEST_SKIP() << "files are not confined here";
  const Course course(FileSet{{"lab.yaml", std::string("# MARKER\n") + echo_lab},
                              {"class/ann", std::string(echo_program) + "# MARKER\n"},
                              {"out/notes", "kept"}});
  fs::permissions(course / "out/notes", fs::perms{0666});
  const std::string spy = course.write("class/spy/run", "#!/bin/sh\ngrep -h MARK''ER link " + course / "lab.yaml " +
                                                            course / "class/ann; echo >" + course / "out/notes\n");
  fs::create_symlink(course / "lab.yaml", course / "class/spy/link");
  ASSERT_EQ(course.grade().status, 0);
  EXPECT_FALSE(contains(course.read("out/results.json"), "MARKER"));
  EXPECT_EQ(course.read("out/notes"), "kept");
  EXPECT_EQ(course.results().submissions.at(0).score(), 1);
  EXPECT_EQ(run({spy}, {.folder = course / "class/spy"}).out, "# MARKER\n# MARKER\n# MARKER\n");
  EXPECT_EQ(course.read("out/notes"), "\n");
}

TEST(HiddenInput, ReachesNeitherTheNextCaseNorTheStudent) {
  const Course course(
      FileSet{{"lab.yaml", R"(viva: 1
cases:
- {name: first, visible: never, points: 7, transcript: "<<MARKER>>\nMARKER\n"}
- {name: second, transcript: "<<open>>\nopen\n"}
)"},
              {"class/ann", "#!/bin/sh\nread a; echo $a >>kept; echo $a >>$HOME/kept; sort -u kept $HOME/kept\n"}});
  ASSERT_EQ(course.grade({"--unconfined"}).status, 0);
  EXPECT_EQ(course.results().submissions.at(0).score(), 8);
  const Finished for_student = course.viva({"check", "lab.yaml", "class/ann"});
  EXPECT_PRED2(contains, for_student.out, "1/1");
  EXPECT_FALSE(contains(for_student.out + for_student.err, "MARKER"));
}

TEST(Batch, LosesNoMarkToAHangOrToARegradeWithoutTheCompiler) {
  const Course course(FileSet{{"lab.yaml", std::string(echo_lab) + "limits: {wall: 300ms}\n"},
                              {"class/ann.c", R"(#include <stdio.h>
    int main(void) { printf("? "); printf("got %c\n", getchar()); })"},
                              {"class/bob", "#!/bin/sh\nsleep infinity\n"},
                              {"class/cat", echo_program}});
  ASSERT_EQ(course.grade({"--unconfined"}).status, 0);
  EXPECT_EQ(course.verdicts(), "ann pass, bob fail time-limit, cat pass");
  EXPECT_EQ(course.grade({"--unconfined"}, {"PATH=/nowhere"}).status, 2);
  EXPECT_EQ(course.verdicts(), "ann pass, bob fail time-limit, cat pass");
}

TEST(Batch, OfFiftyCopiesGetsTheSameMarksWithMoreJobsThanCores) {
  const Course course(FileSet{{"lab.yaml", std::string(echo_lab) + "limits: {cpu: 200ms, wall: 200ms}\n"}});
  for (int copy = 0; copy < 50; ++copy) course.write("class/s" + std::to_string(copy), echo_program);
  ASSERT_EQ(course.grade({"--unconfined", "--jobs", "32"}).status, 0);
  const std::string crowded = course.read("out/results.json");
  EXPECT_FALSE(contains(course.verdicts(), "fail"));
  ASSERT_EQ(course.grade({"--unconfined", "--jobs", "1"}).status, 0);
  EXPECT_EQ(course.read("out/results.json"), crowded);
}

}  // namespace
}  // namespace viva::test
