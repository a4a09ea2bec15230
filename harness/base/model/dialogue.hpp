#pragma once

#include <map>
#include <string>

#include "base/model/comparison.hpp"
#include "base/model/run_settings.hpp"
#include "base/model/script.hpp"

namespace viva {

// clang-format off
/// What must stay the same when refused inputs are added to a dialogue.
NAMED_ENUM(Sameness,
  /// The text of every later reply.
  all,
  /// The length of the task, whom the replies name, and the result.
  meaning,
  /// How many inputs the task takes.
  length,
  /// As `meaning`, but a change is forgiven if a plainly bad number, such as 999, causes it too.
  taken,
  /// As `meaning`, for each input by itself, less those that the program takes.
  turn
)
// clang-format on

struct ExpectedEnd {
  enum class Kind { status, any_status, error, waits, anything };
  Kind kind = Kind::status;
  int status = 0;
};

/// Text with wildcards, or bytes. Those are null while they are still to be taken from the reference.
using ExpectedFile = std::variant<Pattern, std::shared_ptr<const Bytes>>;

/// One run of a program: what is typed, and what must hold of it.
struct Dialogue {
  RunSettings run;
  Script script;
  Comparison comparison;
  ExpectedEnd end;
  /// The content of each of the run's outputs.
  std::map<std::string, ExpectedFile> writes;
  Sameness sameness = Sameness::all;
  /// Set when a toss was seen to pick who takes the first turn.
  bool is_tossed_for = false;
  /// The expected replies are still to be taken from the reference.
  bool follows_reference = false;
  /// Its transcript came from the reference, and can be refreshed.
  bool recorded = false;

  /// Puts these bytes into `writes`, and makes room for them in the limit.
  void expect_file(const std::string& name, Bytes content);
};

/// The first step with a `take-turns` check, or the script's end.
inline Script::const_iterator turn_taking_step(const Script& script) {
  return std::ranges::find_if(script, [](const Step& step) { return step.check<TakeTurns>() != nullptr; });
}
inline bool takes_turns(const Dialogue& dialogue) { return turn_taking_step(dialogue.script) != dialogue.script.end(); }

/// It types nothing that should be refused.
inline bool is_clean(const Dialogue& dialogue) { return !has_step<Refuse>(dialogue.script); }

}  // namespace viva
