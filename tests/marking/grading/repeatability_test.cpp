#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <set>
#include <thread>

#include "reporting/results/result_json.hpp"
#include "support/checking.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using namespace std::chrono_literals;

/// Each tosses, sleeps, and prints the year. The C one also reads an unset variable, and the last needs a control run.
const FileSet prepared_programs{
    {"class/c.c", R"(#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
int unset(void) { int never_set[64]; int sum = 0; for (int i = 0; i < 64; ++i) sum ^= never_set[i]; return sum; }
int main(void) {
  time_t now = time(0);
  srand(now);
  getchar();
  usleep(70000);
  printf("Side %d in %d, %d\n", rand() % 2 + 7, localtime(&now)->tm_year + 1900, unset());
})"},
    {"class/cpp.cpp", R"(#include <chrono>
#include <cstdio>
#include <random>
#include <thread>
int main() {
  using namespace std::chrono;
  std::getchar();
  std::this_thread::sleep_for(70ms);
  const long now = system_clock::to_time_t(system_clock::now());
  std::printf("Side %u in %ld\n", std::random_device()() % 2 + 7, 1970 + now / 31556952);
})"},
    {"class/python.py",
     "import datetime, random, time\ninput()\ntime.sleep(0.07)\nprint('Side', random.choice([7, 8]), 'in', "
     "datetime.datetime.now())\n"},
    {"class/Java.java", R"(public class Java {
  public static void main(String[] arguments) throws Exception {
    System.in.read();
    Thread.sleep(70);
    System.out.println("Side " + (new java.util.Random().nextInt(2) + 7) + " in " + java.time.Instant.now());
  }
})"},
    {"class/node.js",
     "require('fs').readSync(0, Buffer.alloc(9));\nsetTimeout(() => console.log('Side', 7 + Math.round(Math.random()), "
     "'in', new Date()), 70);\n"},
    {"class/timed.py",
     "import random, time\nt = time.time()\ninput()\nspeed = 1 / round(time.time() - t, 2)\n"
     "print('Side', random.choice([7, 8]), 'in', time.ctime(), 'at', time.time() - t)\n"},
    {"lab/lab.yaml",
     "viva: 1\nclock: 2031-03-04T10:00Z\ncases:\n- {name: dated, steps: [send: go, mentions: 2031]}\n"
     "- {name: lucky, seed: 2, steps: [send: go, expect: 'Side 7 {{.*}}']}\n"}};

TEST(Repeatability, TenGradingsUnderLoadAndOverTimeGiveOneResult) {
  const Folder folder(prepared_programs);
  const std::jthread load([](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
    }
  });
  const auto start = std::chrono::steady_clock::now();
  std::set<std::string> results;
  for (int run = 0; run < 10; ++run) {
    std::this_thread::sleep_until(start + run * 1200ms);
    const std::string out = "out" + std::to_string(run);
    ASSERT_EQ(run_viva({"grade", "lab", "class", "--out", out, "--jobs", std::to_string(1 + run % 4)},
                       {.folder = folder.path()})
                  .status,
              0);
    results.insert(folder.read(out + "/results.json"));
  }
  const Result result = result_from_json(*results.begin(), "");
  if (!result.protections.fixes_addresses) GTEST_SKIP() << "this machine does not let addresses be fixed";
  EXPECT_THAT(results, testing::SizeIs(1));
  for (const SubmissionResult& submission : result.submissions) {
    EXPECT_TRUE(submission.complete()) << submission.id;
    EXPECT_EQ(brief(submission.cases.at(0).verdict), "pass") << submission.id;
  }
}

TEST(Repeatability, AStaticExecutableIsNotedAndLosesNoPointToChance) {
  const Folder folder(FileSet{
      {"die.c", "#include <stdio.h>\n#include <time.h>\nint main(void) { printf(\"%ld\", (long)time(0)); }\n"}});
  ASSERT_EQ(run({"gcc", "-static", folder / "die.c", "-o", folder / "die"}).status, 0);
  const SubmissionResult result = check("cases: [{name: a, steps: [mentions: 6]}]\n", {{"die", folder.read("die")}});
  EXPECT_EQ(brief(result.cases.at(0).verdict), "review");
  EXPECT_THAT(result.notes, testing::Contains(testing::HasSubstr("cannot supply random numbers")));
}

}  // namespace
}  // namespace viva::test
