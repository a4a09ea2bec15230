// A transcript such as "? <x>got x" proves when the input was typed: too early, and the prompt follows it.

#include <gtest/gtest.h>

#include "base/system/cores.hpp"
#include "support/checking.hpp"
#include "support/children.hpp"
#include "support/on_machines.hpp"
#include "support/sticks_game.hpp"

namespace viva::test {
namespace {

constexpr const char* asked_once = "? <x>got x\n[exit 0]";
constexpr const char* asked_after_a_pause = "first ? <x>got x\n[exit 0]";

std::string answer(const std::vector<std::string>& mode, const std::vector<std::string>& inputs = {"x"}) {
  Sandbox sandbox;
  return talk(sandbox, child("asker", mode), inputs);
}

std::string greets(const FileSet& program) {
  return brief(check_case("match: exact\ntranscript: |\n  Name: <<Ann>>\n  Hello Ann", program));
}

std::string converses(const std::string& transcript, const std::string& node_program) {
  return brief(check_case("transcript: \"" + transcript + "\"", {{"a.js", node_program}}));
}

TEST(UnflushedPrompt, IsSeenInC) {
  EXPECT_EQ(greets({{"a.c", R"(#include <stdio.h>
    int main(void) { char name[9]; printf("Name: "); scanf("%8s", name); printf("Hello %s\n", name); })"}}),
            "pass");
}

TEST(UnflushedPrompt, IsSeenInCpp) {
  EXPECT_EQ(greets({{"a.cpp", R"(#include <iostream>
    int main() { std::string name; std::cout << "Name: "; std::cin >> name; std::cout << "Hello " << name << "\n"; })"}}),
            "pass");
}

TEST(UnflushedPrompt, IsSeenInPython) {
  EXPECT_EQ(greets(python("print('Name: ', end='')\nprint('Hello', input())\n")), "pass");
}

TEST(UnflushedPrompt, IsSeenInJavaAfterASleep) {
  EXPECT_EQ(greets({{"A.java", R"(public class A { public static void main(String[] a) throws Exception {
    System.out.print("Na"); Thread.sleep(100); System.out.print("me: ");
    System.out.println("Hello " + new java.util.Scanner(System.in).nextLine()); } })"}}),
            "pass");
}

TEST(UnflushedPrompt, ThatStaysInItsBufferComesAfterTheInputAsOnAScreen) {
  EXPECT_EQ(answer({"prompt-left-in-the-buffer"}), "<x>? got x\n[exit 0]");
}

TEST(Waiting, IsSeenAfterAPromptOnStderr) { EXPECT_EQ(answer({"on-stderr"}), asked_once); }
TEST(Waiting, IsSeenWithoutAPrompt) { EXPECT_EQ(answer({"without-a-prompt"}), "<x>got x\n[exit 0]"); }
TEST(Waiting, IsSeenInReadvOnACopyOfStdin) { EXPECT_EQ(answer({"with-readv"}), asked_once); }
TEST(Waiting, IsNotASleep) { EXPECT_EQ(answer({"after-sleeping", "700"}), asked_after_a_pause); }
TEST(Waiting, IsNotAComputation) { EXPECT_EQ(answer({"after-computing", "200"}), asked_after_a_pause); }
TEST(Waiting, IsSeenAfterTheMainThreadEnds) { EXPECT_EQ(answer({"after-the-main-thread-ends"}), asked_once); }
TEST(Waiting, IsSeenBesideAThreadThatTicksForEver) { EXPECT_EQ(answer({"beside-a-ticking-thread"}), asked_once); }

TEST(Waiting, LetsOtherThreadsFinishPrinting) {
  EXPECT_EQ(answer({"beside-a-busy-thread"}), "? late <x>got x\n[exit 0]");
  EXPECT_EQ(answer({"beside-a-sleeping-thread"}), "? late <x>got x\n[exit 0]");
}

TEST(Waiting, IsNotAReadFromAPipe) {
  Sandbox sandbox;
  EXPECT_EQ(talk(sandbox, shell_command("(sleep 0.1; printf 'first ? ') | cat; read a; echo got $a"), {"x"}),
            asked_after_a_pause);
}

TEST(Waiting, IsSeenAtOnceWhenTheInputsRunOut) {
  EXPECT_EQ(answer({"ignoring-end-of-input"}, {"1"}), "menu: <1>menu: [waiting]");
  // With an hour to spare, only seeing the wait can end this test in time.
  EXPECT_EQ(brief(check_case("limits: {wall: 60min}\nsteps: [send: 1]", shell("while :; do read a; done"))),
            "fail still-waiting");
}

USE_MACHINES(WaitingAnywhere, all_machines());

TEST_ON_MACHINES(WaitingAnywhere, IsSeenInThreadsChildrenAndWatchers) {
  Sandbox sandbox;
  const std::vector<std::vector<std::string>> modes{{"in-a-thread"},
                                                    {"in-a-grandchild"},
                                                    {"through-dev-tty"},
                                                    {"watching", "select", "-1"},
                                                    {"watching", "epoll", "-1"}};
  for (const auto& mode : modes) {
    EXPECT_EQ(talk(sandbox, child("asker", mode)), "? [waiting]") << mode.front();
    EXPECT_EQ(talk(sandbox, child("asker", mode), {"x"}), asked_once) << mode.front();
  }
}

using Watcher = testing::TestWithParam<std::string>;
INSTANTIATE_TEST_SUITE_P(Call, Watcher, testing::Values("select", "poll", "ppoll", "epoll"),
                         [](const auto& call) { return call.param; });

TEST_P(Watcher, AsksWithNoTimeoutALongOneOrAShortOne) {
  for (const char* timeout_ms : {"-1", "60000", "20"}) {
    EXPECT_EQ(answer({"watching", GetParam(), timeout_ms}), asked_once) << timeout_ms;
  }
}

TEST_P(Watcher, DoesNotAskByWatchingSomethingElse) {
  EXPECT_EQ(answer({"after-watching-a-pipe", GetParam()}), asked_after_a_pause);
}

TEST(Echo, IsNotOutput) {
  const Verdict verdict = check_case("transcript: |\n  <<42>>\n  42", shell("read a"));
  EXPECT_EQ(verdict.outcome, Outcome::fail);
  EXPECT_EQ(verdict.transcript.turns.at(1), (Turn{.kind = Turn::Kind::line, .input = "42", .step = 1}));
}

TEST(Echo, IsRemovedWhenTheProgramTurnsItOn) { EXPECT_EQ(answer({"with-echo-on"}), asked_once); }

TEST(Echo, DoesNotSwallowAnAnswerEqualToTheInputInPythonWithReadline) {
  EXPECT_EQ(brief(check_case(R"(transcript: "> <<42>>\n42\n> <<7>>\n7\n")",
                             python("import readline\nprint(input('> '))\nprint(input('> '))\n"))),
            "pass");
}

TEST(Echo, OfNodesReadlineIsRemovedOnceWhenTheAnswerEqualsTheInput) {
  const std::string long_line(200, 'w');
  EXPECT_EQ(converses(R"(> <<42>>\n42\n> <<>>\n\n> <<)" + long_line + R"(>>\n)" + long_line + R"(\n)", R"(
    const lines = require('readline/promises').createInterface({input: process.stdin, output: process.stdout});
    (async () => { for (let i = 0; i < 3; ++i) console.log(await lines.question('> ')); lines.close(); })();)"),
            "pass");
}

TEST(Echo, OfNodesReadlineIsNotAnAnswer) {
  EXPECT_EQ(converses(R"(> <<42>>\n42\n)", R"(
    const lines = require('readline').createInterface({input: process.stdin, output: process.stdout});
    lines.question('> ', () => lines.close());)"),
            "fail wrong-output");
}

TEST(Waiting, IsNotATimerOfNodeThatListensMeanwhile) {
  EXPECT_EQ(converses(R"(first\n> <<42>>\n84\n)", R"(
    const lines = require('readline').createInterface({input: process.stdin, output: process.stdout});
    console.log('first');
    setTimeout(() => lines.question('> ', text => { console.log(text * 2); lines.close(); }), 700);)"),
            "pass");
}

TEST(Echo, OfGnuReadlineLeavesNoBlankLine) {
  EXPECT_EQ(brief(check_case(R"(transcript: "> <<a>>\ngot a\n")",
                             {{"program", "#!/bin/bash\nread -e -p '> ' a; echo got $a\n"}})),
            "pass");
}

TEST(Waiting, IsNotTheSleepOrTheShutdownOfJavaWhileAThreadReadsAhead) {
  EXPECT_EQ(greets({{"A.java", R"(public class A { public static void main(String[] a) throws Exception {
    var lines = new java.util.concurrent.LinkedBlockingQueue<String>();
    var reader = new Thread(() -> new java.util.Scanner(System.in).forEachRemaining(lines::add));
    reader.setDaemon(true); reader.start();
    Thread.sleep(400); System.out.print("Name: "); System.out.println("Hello " + lines.take()); } })"}}),
            "pass");
}

TEST(Waiting, BesideTheHousekeepingOfJavaIsNoGuess) {
  const Verdict verdict = check_case("transcript: <<x>>", {{"A.java", R"(public class A {
    public static void main(String[] a) throws Exception { System.in.read(); } })"}});
  EXPECT_EQ(brief(verdict), "pass");
  EXPECT_FALSE(verdict.transcript.guessed);
}

TEST(Waiting, BesideABackgroundTimerCostsNoMarkForALaterPause) {
  EXPECT_EQ(converses(R"(> <<1>>\n> <<2>>\n)", R"(setInterval(() => {}, 50);
    const lines = require('readline').createInterface({input: process.stdin, output: process.stdout});
    lines.question('> ', () => setTimeout(() => lines.question('> ', () => process.exit()), 200));)"),
            "pass");
}

TEST(Waiting, BesideATimerIsNotMistakenForRunningOutOfTime) {
  Sandbox sandbox;
  Launch launch = child("asker");
  launch.command = {"/bin/sh", "-c", "sleep 0.15; ./asker beside-a-ticking-thread"};
  launch.limits.wall = std::chrono::milliseconds{400};
  EXPECT_EQ(talk(sandbox, launch), "? [quiet]");
}

TEST(Input, ReachesARawTerminalKeyByKey) { EXPECT_EQ(answer({"key-by-key"}, {"ab"}), "<ab>97 98 10 [exit 0]"); }

TEST(Input, EndsOnlyWhenTheCaseSaysSo) {
  EXPECT_EQ(answer({"for-line-lengths"}, {"abc", ""}), "<abc>3\n<>0\n[waiting]");
  EXPECT_EQ(answer({"for-line-lengths"}, {"abc", "^D"}), "<abc>3\n<^D>end\n[exit 0]");
}

TEST(Input, EndsForEachRuntime) {
  const std::string steps = "steps: [send: 1, send: 2, end-input, expect: '3']";
  EXPECT_EQ(brief(check_case(steps, python("import sys\nprint(sum(map(int, sys.stdin.read().split())))\n"))), "pass");
  EXPECT_EQ(brief(check_case(steps, {{"a.js", R"(let sum = 0;
    require('readline').createInterface({input: process.stdin, output: process.stdout})
      .on('line', text => sum += +text).on('close', () => console.log(sum));)"}})),
            "pass");
}

TEST(Input, ThatEndsStopsALoopThatIgnoresItByTheOutputLimit) {
  Sandbox sandbox;
  sandbox.start(child("asker", {"ignoring-end-of-input"}));
  EXPECT_EQ(ending_of(sandbox.end_input()), "over output");
}

TEST(Input, OfLongLinesArrivesWhole) {
  Sandbox sandbox;
  sandbox.start(child("asker", {"for-line-lengths"}));
  for (const std::size_t length : {3999U, 4000U, 4001U, 4095U, 4096U, 8000U, 100'000U}) {
    EXPECT_EQ(sandbox.type(std::string(length, 'x')).output, std::to_string(length) + "\n");
  }
}

TEST(Input, ThatIsNeverReadDoesNotBlockTheGrader) {
  Sandbox sandbox;
  for (const auto& [after_one_byte, ending] :
       {std::pair{"sleep 30", "over wall"}, {"exec <&-; sleep 30", "over wall"}, {"exit 3", "exit 3"}}) {
    Launch launch = shell_command(std::string("head -c1 >/dev/null; ") + after_one_byte);
    launch.limits.wall = std::chrono::milliseconds{100};
    ASSERT_EQ(ending_of(sandbox.start(launch)), "waiting");
    EXPECT_EQ(ending_of(sandbox.type(std::string(megabyte, 'x'))), ending);
  }
}

TEST(Output, JustBeforeExitIsNeverLost) {
  Sandbox sandbox;
  const Launch launch = child("glutton", {"output", "32001"});
  for (int run = 0; run < 100; ++run) ASSERT_EQ(sandbox.start(launch).output.size(), 32'001U);
}

TEST(Ending, ExitElevenIsNotASegmentationFault) {
  Sandbox sandbox;
  EXPECT_EQ(talk(sandbox, shell_command("exit 11")), "[exit 11]");
  EXPECT_EQ(talk(sandbox, child("glutton", {"null-pointer"})), "right\n[signal 11]");
  EXPECT_EQ(brief(check_case("transcript: right\nend: 11", shell("echo right; exit 11"))), "pass");
  EXPECT_EQ(brief(check_case("transcript: right\nend: 11", shell("echo right; kill -SEGV $$"))), "fail crashed");
}

TEST(Ending, AFileThatCannotBeExecutedIsAnErrorAndTheSandboxGoesOn) {
  Sandbox sandbox;
  EXPECT_THROW(sandbox.start({.command = {"./absent"}}), ExecError);
  Launch launch = shell_command("echo next");
  launch.limits.processes = 1;
  EXPECT_EQ(talk(sandbox, launch), "next\n[exit 0]");
}

TEST(BusyMachine, GivesOneTranscriptWithEightJobsToACore) {
  const auto transcripts = distinct_sticks_transcripts(300, std::min<std::size_t>(8 * usual_jobs(), 64));
  ASSERT_EQ(transcripts.size(), 1U);
  EXPECT_EQ(transcripts.front().turns.size(), sticks_game().size());
  EXPECT_TRUE(is_success(transcripts.front().ending));
  EXPECT_FALSE(transcripts.front().guessed);
}

}  // namespace
}  // namespace viva::test
