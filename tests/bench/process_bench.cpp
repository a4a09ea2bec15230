#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>

#include <array>

#include "base/system/cores.hpp"
#include "running/dialogue/play.hpp"
#include "running/dialogue/sandbox_runner.hpp"
#include "running/process/spawn.hpp"
#include "support/folder.hpp"
#include "support/sticks_game.hpp"

namespace viva::test {
namespace {

/// The least that any grader could do: all input written ahead to a pipe, with no terminal, copy or limits.
void game_piped_blindly(benchmark::State& state) {
  const Folder folder(*sticks_solution().files);
  std::string program = folder / "sticks";
  std::string input;
  for (const Step& step : sticks_game()) input += step.is<Send>() ? step.input() + "\n" : "";
  for ([[maybe_unused]] auto iteration : state) {
    std::array<int, 2> in{};
    std::array<int, 2> out{};
    checked(::pipe2(in.data(), O_CLOEXEC) | ::pipe2(out.data(), O_CLOEXEC), "make pipes");
    write_all(Descriptor(in[1]).get(), input, "the input");
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, in[0], STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
    std::array<char*, 2> words{program.data(), nullptr};
    pid_t child = 0;
    errno = ::posix_spawn(&child, words[0], &actions, nullptr, words.data(), &words[1]);
    checked(-errno, "start the game");
    ::posix_spawn_file_actions_destroy(&actions);
    ::close(in[0]);
    ::close(out[1]);
    benchmark::DoNotOptimize(read_all(Descriptor(out[0]).get(), megabyte));
    if (reap(child) != 0) state.SkipWithError("the game failed");
  }
}

void play_repeatedly(benchmark::State& state, bool confine, const Launch& launch, const Script& script) {
  Sandbox sandbox({.confine = confine});
  const Program program{launch};
  SandboxRunner runner(program, sandbox);
  const Dialogue dialogue{.script = script};
  for ([[maybe_unused]] auto iteration : state) {
    const Transcript transcript = play(runner, dialogue);
    if (!is_success(transcript.ending) || transcript.turns.size() != script.size()) {
      state.SkipWithError("the program did not run to its end");
    }
  }
}

void game(benchmark::State& state, bool confine) { play_repeatedly(state, confine, sticks_solution(), sticks_game()); }

void launch(benchmark::State& state, bool confine) {
  play_repeatedly(state, confine, {.command = {"/bin/true"}}, Script(1));
}

void start_warden(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) Sandbox sandbox;
}

void thousand_games_on_crowded_cores(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    const auto transcripts = distinct_sticks_transcripts(1000, 8 * usual_jobs());
    state.counters["transcripts"] = static_cast<double>(transcripts.size());
    if (transcripts.size() != 1) state.SkipWithError("the transcripts differ");
  }
}

void in_wall_time(benchmark::internal::Benchmark* each) { each->UseRealTime()->Unit(benchmark::kMillisecond); }

BENCHMARK(game_piped_blindly)->Apply(in_wall_time);
BENCHMARK_CAPTURE(game, unconfined, false)->Apply(in_wall_time);
BENCHMARK_CAPTURE(game, confined, true)->Apply(in_wall_time);
BENCHMARK_CAPTURE(launch, unconfined, false)->Apply(in_wall_time);
BENCHMARK_CAPTURE(launch, confined, true)->Apply(in_wall_time);
BENCHMARK(start_warden)->Apply(in_wall_time);
BENCHMARK(thousand_games_on_crowded_cores)->Apply(in_wall_time)->Iterations(1);

}  // namespace
}  // namespace viva::test
