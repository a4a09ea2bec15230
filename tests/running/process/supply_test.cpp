// Chance and time as programs find them. Those in supplied/ do what their argument names, mostly printing "name:
// value".

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "base/system/embedded.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "running/toolchain/builder.hpp"
#include "running/toolchain/probes.hpp"
#include "support/children.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"
#include "support/on_machines.hpp"

namespace viva::test {
namespace {

using Values = std::map<std::string, std::string>;

const Circumstances in_march{.clock = Circumstances::Clock::set,
                             .start = std::chrono::sys_days{std::chrono::year{2031} / 3 / 4} + std::chrono::hours{10}};

Launch supplied(Launch launch, const std::optional<Circumstances>& circumstances = Circumstances{}) {
  launch.circumstances = circumstances;
  return launch;
}

Launch built(const std::string& file, Sandbox& sandbox, const std::vector<std::string>& flags = {}) {
  Recipe recipe;
  recipe.flags["c"] = flags;
  const FileSet files{{file, contents_of(project_path("tests/running/process/supplied/" + file))}};
  Launch launch = std::get<Program>(Builder(recipe).build_files({files}, sandbox).built).launch;
  launch.limits = {};
  return launch;
}

Launch in_mode(Launch launch, const std::string& mode) {
  launch.command.push_back(mode);
  return launch;
}

/// One of the programs, built once for all that is asked of it.
class Sample {
 public:
  explicit Sample(const std::string& file, const std::vector<std::string>& flags = {})
      : launch_(built(file, sandbox_, flags)) {}

  std::string says(const std::string& mode, const std::vector<std::string>& inputs = {}) {
    return without_screen_codes(talk(sandbox_, supplied(in_mode(launch_, mode)), inputs));
  }

  Values values(const std::string& mode, const std::optional<Circumstances>& circumstances) {
    const Progress progress = sandbox_.start(supplied(in_mode(launch_, mode), circumstances));
    EXPECT_EQ(ending_of(progress), "exit 0") << progress;
    Values values;
    for (const std::string_view line : split(trim(progress.output), '\n')) {
      const std::size_t colon = line.find(": ");
      values[std::string(line.substr(0, colon))] = line.substr(colon + 2);
    }
    return values;
  }

  /// "own" comes from a seed of the program's, and "coin" has only two values.
  void expect_decided_by_the_seed(const std::string& mode, Circumstances circumstances = {}) {
    const Values first = values(mode, circumstances);
    EXPECT_GE(first.size(), 3U);
    EXPECT_EQ(values(mode, circumstances), first);
    circumstances.seed = 2;
    for (const auto& [name, value] : values(mode, circumstances)) {
      if (name == "coin") continue;
      EXPECT_EQ(value == first.at(name), name == "own") << name << ": " << value;
    }
  }

