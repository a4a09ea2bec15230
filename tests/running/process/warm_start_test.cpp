// Copies of a parked runtime, each beside a plain start of the same program.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "running/toolchain/builder.hpp"
#include "support/children.hpp"
#include "support/folder.hpp"
#include "support/on_machines.hpp"

namespace viva::test {
namespace {

using namespace std::chrono_literals;
using testing::EndsWith;

Launch launch_of(const FileSet& files, Sandbox& sandbox) {
  const Recipe recipe;
  Launch launch = std::get<Program>(Builder(recipe).build_files({files}, sandbox).built).launch;
  launch.limits = {};
  launch.circumstances = Circumstances{};
  return launch;
}

/// The second run parks the runtime, and the third shows that the second has left it as it was.
std::string warm_talk(Sandbox& sandbox, Launch launch, const std::vector<std::string>& inputs = {}) {
  launch.may_start_warm = true;
  talk(sandbox, launch, inputs);
  const std::string second = talk(sandbox, launch, inputs);
  EXPECT_EQ(talk(sandbox, launch, inputs), second);
  return second;
}

std::string same_both_ways(Sandbox& sandbox, const Launch& launch, const std::vector<std::string>& inputs = {}) {
  const std::string plain = talk(sandbox, launch, inputs);
  EXPECT_EQ(warm_talk(sandbox, launch, inputs), plain) << launch.command.back();
  return plain;
}

// The kernel sets bit 64 in the flags of a process that has forked and not called exec.
const FileSet python_tells_its_start{
    {"a.py", "print('copy' if int(open('/proc/self/stat').read().split()[8]) & 64 else 'fresh')"}};
const FileSet node_tells_its_start{{"a.js",
                                    "const stat = require('fs').readFileSync('/proc/self/stat', 'utf8');\n"
                                    "console.log(stat.split(' ')[8] & 64 ? 'copy' : 'fresh');"}};
const FileSet java_tells_its_start{{"A.java", R"(public class A { public static void main(String[] a) throws Exception {
  String stat = java.nio.file.Files.readString(java.nio.file.Path.of("/proc/self/stat"));
  System.out.println((Long.parseLong(stat.split(" ")[8]) & 64) != 0 ? "copy" : "fresh");
} })"}};

USE_MACHINES(WarmStarts, main_machines());

TEST_ON_MACHINES(WarmStarts, AreCopiesInEachRuntime) {
  Sandbox sandbox;
  for (const FileSet& files : {python_tells_its_start, node_tells_its_start, java_tells_its_start}) {
    const Launch launch = launch_of(files, sandbox);
    EXPECT_EQ(warm_talk(sandbox, launch), "copy\n[exit 0]") << files.begin()->first;
    EXPECT_EQ(talk(sandbox, launch), "fresh\n[exit 0]");
  }
}

TEST_ON_MACHINES(WarmStarts, AreConfinedAsPlainOnesAreAndLeaveNothingBehind) {
  const Folder outside(FileSet{{"secret", "x"}});
  Sandbox sandbox({.hidden = {outside.path()}});
  const Launch launch = launch_of({{"a.py", "secret = '" + outside / "secret" + R"('
import builtins, os, resource, signal, socket
def attempt(action):
    try:
        action()
        return 'allowed'
    except OSError as error:
        return error.errno
print(attempt(lambda: open(secret)), attempt(socket.socket), attempt(lambda: open('/dev/tty')))
print(os.listdir('.'), hasattr(builtins, 'left'), os.listdir('/proc/self/fd'), os.getuid())
print(os.getpid() == os.getsid(0) == os.tcgetpgrp(0), signal.pthread_sigmask(signal.SIG_BLOCK, []))
print(resource.getrlimit(resource.RLIMIT_FSIZE), [each for each in open('/proc/self/status') if 'Seccomp:' in each])
builtins.left = open('left.txt', 'w')
)"}},
                                  sandbox);
  EXPECT_THAT(same_both_ways(sandbox, launch), EndsWith("[exit 0]"));
}

class WarmRuntime : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Of, WarmRuntime, testing::Values("python.py", "Java.java", "node.js"),
                         [](const auto& each) { return fs::path(each.param).stem().string(); });

TEST_P(WarmRuntime, HasTheChanceClocksAndThreadsOfAFreshOne) {
  Sandbox sandbox;
  const Launch launch =
      launch_of({{GetParam(), contents_of(project_path("tests/running/process/supplied/" + GetParam()))}}, sandbox);
  for (const char* mode : {"chance", "clocks", "sleeps", "threads", "ticker"}) {
    Launch in_that_mode = launch;
    in_that_mode.command.emplace_back(mode);
    EXPECT_THAT(same_both_ways(sandbox, in_that_mode, {"Ann"}), EndsWith("[exit 0]"));
  }
}

TEST(WarmStart, SharesTheSetUpOfJavasScannerAndKeepsTheHashCodes) {
  Sandbox sandbox;
  const Launch launch = launch_of({{"A.java", R"(public class A { public static void main(String[] a) {
  int before = new Object().hashCode();
  System.out.println(new java.util.Scanner(System.in).nextInt() + " " + before + " " + new Object().hashCode());
} })"}},
                                  sandbox);
  EXPECT_THAT(same_both_ways(sandbox, launch, {"7"}), testing::StartsWith("<7>7 "));
  Launch listing = launch;
  listing.command.insert(listing.command.begin() + 1, "-verbose:class");
  const std::string loaded = talk(sandbox, listing);
  EXPECT_LT(loaded.find(" java.util.Scanner "), loaded.find(" A "));
}

TEST(WarmStart, RunsTheFilesAndInputOfEachLaunch) {
  Sandbox sandbox;
  for (const std::string word : {"one", "two"}) {
    const std::string in_python = "print('" + word + "', input())";
    const std::string in_node = "import fs from 'fs'; console.log('" + word + "', String(fs.readFileSync(0)).trim());";
    for (const FileSet& files : {FileSet{{"a.py", in_python}}, FileSet{{"a.mjs", in_node}}}) {
      Launch launch = launch_of(files, sandbox);
      launch.interactive = false;
      launch.input = word + "\n";
      EXPECT_EQ(same_both_ways(sandbox, launch), fmt::format("{0} {0}\n[exit 0]", word));
    }
  }
}

TEST(WarmStart, EndsAndPassesLimitsAsAPlainOneDoes) {
  Sandbox sandbox;
  const auto ending = [&](const std::string& source) {
    Launch launch = launch_of({{"a.py", source}}, sandbox);
    launch.limits = {.cpu = 300ms, .memory = 64 * megabyte};
    return same_both_ways(sandbox, launch, {"^D"});
  };
  EXPECT_THAT(ending("input()"), EndsWith("EOFError\n[exit 1]"));
  EXPECT_EQ(ending("import os; os.abort()"), "[signal 6]");
  EXPECT_EQ(ending("while True: pass"), "[over cpu]");
  EXPECT_EQ(ending("held = b'x' * 70_000_000; input()"), "[over memory]");
}

TEST(WarmStart, GivesWayToAPlainOneForAProgramThatNeverOpensItsFiles) {
  Sandbox sandbox;
  Launch launch = shell_command("echo started");
  launch.circumstances = Circumstances{};
  EXPECT_EQ(same_both_ways(sandbox, launch), "started\n[exit 0]");
}

}  // namespace
}  // namespace viva::test
