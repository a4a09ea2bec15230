#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "base/model/finding.hpp"
#include "marking/explain/instrumented.hpp"
#include "marking/explain/marked_reply.hpp"
#include "marking/explain/own_code.hpp"

namespace viva {

/// Replays one program's wrong dialogues so that it leaves a trail.
class TrailFollower {
 public:
  /// All must outlive it. `tools` builds the program again, if its language needs that.
  TrailFollower(const Program& program, const Language& language, const Sources& sources, const OwnCode& code,
                Instrumented& tools, Sandbox& sandbox);

  /// Adds its trail to a wrong reply, value or ending, and the diagnosis of a misprint. `dialogue` ends with the
  /// finding's turn.
  void follow(Finding& finding, const Transcript& dialogue);

 private:
  /// Nothing if the program did anything else than in `dialogue`.
  std::optional<MarkedReply> last_reply_in(const Transcript& dialogue);

  const Program& program_;
  const Language& language_;
  const Sources& sources_;
  const OwnCode& code_;
  Instrumented& tools_;
  Sandbox& sandbox_;
  std::vector<std::pair<Transcript, std::optional<MarkedReply>>> replies_;
  int runs_left_;
};

}  // namespace viva
