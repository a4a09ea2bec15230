
#include <utility>

#include "marking/examine/examiner.hpp"
#include "marking/judge/judge.hpp"
#include "marking/prepare/packing.hpp"
#include "marking/prepare/prepare.hpp"
#include "marking/prepare/reference.hpp"

namespace viva {

Finding Streams::examine(const Examining& with) const {
  return judge_streams(*this, play(*with.runner, *this), with.profile.phrasing);
}

void Streams::prepare(Preparing& with) {
  take_written_files(settings, with, [&] { return play(with.runner(), *this); });
  if (std::exchange(follows_reference, false))
    expect({repeatable_output(with.lab, with.prepared.line, *this, with.runner(), with.occasion).turns.front().reply});
}

void Streams::pack(Packing& into) const {
  into.add_writes(settings);
  into.add_streams(settings.run, expected, "stdout");
}

}  // namespace viva
