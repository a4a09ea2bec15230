#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

#include "base/system/descriptor.hpp"
#include "base/text/strings.hpp"
#include "reporting/results/result_json.hpp"
#include "support/archives.hpp"
#include "support/checking.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;

/// Its first line differs in every run, which shows in the results whether a case was run again.
std::string program(const std::string& answer) {
  return "#!/bin/sh\ncat /proc/sys/kernel/random/uuid; read n; echo " + answer + "\n";
}

/// Lasts until the `wall` limit. A loop of sleeps would not, since Viva skips them.
const std::string stand_still = "{ mkfifo pipe; exec tail pipe; }";

const std::string two_cases =
    "viva: 1\nmask: '^[0-9a-f-]{36}'\ncases:\n- {name: one, steps: [send: 1, expect: 2]}\n- {name: two, steps: [send: "
    "2, expect: 4]}\n";

class Regrade : public testing::Test {
 protected:
  Finished grade(const std::vector<std::string>& more = {}, const ChildSetup& setup = nullptr) const {
    std::vector<std::string> arguments{"grade", "lab", "class", "--out", "out"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return run_viva(arguments, {.folder = folder.path(), .setup = setup});
  }
  Finished grade_with_marks(const std::string& submissions) const {
    folder.write("marks.yaml", "viva-marks: 1\nsubmissions:\n" + submissions);
    return grade({"--marks", "marks.yaml"});
  }
  std::vector<SubmissionResult> results() const {
    return result_from_json(folder.read("out/results.json"), "").submissions;
  }
  /// For each case of each submission, when it ran.
  std::vector<std::string> stamps() const {
    std::vector<std::string> all;
    for (const auto& submission : results()) {
      for (const auto& each : submission.cases) all.push_back(each.verdict.transcript.turns.at(0).reply);
    }
    return all;
  }
  /// Grades again, and gives "r" for each case that ran and "-" for each that was kept.
  std::string rerun() const {
    const auto before = stamps();
    grade();
    std::string ran;
    for (const auto& stamp : stamps()) ran += std::ranges::count(before, stamp) > 0 ? "-" : "r";
    return ran;
  }

  const Folder folder{{{"lab/lab.yaml", two_cases}, {"class/a", program("$((2 * n))")}, {"class/b", program("2")}}};
};

TEST_F(Regrade, RedoesOnlyWhatChanged) {
  grade();
  EXPECT_EQ(rerun(), "----");
  folder.write("class/b", program("4"));
  EXPECT_EQ(rerun(), "--rr");
  folder.write("lab/lab.yaml", replace_all(two_cases, "name: one,", "name: one, points: 3, hint: h,") + "# remark\n");
  EXPECT_EQ(rerun(), "----");
  EXPECT_EQ(results().at(0).score(), 4);
  folder.write("lab/lab.yaml", replace_all(two_cases, "expect: 4", "expect: 5"));
  EXPECT_EQ(rerun(), "-r-r");
  folder.write("lab/lab.yaml", two_cases + "match: words\n");
  EXPECT_EQ(rerun(), "rrrr");
}

TEST_F(Regrade, FollowsTheReferenceAndTheToolchain) {
  folder.write("lab/solution", "#!/bin/sh\necho 1\n");
  folder.write("lab/lab.yaml", "viva: 1\nreference: solution\ncases: [{name: one, input: []}]\n");
  folder.write("class/a", "#!/bin/sh\necho 1\n");
  grade();
  folder.write("lab/solution", "#!/bin/sh\necho 2\n");
  EXPECT_THAT(grade().out, HasSubstr("Changed since the last run:\n    a: 1/1 → 0/1\n"));
  EXPECT_THAT(grade().out, HasSubstr("No mark has changed"));

  folder.write("lab/lab.yaml",
               "viva: 1\nrun: " + (folder / "tools/bin/tool") + "\ncases: [{name: one, transcript: v1}]\n");
  for (const std::string version : {"v1", "v2"}) {
    folder.write("tools/bin/tool", "#!/bin/sh\necho " + version + "\n");
    grade();
    EXPECT_EQ(results().at(0).score(), version == "v1" ? 1 : 0);
  }
}

TEST_F(Regrade, GoesOnAfterBeingKilled) {
  grade();
  const std::string whole = folder.read("out/results.json");
  folder.write("class/aa", program("0"));
  folder.write("class/z", "#!/bin/sh\n" + stand_still + "\n");
  const pid_t viva =
      spawn({viva_executable(), "grade", folder / "lab", folder / "class", "--out", folder / "out", "--jobs", "1"}, {},
            [] { return nullptr; });
  const auto stored = [&] {
    return std::ranges::count_if(fs::directory_iterator(folder / "out/.store"),
                                 [](const auto& file) { return file.path().extension() == ".json"; });
  };
  for (int tries = 0; tries < 6000 && stored() < 3; ++tries) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  ::kill(viva, SIGKILL);
  reap(viva);
  EXPECT_EQ(folder.read("out/results.json"), whole);
  fs::remove(folder / "class/z");
  EXPECT_THAT(grade().out, HasSubstr("3 submissions did not have to be run again"));
}

TEST_F(Regrade, ASupervisorThatDiesIsAnErrorAndTheRestGoesOn) {
  folder.write("lab/lab.yaml", two_cases + "limits: {wall: 10min}\n");
  folder.write("class/a", "#!/bin/sh\nread n; [ $n = 2 ] || " + stand_still + "; echo 4\n");
  const pid_t viva =
      spawn({viva_executable(), "grade", folder / "lab", folder / "class", "--out", folder / "out", "--jobs", "1"}, {},
            [] { return nullptr; });
  // Follows the line of first children down from Viva until it ends in the idler, and kills the idler's parent.
  constexpr const char* kill_its_warden =
      "while :; do p=$1; while c=$(cut -d ' ' -f 1 /proc/$p/task/$p/children) && [ -n \"$c\" ]; do parent=$p p=$c; "
      "done;"
      "[ \"$(cat /proc/$p/comm)\" = tail ] && kill -9 $parent && exit; done";
  EXPECT_EQ(run({"timeout", "60", "sh", "-c", kill_its_warden, "sh", std::to_string(viva)}).status, 0);
  EXPECT_EQ(WEXITSTATUS(reap(viva)), 2);
  EXPECT_EQ(brief(results().at(0).cases.at(0).verdict), "error");
  EXPECT_EQ(brief(results().at(0).cases.at(1).verdict), "pass");
}

TEST_F(Regrade, AsksForAnUploadOnlyOnceItHoldsAMark) {
  folder.write("roster.csv",
               "Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 101,Sample A,,2,\n");
  fs::remove_all(folder / "class");
  folder.write("class/Sample A_101_assignsubmission_file/a", program("2"));
  EXPECT_THAT(grade({"--roster", "roster.csv"}).out, HasSubstr("1. upload/grades.csv"));
  folder.write("lab/lab.yaml", two_cases + "manual: [{name: style, points: 1}]\n");
  EXPECT_THAT(grade({"--roster", "roster.csv"}).out,
              testing::AllOf(HasSubstr("holds 0 marks"), testing::Not(HasSubstr("1. upload/grades.csv"))));
}

TEST_F(Regrade, FiftyCompilesOnMoreJobsThanCoresGetOneMark) {
  for (int copy = 0; copy < 50; ++copy) {
    folder.write("class/copy" + std::to_string(copy) + ".c",
                 "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }");
  }
  EXPECT_THAT(grade({"--jobs", "16"}).out, HasSubstr("52 marked, 51 with full marks"));
}

TEST_F(Regrade, AFullDiskLeavesTheEarlierResultsWhole) {
  grade();
  const std::string whole = folder.read("out/results.json");
  folder.write("class/b", program("4"));
  const Finished failed = grade({}, []() -> const char* {
    const rlimit small{600, RLIM_INFINITY};
    return ::setrlimit(RLIMIT_FSIZE, &small) == 0 && std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR ? nullptr
                                                                                              : "cannot limit files";
  });
  EXPECT_EQ(failed.status, 2);
  EXPECT_THAT(failed.err, HasSubstr("cannot write"));
  EXPECT_EQ(folder.read("out/results.json"), whole);
  EXPECT_EQ(grade().status, 0);
}

TEST_F(Regrade, ASecondRunOnOneFolderIsTurnedAway) {
  grade();
  const Descriptor other_run(::open((folder / "out").c_str(), O_RDONLY | O_CLOEXEC));
  ::flock(other_run.get(), LOCK_EX);
  EXPECT_THAT(grade().err, HasSubstr("another viva"));
}

TEST_F(Regrade, RemovesItsOwnOutdatedPagesOnly) {
  grade();
  folder.write("out/feedback/notes.txt", "mine");
  fs::remove(folder / "class/b");
  EXPECT_THAT(grade().out, HasSubstr("Changed since the last run:\n    b: 1/2 → no longer in the class\n"));
  EXPECT_TRUE(fs::exists(folder / "out/feedback/a.html"));
  EXPECT_FALSE(fs::exists(folder / "out/feedback/b.html"));
  EXPECT_TRUE(fs::exists(folder / "out/feedback/notes.txt"));
}

TEST_F(Regrade, MarksDecideOverrideAndShare) {
  folder.write("class/c/essay.pdf", "");
  const std::string marks =
      "  a: {score: 1.25, comment: Late.}\n  b: {cases: {two: 0.5, one: fail}}\n  c: {same-as: b}\n  d: {same-as: a}\n";
  ASSERT_EQ(grade_with_marks(marks).status, 0);
  EXPECT_EQ(folder.read("out/grades.csv"),
            "id,score,max_score,status,one,two\r\na,1.25,2,complete,1,1\r\nb,0.5,2,complete,0,0.5\r\n"
            "c,0.5,2,complete,0,0.5\r\nd,1.25,2,complete,1,1\r\n");
  EXPECT_THAT(folder.read("out/feedback/a.html"), HasSubstr("Late."));
  EXPECT_EQ(folder.read("marks.yaml"), "viva-marks: 1\nsubmissions:\n" + marks);
  EXPECT_THAT(grade_with_marks("  b: {cases: {tow: pass}}\n").err,
              HasSubstr("marks.yaml:3: the lab has no case 'tow'. Did you mean 'two'?"));
  EXPECT_THAT(grade_with_marks("  a: {same-as: b}\n  b: {same-as: a}\n").err, HasSubstr("shares a mark too"));
  EXPECT_THAT(grade_with_marks("  a: {score: 15}\n").err, HasSubstr("'score' is worth at most 2."));
  EXPECT_THAT(grade().err, HasSubstr("a run without --marks would drop"));
  EXPECT_THAT(grade_with_marks("").out, HasSubstr("a: 1.25/2 → 2/2"));
}

TEST_F(Regrade, ADecisionOnASubmissionThatHasChangedIsFlagged) {
  grade();
  const std::string marks = "  b: {fingerprint: '" + results().at(1).fingerprint + "', cases: {two: pass}}\n";
  grade_with_marks(marks);
  EXPECT_TRUE(results().at(1).is_final());
  folder.write("class/b", program("2 "));
  EXPECT_THAT(grade_with_marks(marks).out, HasSubstr("Changed since you marked it"));
  EXPECT_FALSE(results().at(1).is_final());
}

TEST_F(Regrade, AHandWrittenDecisionIsFlaggedTooUntilItIsMadeAnew) {
  grade_with_marks("  b: {score: 1}\n");
  folder.write("class/b", program("4"));
  for (int run = 0; run < 2; ++run)
    EXPECT_THAT(grade_with_marks("  b: {score: 1}\n").out, HasSubstr("Changed since you marked it"));
  grade_with_marks("  b: {score: 1.5}\n");
  EXPECT_TRUE(results().at(1).is_final());
}

TEST_F(Regrade, AStudentWithoutWorkGetsAScoreUntilTheWorkComes) {
  folder.write("roster.csv", "id,grade\na,\nb,\nc,\n");
  const auto grade_with = [&](const std::string& marks) {
    folder.write("marks.yaml", "viva-marks: 1\nsubmissions:\n  " + marks + "\n");
    return grade({"--marks", "marks.yaml", "--roster", "roster.csv"});
  };
  EXPECT_THAT(grade_with("d: {score: 0}").err, HasSubstr("marks.yaml:3: the class has no submission 'd'"));
  EXPECT_THAT(grade_with("c: {comment: Ill.}").err, HasSubstr("marks.yaml:3: 'c' handed nothing in"));
  ASSERT_EQ(grade_with("c: {score: 0.5}").status, 0);
  EXPECT_THAT(folder.read("out/grades.csv"), HasSubstr("\nc,0.5,2,complete,0,0"));
  EXPECT_THAT(folder.read("out/upload/grades.csv"), HasSubstr("\nc,0.5\r"));
  folder.write("class/c", program("$((2 * n))"));
  EXPECT_THAT(grade_with("c: {score: 0.5}").out, HasSubstr("Changed since you marked it"));
  EXPECT_THAT(folder.read("out/upload/grades.csv"), HasSubstr("\nc,\r"));
}

TEST_F(Regrade, MarksFromBeforeACourseSystemWasKnownStillApply) {
  const std::string former = "41-9 - Sample A - Oct 4, 2030 915 AM";
  fs::remove_all(folder / "class");
  folder.write("class/" + former + "/work", program("2"));
  const std::string marks = "  '" + former + "': {score: 1.5}\n  partner: {same-as: '" + former + "'}\n";
  ASSERT_EQ(grade_with_marks(marks).status, 0);
  EXPECT_THAT(folder.read("out/grades.csv"), testing::AllOf(HasSubstr("\n41,1.5,"), HasSubstr("\npartner,1.5,")));
  EXPECT_THAT(grade_with_marks(marks + "  41: {score: 2}\n").err,
              HasSubstr("marks.yaml:5: this and marks.yaml:3 disagree"));
}

TEST_F(Regrade, MarksForAReceiptOrAnEarlierAttemptArePassedOverAloud) {
  fs::remove_all(folder / "class");
  folder.write("class/Lab_sa_attempt_2030-01-01-09-00-00_work", program("0"));
  folder.write("class/Lab_sa_attempt_2030-01-02-09-00-00_work", program("2"));
  folder.write("class/Lab_sa_attempt_2030-01-02-09-00-00.txt", "Name: Sample A (sa)\n");
  const Finished graded = grade_with_marks(
      "  Lab_sa_attempt_2030-01-01-09-00-00_work: {score: 0}\n  Lab_sa_attempt_2030-01-02-09-00-00: {score: 0}\n");
  EXPECT_THAT(graded.out, testing::AllOf(HasSubstr("so they do not count"), HasSubstr("(marks.yaml:4)")));
  EXPECT_EQ(results().at(0).score(), 1);
}

TEST_F(Regrade, APartnerHasTheCommentAndIsNotToldOfAMarkThatDiffers) {
  EXPECT_THAT(grade_with_marks("  a: {comment: Neat.}\n  b: {same-as: a, cases: {one: 0}, comment: See me.}\n").out,
              HasSubstr("but not the mark"));
  EXPECT_THAT(folder.read("out/feedback/b.html"),
              testing::AllOf(HasSubstr("Neat.\n\nSee me."), testing::Not(HasSubstr("shared with"))));
}

TEST_F(Regrade, OneMarkersFreshLookDoesNotVouchForAnothersMarks) {
  folder.write("first.yaml", "viva-marks: 1\nsubmissions: {b: {cases: {one: 0}}}\n");
  grade({"--marks", "first.yaml"});
  folder.write("class/b", program("4"));
  folder.write("second.yaml", "viva-marks: 1\nsubmissions: {b: {cases: {two: 0.5}}}\n");
  EXPECT_THAT(grade({"--marks", "second.yaml", "--marks", "first.yaml"}).out, HasSubstr("Changed since you marked it"));
  EXPECT_EQ(results().at(1).score(), 0.5);
}

TEST_F(Regrade, AKeptResultGivesTheSamePages) {
  grade();
  const std::string page = folder.read("out/feedback/b.html");
  grade();
  EXPECT_EQ(folder.read("out/feedback/b.html"), page);
}

TEST_F(Regrade, GoesFromMoodlesDownloadToItsUpload) {
  folder.write("submissions.zip",
               zip_of({{"Sample É_11_assignsubmission_file/work.zip", zip_of({{"run", program("$((2 * n))")}})},
                       {"Sample B_12_assignsubmission_file/work.zip", "damaged"}}));
  folder.write("sheet.csv",
               "Identifier,Full name,Grade,Maximum Grade\nParticipant 11,Sample É,,10\nParticipant 12,Sample "
               "B,,10\nParticipant 13,Sample C,,10\n");
  folder.write("marks.yaml", "viva-marks: 1\nsubmissions: {13: {same-as: 11}}\n");
  const Finished graded =
      run_viva({"grade", "lab", "submissions.zip", "--roster", "sheet.csv", "--marks", "marks.yaml", "--out", "out"},
               {.folder = folder.path()});
  ASSERT_EQ(graded.status, 0) << graded.err;
  EXPECT_THAT(graded.out,
              testing::ContainsRegex("in this order:\n    1. upload/grades.csv: .*\n    2. upload/feedback.zip: "));
  EXPECT_THAT(folder.read("out/upload/grades.csv"),
              HasSubstr("Sample É,10,10\r\nParticipant 12,Sample B,,10\r\nParticipant 13,Sample C,10,10\r\n"));
  EXPECT_EQ(names_in_zip(folder / "out/upload/feedback.zip"),
            "Sample É_11_assignsubmission_file_feedback.html\nParticipant_13_assignsubmission_file_feedback.html\n");
  EXPECT_THAT(grade({"--roster", "out/upload/grades.csv"}).err, HasSubstr("would write over"));
}

}  // namespace
}  // namespace viva::test
