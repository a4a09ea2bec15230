#include <gtest/gtest.h>
#include <sched.h>

#include <future>

#include "base/text/strings.hpp"
#include "support/checking.hpp"
#include "support/children.hpp"
#include "support/handed_in.hpp"
#include "support/on_machines.hpp"

namespace viva::test {
namespace {

using namespace std::chrono_literals;

/// Runs the glutton, with arguments separated by spaces, under one set of limits.
class Trial {
 public:
  explicit Trial(const Limits& limits) : limits_(limits) {}

  std::string operator()(std::string_view arguments) {
    const auto words = split(arguments, ' ');
    Launch launch = child("glutton", {words.begin(), words.end()});
    launch.limits = limits_;
    return ending_of(sandbox_.start(launch));
  }

 private:
  Sandbox sandbox_;
  Limits limits_;
};

USE_MACHINES(Limit, main_machines());

TEST_ON_MACHINES(Limit, OnCpuTimeCountsTheWholeTree) {
  Trial trial({.cpu = 120ms});
  EXPECT_EQ(trial("cpu 50"), "exit 0");
  EXPECT_EQ(trial("cpu 5000"), "over cpu");
  EXPECT_EQ(trial("cpu-in-children 2 20"), "exit 0");
  EXPECT_EQ(trial("cpu-in-children 50 20"), "over cpu");
  EXPECT_EQ(trial("cpu-in-forgotten-children 30 60"), "over cpu");
}

TEST(ReplyLimit, CountsEachReplyByItselfAndNotTheStart) {
  Sandbox sandbox;
  Launch launch = child("glutton");
  launch.command = {"/bin/sh", "-c", "./glutton cpu 300; while read time; do ./glutton cpu $time; done"};
  launch.limits = {.reply = 200ms};
  EXPECT_EQ(talk(sandbox, launch, {"80", "80", "80", "80", "400"}), "<80><80><80><80><400>[over reply]");
}

TEST(ReplyLimit, FailsASpinnerAtItsLineAndLeavesRoomForARuntimeToLoad) {
  const std::string keys = "limits: {reply: 1ms}\ntranscript: \"? <<4>>\\n16\"";
  EXPECT_EQ(brief(check_case(keys, {{"A.java", squares_in_java("A")}})), "pass");
  const Verdict spun = check_case(replace_all(keys, "1ms", "100ms"), python("input('? ')\nwhile True: pass\n"));
  EXPECT_EQ(brief(spun), "fail time-limit");
  EXPECT_THAT(spun.message, testing::HasSubstr("100 ms"));
  EXPECT_THAT(spun.message, testing::HasSubstr("program.py:2"));
}

TEST_ON_MACHINES(Limit, OnWallTimeTellsASleeperFromASpinner) {
  Trial trial({.wall = 120ms});
  EXPECT_EQ(trial("sleep 40"), "exit 0");
  EXPECT_EQ(trial("sleep 30000"), "over wall");
  EXPECT_EQ(trial("cpu 5000"), "over cpu");
}

TEST_ON_MACHINES(Limit, OnMemoryCountsWhatTheWholeTreeTouches) {
  Trial trial({.memory = 64 * megabyte});
  EXPECT_EQ(trial("memory 58 ask"), "waiting");
  EXPECT_EQ(trial("memory 65 ask"), "over memory");
  EXPECT_EQ(trial("memory 256"), "over memory");
  EXPECT_EQ(trial("untouched-memory 1024"), "exit 0");
  EXPECT_EQ(trial("memory-in-children 2 24 ask"), "waiting");
  EXPECT_EQ(trial("memory-in-children 3 24 ask"), "over memory");
  EXPECT_EQ(trial("memory-shared-with-children 4 24 ask"), "waiting");
  EXPECT_EQ(trial("null-pointer"), "signal 11");
}

TEST_ON_MACHINES(Limit, OnOutputIsExact) {
  Trial trial({.output = 10'000});
  EXPECT_EQ(trial("output 10000"), "exit 0");
  EXPECT_EQ(trial("output 10001"), "over output");
  EXPECT_EQ(trial("output 10001 ask"), "over output");
}

TEST_ON_MACHINES(Limit, OnFilesCountsThemAllEvenDeletedOnes) {
  Trial trial({.files = 10'000});
  EXPECT_EQ(trial("files 1 10000"), "exit 0");
  EXPECT_EQ(trial("files 1 10001"), "over files");
  EXPECT_EQ(trial("files 1 9000000"), "over files");
  EXPECT_EQ(trial("files 2 5000 ask"), "waiting");
  EXPECT_EQ(trial("files 2 5001 ask"), "over files");
  EXPECT_EQ(trial("deleted-files 2 5000 ask"), "waiting");
  EXPECT_EQ(trial("deleted-files 2 5001 ask"), "over files");
}

TEST_ON_MACHINES(Limit, OnProcessesAndThreadsIsExact) {
  Trial trial({.processes = 4});
  EXPECT_EQ(trial("processes 4 ask"), "waiting");
  EXPECT_EQ(trial("processes 5 ask"), "over processes");
  EXPECT_EQ(trial("processes 300"), "over processes");
  EXPECT_EQ(trial("threads 260 ask"), "waiting");
  EXPECT_EQ(trial("threads 261 ask"), "over threads");
}

TEST_ON_MACHINES(Limit, OnProcessesIgnoresTheUsersOtherProcesses) {
  Trial crowd({.processes = 64});
  ASSERT_EQ(crowd("processes 50 ask"), "waiting");
  std::vector<std::future<std::string>> jobs(8);
  for (auto& job : jobs)
    job = std::async(std::launch::async, [] { return Trial({.processes = 16})("processes 16 ask"); });
  for (auto& job : jobs) EXPECT_EQ(job.get(), "waiting");
}

TEST(Limits, OnTheNumberOfFiles) {
  Trial trial({});
  EXPECT_EQ(trial("files 4095 0"), "exit 0");
  EXPECT_EQ(trial("files 4097 0"), "over files");
}

TEST(Limits, OnMemorySeeAPeakThatIsGoneByTheEnd) {
  Trial trial({.memory = 128 * megabyte});
  EXPECT_EQ(trial("memory-for-a-moment 120"), "exit 0");
  EXPECT_EQ(trial("memory-for-a-moment 129"), "over memory");
}

TEST(Limits, DoNotChargeAProgramForTheFilesItWasGiven) {
  Sandbox sandbox;
  Launch launch = shell_command("wc -c <data");
  launch.files = std::make_shared<const FileSet>(FileSet{{"data", std::string(20 * megabyte, 'x')}});
  launch.limits = {.memory = 16 * megabyte, .files = kilobyte};
  EXPECT_EQ(talk(sandbox, launch), "20971520\n[exit 0]");
}

TEST(Limits, OnWallTimeStartAfreshWithEachReply) {
  Sandbox sandbox;
  Launch launch = shell_command("while read a; do sleep 0.1; done");
  launch.limits.wall = 300ms;
  EXPECT_EQ(talk(sandbox, launch, {"1", "2", "3", "4", "5"}), "<1><2><3><4><5>[waiting]");
}

TEST(Limits, HoldOnlyABoundedPartOfEndlessOutput) {
  Sandbox sandbox;
  const Progress progress = sandbox.start(shell_command("yes ''"));
  EXPECT_EQ(ending_of(progress), "over output");
  EXPECT_LT(progress.output.size(), Limits{}.output + 64 * kilobyte);
}

TEST(BusyMachine, DoesNotChargeForWaitingForACore) {
  // Twelve programs share one core, so each takes several times its wall limit by the clock.
  on({}, [] {
    cpu_set_t one_core;
    CPU_ZERO(&one_core);
    CPU_SET(static_cast<unsigned>(::sched_getcpu()), &one_core);
    ASSERT_EQ(::sched_setaffinity(0, sizeof one_core, &one_core), 0);
    std::vector<std::future<std::string>> jobs(12);
    for (auto& job : jobs) {
      job = std::async(std::launch::async, [] { return Trial({.cpu = 150ms, .wall = 150ms})("cpu 70"); });
    }
    for (auto& job : jobs) EXPECT_EQ(job.get(), "exit 0");
  });
}

TEST(Limits, EachHaveTheirOwnReasonAndSentence) {
  const auto result = check(R"(limits: {cpu: 100ms, wall: 200ms, memory: 16MB, output: 1KB, files: 1KB, processes: 2}
cases:
- {name: a, args: [spin], steps: [send: x]}
- {name: b, args: [idle], steps: [send: x]}
- {name: c, args: [memory, 256], steps: [send: x], limits: {cpu: 2s, wall: 6s}}
- {name: d, args: [output, 2000], steps: [send: x]}
- {name: e, args: [files, 1, 2000], steps: [send: x]}
- {name: f, args: [processes, 3, ask], steps: [send: x]}
- {name: g, args: [null-pointer], steps: [send: x]}
)",
                            *child("glutton").files);
  const std::vector<std::pair<std::string, std::string>> expected{
      {"time-limit", "kept computing"},  {"time-limit", "stood still"}, {"memory-limit", "out of memory"},
      {"output-limit", "kept printing"}, {"file-limit", "to files"},    {"process-limit", "more than 2 processes"},
      {"crashed", "segmentation fault"}};
  ASSERT_EQ(result.cases.size(), expected.size());
  for (std::size_t index = 0; index < expected.size(); ++index) {
    const Verdict& verdict = result.cases[index].verdict;
    EXPECT_EQ(brief(verdict), "fail " + expected[index].first);
    EXPECT_PRED2(contains, verdict.message, expected[index].second);
  }
}

}  // namespace
}  // namespace viva::test
