#include "marking/explain/watched_run.hpp"

#include <algorithm>

#include "base/text/utf8.hpp"
#include "marking/judge/judge.hpp"
#include "running/dialogue/play.hpp"
#include "running/dialogue/sandbox_runner.hpp"

namespace viva {

std::string last_words_of(const Transcript& transcript) { return to_valid_utf8(plain_last_words(transcript)); }

std::string WatchedRun::last_words() const { return last_words_of(transcript); }

bool WatchedRun::is_stuck_like(const Transcript& original) const {
  return std::holds_alternative<Exceeded>(transcript.ending) && transcript.turns.size() == original.turns.size();
}

WatchedRun watch(Program program, const Watch& means, Transcript dialogue, const Limits& limits, Sandbox& sandbox) {
  Launch& launch = program.launch;
  for (const std::string& setting : means.environment) {
    const std::string name = setting.substr(0, setting.find('=') + 1);
    const auto set = std::ranges::find_if(launch.environment, [&](const auto& each) { return each.starts_with(name); });
    if (set == launch.environment.end()) {
      launch.environment.push_back(setting);
    } else {
      *set = setting + means.separator + set->substr(name.size());
    }
  }
  FileSet files = *launch.files;
  std::erase_if(files, [](const auto& file) { return file.first.starts_with(report_file); });
  for (const auto& [name, content] : means.files) lay_over(files, name, content);
  launch.files = std::make_shared<const FileSet>(std::move(files));
  launch.last_call = {means.signal, means.repeats_signal};
  dialogue.run.limits = limits;
  // A watched program is slower, and `limits` says how long it may take.
  dialogue.run.limits.reply = {};
  dialogue.run.outputs.push_back(report_file);

  SandboxRunner runner(program, sandbox);
  WatchedRun run{replay(runner, dialogue)};
  for (const auto& [name, content] : run.transcript.files) {
    if (fs::path(name).filename().string().starts_with(report_file))
      run.report = run.report.value_or("") + to_valid_utf8(utf8_prefix(content, 4 * megabyte));
  }
  return run;
}

Limits roomier(Limits limits, int factor) {
  limits.cpu *= factor;
  limits.wall *= factor;
  limits.memory = 2 * limits.memory + 256 * megabyte;
  limits.files += 8 * megabyte;
  limits.output += 64 * kilobyte;
  return limits;
}

}  // namespace viva
