#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "examine/route.hpp"
#include "toolchain/program.hpp"

namespace viva {

/// Which clean dialogues a program does not play the same way twice.
enum class Unsteadiness { none, text, meaning, course };

/// What may speed up an examination. By default, nothing.
struct Assistance {
  bool remembers_hangs = false;
  /// Idle ones, in which dialogues can be played side by side.
  std::vector<Sandbox*> sandboxes;
};

/// One program under examination, and all that has been learnt about it.
class Sitting {
 public:
  Sitting(const Lab& lab, const Program& program, Sandbox& sandbox, const Assistance& assistance);

  const Lab& lab() const { return lab_; }
  const Program& program() const { return program_; }

  /// Plays with the given options only.
  Transcript play_with(const Case& played, PlayOptions options);
  /// Plays along the route. `options` may add to that.
  Transcript play(const Case& played, PlayOptions options = {});
  /// As `play`, but a dialogue that was played before is not played again.
  const Transcript& recall(const Case& played);

  /// From now on, silence must last longer to count as asking. False when it already does, or never had to.
  bool become_patient();

  /// Calls `work` for the numbers below `count` on several threads, each with a copy of this sitting, until it returns
  /// false for one; all below that one are still done. False when the results must be dropped, because they may
  /// depend on the order of playing, or when there is no second sandbox.
  bool share_out(std::size_t count, const std::function<bool(std::size_t, Sitting&)>& work) const;

  Idiom idiom;
  Route route;
  /// The warm-up that it passed, or null.
  const Case* warm_up = nullptr;
  Unsteadiness unsteadiness = Unsteadiness::none;
  /// It got through its warm-up and then crashed or hung, so doing so again shows that it reached the end.
  bool ends_badly = false;

 private:
  const Lab& lab_;
  const Program& program_;
  Sandbox* sandbox_;
  std::vector<Sandbox*> idle_sandboxes_;
  std::shared_ptr<Hangs> hangs_;
  std::map<std::string, Transcript> played_;
  bool guessed_ = false;
  bool patient_ = false;
};

}  // namespace viva
