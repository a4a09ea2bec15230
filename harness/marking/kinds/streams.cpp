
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
    expect({repeatable_output(with.lab, with.prepared.line, *this, with.runner()).turns.front().reply});
}

void Streams::pack(Packing& into) const {
  Json& written = into.written;
  into.add_writes(settings);
  if (!settings.run.input->file.empty()) written["stdin"] = into.add_data(*settings.run.input, ".in");
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (const auto* literal = std::get_if<std::shared_ptr<const Bytes>>(&expected[i]))
      (written["stdout"].is_array() ? written["stdout"][i] : written["stdout"]) = into.add_data(**literal, ".out");
  }
}

}  // namespace viva
