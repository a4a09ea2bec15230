#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/model/finding.hpp"
#include "base/model/script.hpp"
#include "marking/judge/exchanges.hpp"

namespace viva {

/// The exchanges of the task itself. Those that a `finish` step typed after the result was announced are left out.
struct Task {
  std::vector<Exchange> exchanges;
  bool finished = false;
};

Task task_of(const Script& script, const Transcript& transcript, const Phrasing& phrasing);

/// For each step, the exchange that its checks are held against. Null for one that was left out or never reached.
std::vector<const Exchange*> exchanges_by_step(const Script& script, const Task& task);

/// Whether the `finish` step at `step` ended the task, in as many inputs as it may take. Nothing when it did.
std::optional<Finding> judge_finish(const Script& script, std::size_t step, const Task& task,
                                    const Transcript& transcript, const Phrasing& phrasing);

/// True when the program asks something that it asked neither before nor in its warm-up.
bool asks_something_new(const std::vector<Exchange>& exchanges, std::size_t index, const Phrasing& phrasing);

}  // namespace viva