 private:
  Sandbox sandbox_;
  Launch launch_;
};

void expect_chance_to_follow_the_seed(Sample& sample) {
  sample.expect_decided_by_the_seed("chance");
  EXPECT_EQ(sample.values("chance", Circumstances{})["own"], sample.values("chance", std::nullopt)["own"]);
  std::set<std::string> coins;
  for (std::uint32_t seed = 1; seed <= 8 && coins.size() < 2; ++seed)
    coins.insert(sample.values("chance", Circumstances{.seed = seed}).at("coin"));
  EXPECT_EQ(coins.size(), 2U);
}

void expect_clocks_to_follow_the_seed_or_start_as_set(Sample& sample) {
  sample.expect_decided_by_the_seed("clocks");
  EXPECT_EQ(sample.values("clocks", Circumstances{}).at("date"), "2026-12-25T10:37:17");
  EXPECT_EQ(sample.values("clocks", in_march).at("date"), "2031-03-04T10:00:00");
}

/// All but the endless one last far beyond the limits.
void expect_sleeps_and_busy_waits_to_end(Sample& sample) {
  EXPECT_EQ(sample.says("sleeps"), "slept 500\n[exit 0]");
  EXPECT_EQ(sample.says("spins"), "done\n[exit 0]");
  const std::string endless = sample.says("endless");
  EXPECT_THAT(endless, testing::EndsWith("[over wall]"));
  EXPECT_TRUE(sample.says("endless") == endless);
}

class EachLanguage : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(In, EachLanguage, testing::Values("c.c", "cpp.cpp", "python.py", "Java.java", "node.js"),
                         [](const auto& each) { return fs::path(each.param).stem().string(); });

// One test, since a build costs more than all of its runs.
TEST_P(EachLanguage, GetsItsChanceAndTimeFromViva) {
  Sample sample(GetParam());
  expect_chance_to_follow_the_seed(sample);
  expect_clocks_to_follow_the_seed_or_start_as_set(sample);
  expect_sleeps_and_busy_waits_to_end(sample);
  // C's threads are those of C++.
  if (GetParam() == "c.c") return;
  EXPECT_EQ(sample.says("threads"), "timed out\nfirst\nsecond\n[exit 0]");
  EXPECT_EQ(replace_all(sample.says("ticker", {"Ann"}), "\r", ""), "Name: <Ann>Hello Ann\n[exit 0]");
}

TEST(SuppliedTime, NodeGetsNoInputWhileItOnlyPausesWithReadlineOpen) {
  EXPECT_EQ(Sample("node.js").says("asks", {"1", "2"}), "A? <1>got 1\nB? <2>got 2\n[exit 0]");
}

TEST(SuppliedTime, AlarmsRingAndASleeperWakesBesideAThreadThatSpins) {
  Sample sample("c.c");
  EXPECT_EQ(sample.says("alarms"), "interrupted\n[exit 0]");
  EXPECT_EQ(sample.says("others"), "timed out\n[exit 0]");
}

TEST(SuppliedTime, ASleeperBesideAReaderRunsOnForAsLongAsItPrints) {
  Sandbox sandbox;
  const Launch launch = shell_command("(for n in 1 2 3; do sleep 0.4; echo $n; done; sleep 1; echo late) & read a");
  EXPECT_EQ(talk(sandbox, supplied(launch), {"x"}), "1\n2\n3\n<x>[exit 0]");
}

TEST(SuppliedTime, PassesAlsoWhileInputLiesUnreadOrNoneIsGiven) {
  Sandbox sandbox;
  Launch launch = supplied(shell_command("dd bs=1 count=1 status=none; sleep 100; echo"));
  EXPECT_EQ(talk(sandbox, launch, {"ab"}), "<ab>a\n[exit 0]");
  launch.interactive = false;
  EXPECT_EQ(talk(sandbox, launch), "\n[exit 0]");
}

TEST(SuppliedTime, TheRealClockShowsTodayAndStillSkipsSleeps) {
  Sandbox sandbox;
  const std::time_t before = std::time(nullptr);
  const Launch launch =
      supplied(shell_command("sleep 1000; date +%s"), Circumstances{.clock = Circumstances::Clock::real});
  const std::time_t started = std::stol(sandbox.start(launch).output) - 1000;
  EXPECT_THAT(started, testing::AllOf(testing::Ge(before), testing::Le(std::time(nullptr) + 1)));
}

TEST(SuppliedTime, AProgramThatSpoilsItsClockDoesNotHarmTheWarden) {
  Sandbox sandbox;
  const Launch launch = supplied(shell_command(": > $VIVA_STATE; read a; echo $a"));
  EXPECT_EQ(talk(sandbox, launch, {"x"}), "<x>x\n[exit 0]");
  EXPECT_EQ(talk(sandbox, supplied(shell_command("date +%F"))), "2026-12-25\n[exit 0]");
}

TEST(SuppliedChance, RandSeededByTheTimeFollowsTheSeedUnderEveryClock) {
  Sample sample("c.c");
  const Circumstances real{.clock = Circumstances::Clock::real};
  sample.expect_decided_by_the_seed("chance", in_march);
  EXPECT_EQ(sample.values("chance", real), sample.values("chance", in_march));
}

TEST(SuppliedChance, ReachesAProgramUnderAddressSanitizer) {
  Sample sample("c.c", {"-fsanitize=address"});
  sample.expect_decided_by_the_seed("chance");
  EXPECT_EQ(sample.says("sleeps"), "slept 500\n[exit 0]");
}

TEST(SuppliedChance, IsSaidToMissAStaticExecutable) {
  Sandbox sandbox;
  const Launch dynamic = built("c.c", sandbox);
  const Launch linked_in = built("c.c", sandbox, {"-static"});
  EXPECT_FALSE(escapes_supplied_chance(*dynamic.files, dynamic.command));
  EXPECT_TRUE(escapes_supplied_chance(*linked_in.files, linked_in.command));
  EXPECT_TRUE(escapes_supplied_chance(*linked_in.files, {"/bin/sh", "-c", "echo 1|" + linked_in.command[0] + " x"}));
  EXPECT_FALSE(escapes_supplied_chance(*linked_in.files, {"/bin/cat", "c.c"}));
  EXPECT_TRUE(escapes_supplied_chance({{"cut", "\177ELF\2"}}, {"./cut"}));
  EXPECT_THAT(talk(sandbox, supplied(in_mode(linked_in, "chance"))), testing::EndsWith("[exit 0]"));
}

TEST(Preload, NeedsNoParticularVersionOfTheCLibrary) {
  const Folder folder(FileSet{{"library", embedded("preload/supply.so")}});
  const std::string needs = run({"readelf", "--dynamic", "--version-info", folder / "library"}).out;
  EXPECT_THAT(Regex(R"(Shared library: \[(.*)\])").all_captures(needs), testing::ElementsAre("libdl.so.2"));
  EXPECT_FALSE(Regex(R"(GLIBC_2\.[23]\d)").found_in(needs)) << needs;
}

std::vector<Machine> machines_that_supply() {
  std::vector<Machine> machines = main_machines();
  machines.push_back({.name = "WithRandomAddresses", .fixes_addresses = false});
  machines.push_back({.name = "WithWaitsHidden",
                      .user = Machine::User::root_without_ptrace,
                      .namespaces = false,
                      .sees_waits = false});
  return machines;
}

USE_MACHINES(Supply, machines_that_supply());

TEST_ON_MACHINES(Supply, ReachesAScriptAndTakesNothingOfItsFolderOrLimits) {
  Sandbox sandbox;
  Launch launch = supplied(shell_command("date +%FT%T; ls -A; od -An -N4 -tx4 /dev/urandom; exec sleep 100"), in_march);
  launch.limits.files = 0;
  const std::string first = talk(sandbox, launch);
  EXPECT_THAT(first, testing::MatchesRegex("2031-03-04T10:00:00\n [0-9a-f]{8}\n.exit 0."));
  EXPECT_EQ(talk(sandbox, launch), first);
}

TEST(UnsetMemory, ReadsTheSameUnderEveryWardenAndSeed) {
  Sandbox sandbox;
  if (!sandbox.protections().fixes_addresses) GTEST_SKIP() << "this machine forbids fixed addresses";
  const Launch launch = in_mode(built("c.c", sandbox), "leftovers");
  for (const Machine& machine : main_machines()) {
    if (!machine.can_be_imitated()) continue;
    on(machine, [&] {
      Sandbox one;
      Sandbox other;
      const std::string first = talk(one, supplied(launch), {"5"});
      EXPECT_THAT(first, testing::EndsWith("[exit 0]"));
      EXPECT_EQ(talk(other, supplied(launch, Circumstances{.seed = 2}), {"5"}), first) << machine;
    });
  }
}

// Headers of a newer C library turn some calls into names that an older one lacks, as strtol into __isoc23_strtol.
TEST(Supply, NeedsOnlyWhatEveryCLibraryHasAndNoVersionOfIt) {
  const Folder folder(FileSet{{"library", embedded("preload/supply.so")}});
  const std::string needed = run({"nm", "--dynamic", "--undefined-only", folder / "library"}).out;
  const Regex of_long_standing(
      "__errno_location|_longjmp|_setjmp|calloc|clone|dl_iterate_phdr|dladdr|dlsym|_?_?environ|fclose|fileno|"
      "fopencookie|(as|d)printf|getenv|mem(chr|cmp|cpy|move|set)|on_exit|sigaction|stdin|stdout|"
      "str(cmp|len|ncmp|rchr|str)");
  const std::vector<std::string> names = Regex(R"( U (\S+))").all_captures(needed);
  ASSERT_GT(names.size(), 10U);
  for (const std::string& name : names) EXPECT_TRUE(of_long_standing.matches(name)) << name;
}

}  // namespace
}  // namespace viva::test
