#include "support/sticks_game.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

#include "running/dialogue/play.hpp"
#include "running/dialogue/sandbox_runner.hpp"
#include "support/children.hpp"

namespace viva::test {

Launch sticks_solution() { return child("sticks"); }

Script sticks_game() {
  Script script(1);
  for (const char* input : {"150", "15", "3", "4", "3", "3", "3", "2", "1"}) {
    script.push_back({Send{input}});
  }
  return script;
}

std::vector<Transcript> distinct_sticks_transcripts(std::size_t games, std::size_t jobs) {
  const Program program{sticks_solution()};
  const Dialogue game{.script = sticks_game()};
  std::vector<Transcript> distinct;
  std::mutex mutex;
  std::atomic<std::size_t> started = 0;
  const auto work = [&] {
    Sandbox sandbox;
    SandboxRunner runner(program, sandbox);
    while (started++ < games) {
      const Transcript transcript = play(runner, game);
      const std::scoped_lock lock(mutex);
      if (std::ranges::count(distinct, transcript) == 0) distinct.push_back(transcript);
    }
  };
  std::vector<std::future<void>> workers(jobs);
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();
  return distinct;
}

}  // namespace viva::test
