#include <fmt/core.h>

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
  if (std::exchange(follows_reference, false))
    expect({repeatable_output(with.lab, with.prepared.line, *this, with.runner()).turns.front().reply});
}

void Streams::pack(Packing& into) const {
  const std::string stem = fmt::format("streams/{}", ++into.streams_so_far);
  const auto as_a_file = [&](const Bytes& bytes, const char* extension) {
    const fs::path path = fs::path(bytes.file).lexically_normal();
    const bool keeps_its_path = !bytes.file.empty() && path.is_relative() && *path.begin() != "..";
    return Json{{"file", into.add_version(keeps_its_path ? path.string() : stem + extension, bytes.content)}};
  };
  Json& written = into.written;
  if (!settings.run.input->file.empty()) written["stdin"] = as_a_file(*settings.run.input, ".in");
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (const auto* literal = std::get_if<std::shared_ptr<const Bytes>>(&expected[i]))
      (written["stdout"].is_array() ? written["stdout"][i] : written["stdout"]) = as_a_file(**literal, ".out");
  }
}

}  // namespace viva
