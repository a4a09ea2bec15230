#include "examine/sitting.hpp"

#include <fmt/core.h>

#include "formats/digest.hpp"

namespace viva {
namespace {

/// All of a case that decides what is typed and how the program runs.
std::string key_of(const Case& played) {
  const Limits& limits = played.limits;
  std::string key =
      fmt::format("{} {} {} {} {} {} {} {}\n", limits.cpu.count(), limits.wall.count(), limits.memory, limits.output,
                  limits.files, limits.processes, static_cast<int>(played.end.kind), played.writes.size());
  key += digest_of(played.arguments) + digest_of(played.command);
  for (const Move& move : played.script)
    key += fmt::format("\n{} {} {}", static_cast<int>(move.kind), move.lasts ? move.lasts->most : -1, move.input);
  return key;
}

}  // namespace

Sitting::Sitting(const Lab& lab, const Program& program, Sandbox& sandbox)
    : idiom{.vocabulary = lab.vocabulary, .masks = lab.masks}, lab_(lab), program_(program), sandbox_(sandbox) {}

Transcript Sitting::play_with(const Case& played, PlayOptions options) {
  Launch launch = program_.launch_for(played);
  if (patient_) launch.quiet_period *= 8;
  options.keep_files = !played.writes.empty();
  Transcript transcript = viva::play(sandbox_, launch, played.script, options);
  guessed_ |= transcript.guessed;
  return transcript;
}

Transcript Sitting::play(const Case& played, PlayOptions options) {
  if (!lab_.warm_ups.empty()) options.guide = RouteGuide(route, lab_, idiom);
  if (played.end.kind == ExpectedEnd::Kind::status || played.end.kind == ExpectedEnd::Kind::any_status)
    options.quit = route.quit;
  return play_with(played, std::move(options));
}

const Transcript& Sitting::recall(const Case& played) {
  const std::string key = key_of(played);
  const auto found = played_.find(key);
  return found != played_.end() ? found->second : played_.emplace(key, play(played)).first->second;
}

bool Sitting::become_patient() {
  if (!guessed_ || patient_) return false;
  patient_ = true;
  played_.clear();
  return true;
}

}  // namespace viva
