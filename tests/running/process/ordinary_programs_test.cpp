#include <gtest/gtest.h>

#include "support/checking.hpp"
#include "support/children.hpp"
#include "support/on_machines.hpp"

namespace viva::test {
namespace {

constexpr const char* fine = "fine\n[exit 0]";
constexpr const char* greeting = "cases: [{name: greets, transcript: \"Name: <<Ann>>\\nHello Ann\\n\"}]\n";

/// The outcome, and why if it is no pass.
std::string outcome(const SubmissionResult& result) {
  const Verdict& verdict = result.cases.at(0).verdict;
  std::string text = brief(verdict);
  if (verdict.outcome == Outcome::pass) return text;
  for (const Turn& turn : verdict.transcript.turns) text += "\n" + turn.reply;
  return text + "\n" + verdict.message + verdict.details;
}

USE_MACHINES(OrdinaryProgram, all_machines());

TEST_ON_MACHINES(OrdinaryProgram, CallsSystem) {
  Sandbox sandbox;
  EXPECT_PRED1([](const std::string& text) { return text.starts_with("\x1B[H") && text.ends_with(fine); },
               talk(sandbox, child("ordinary", {"system", "clear", "0"})));
  EXPECT_PRED1([](const std::string& text) { return text.ends_with(std::string("not found\n") + fine); },
               talk(sandbox, child("ordinary", {"system", "pause", "127"})));
  EXPECT_EQ(talk(sandbox, child("ordinary", {"system", "read key </dev/tty", "0"}), {""}), std::string("<>") + fine);
}

TEST_ON_MACHINES(OrdinaryProgram, UsesItsTerminalFilesAndSignals) {
  Sandbox sandbox;
  EXPECT_EQ(talk(sandbox, child("ordinary", {"isatty"})), fine);
  EXPECT_EQ(talk(sandbox, child("ordinary", {"file", "scores.txt"})), fine);
  EXPECT_EQ(talk(sandbox, child("ordinary", {"raise"})), fine);
  EXPECT_EQ(talk(sandbox, child("ordinary", {"abort"})), "[signal 6]");
  EXPECT_EQ(talk(sandbox, shell_command("f=$(mktemp) && echo fine >$f && cat $f >/dev/stderr")), fine);
  EXPECT_EQ(talk(sandbox, shell_command("echo $PWD")), "/tmp/submission\n[exit 0]");
}

TEST_ON_MACHINES(OrdinaryProgram, OpensRedirectedStreamsByName) {
  Launch launch = shell_command("wc -c </dev/stdin >/dev/stdout; echo noise >/dev/stderr");
  launch.interactive = false;
  launch.input = std::string(20 * kilobyte, 'x');
  // The input is not the program's own writing.
  launch.limits.files = kilobyte;
  const Progress progress = Sandbox().start(launch);
  EXPECT_EQ(progress.output + "|" + progress.errors + ending_of(progress), "20480\n|noise\nexit 0");
}

TEST_ON_MACHINES(OrdinaryProgram, MakesTemporaryFilesAndExecutables) {
  Sandbox sandbox;
  // Imitating an older Landlock takes the one seccomp listener that a process may have, as WSL2 can.
  const bool listener_is_taken = machine.landlock > 0 && machine.landlock < Machine::newest;
  if (sandbox.protections().namespaces) {
    EXPECT_EQ(talk(sandbox, child("ordinary", {"file", "/tmp/scores.txt"})), fine);
  } else if (listener_is_taken) {
    GTEST_SKIP() << "these need namespaces or a listener";
  }
  EXPECT_EQ(talk(sandbox, child("ordinary", {"tmpfile"})), fine);
  EXPECT_EQ(talk(sandbox, shell_command("echo 'echo fine' >script; chmod +x script; ./script")), fine);
  EXPECT_EQ(talk(sandbox, shell_command("echo 'int main() { return 7; }' >a.c; gcc a.c && ./a.out")), "[exit 7]");
}

/// Runtimes are slow to start, so they meet only the loosest and the tightest enclosure.
USE_MACHINES(Runtime, (std::vector<Machine>{{"AsItIs"}, {"OnlyLandlock1", Machine::User::ordinary, false, 1}}));

TEST_ON_MACHINES(Runtime, OfPythonReadsASupportFileWithThreadsAndTemporaryFiles) {
  EXPECT_EQ(outcome(check(std::string("support: [words.txt]\n") + greeting, python(R"(
import tempfile, threading
with tempfile.TemporaryFile('w+') as kept:
    thread = threading.Thread(target=lambda: kept.write(open('words.txt').read()))
    thread.start(); thread.join(); kept.seek(0)
    print(kept.read(), input('Name: '))
)"),
                          {{"words.txt", "Hello"}})),
            "pass");
}

TEST_ON_MACHINES(Runtime, OfJavaRunsUnderTheDefaultLimits) {
  EXPECT_EQ(
      outcome(check(greeting, {{"A.java", R"(public class A { public static void main(String[] a) throws Exception {
    java.io.File.createTempFile("kept", null);
    for (int i = 0; i < 400; ++i) java.util.Arrays.fill(new byte[1 << 20], (byte) 1);
    System.out.print("Name: ");
    System.out.println("Hello " + new java.util.Scanner(System.in).nextLine()); } })"}})),
      "pass");
}

TEST_ON_MACHINES(Runtime, OfNodeRunsUnderTheDefaultLimits) {
  EXPECT_EQ(outcome(check(greeting, {{"a.js", R"(require('child_process').execSync('true');
    const lines = require('readline').createInterface({input: process.stdin, output: process.stdout});
    lines.question('Name: ', name => { console.log('Hello ' + name); lines.close(); });)"}})),
            "pass");
}

TEST_ON_MACHINES(Runtime, OfAddressSanitizerRunsUnderTheDefaultLimitsAndReportsFaults) {
  const auto result = check(R"(flags: {c: -fsanitize=address}
cases:
- {name: fits, transcript: "<<Ann>>\nAnn\n"}
- {name: overflows, transcript: "<<Annabel>>\nAnnabel\n"}
)",
                            {{"a.c", R"(#include <stdio.h>
    int main(void) { char name[4]; scanf("%s", name); puts(name); })"}});
  EXPECT_EQ(outcome(result), "pass");
  EXPECT_EQ(brief(result.cases.at(1).verdict), "fail crashed");
}

}  // namespace
}  // namespace viva::test
