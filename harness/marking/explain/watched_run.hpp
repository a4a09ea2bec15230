#pragma once

#include <string>

#include "base/model/transcript.hpp"
#include "code/languages/traces.hpp"
#include "running/process/sandbox.hpp"
#include "running/toolchain/program.hpp"

namespace viva {

/// A dialogue that was played again under a tool.
struct WatchedRun {
  Transcript transcript;
  /// What the tool wrote to its files; nothing where it made none.
  std::optional<std::string> report;

  /// The end of the last reply.
  std::string last_words() const;
  /// It got as far as `original`, and was stopped at a limit there.
  bool is_stuck_like(const Transcript& original) const;
};

/// Types the inputs of `dialogue` again, under other limits.
WatchedRun watch(Program program, const Watch& means, Transcript dialogue, const Limits& limits, Sandbox& sandbox);

/// With `factor` times the time, and room for a tool's own memory.
Limits roomier(Limits limits, int factor);

std::string last_words_of(const Transcript& transcript);

}  // namespace viva
