#include "examine/sitting.hpp"

#include <fmt/core.h>

#include <atomic>
#include <thread>

#include "formats/digest.hpp"

namespace viva {
namespace {

/// All of a case that decides what is typed and how the program runs.
std::string key_of(const Case& played) {
  std::string key =
      fmt::format("{} {} {}\n", to_key(played.limits), static_cast<int>(played.end.kind), played.writes.size());
  key += digest_of(played.arguments) + digest_of(played.command) + digest_of_files(played.support);
  for (const Move& move : played.script)
    key += fmt::format("\n{} {} {}", static_cast<int>(move.kind), move.lasts ? move.lasts->most : -1, move.input);
  return key;
}

}  // namespace

Sitting::Sitting(const Lab& lab, const Program& program, Sandbox& sandbox, const Assistance& assistance)
    : idiom{.vocabulary = lab.vocabulary, .masks = lab.masks}, lab_(lab), program_(program), sandbox_(&sandbox) {
  // What a program of chance did twice, it need not do a third time. Its cases also learn from each other.
  if (program.may_use_chance) return;
  idle_sandboxes_ = assistance.sandboxes;
  if (assistance.remembers_hangs) hangs_ = std::make_shared<Hangs>();
}

Transcript Sitting::play_with(const Case& played, PlayOptions options) {
  Launch launch = program_.launch_for(played);
  if (patient_) launch.quiet_period *= 8;
  // With other files, the same inputs may go another way.
  if (played.support.empty()) options.hangs = hangs_.get();
  options.keep_files = !played.writes.empty();
  Transcript transcript = viva::play(*sandbox_, launch, played.script, options);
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

bool Sitting::share_out(std::size_t count, const std::function<bool(std::size_t, Sitting&)>& work) const {
  if (idle_sandboxes_.empty() || guessed_ || count < 2) return false;
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> goes_on = true;
  std::atomic<bool> is_sound = true;
  const auto work_in = [&](Sandbox* sandbox) {
    try {
      Sitting copy = *this;
      copy.sandbox_ = sandbox;
      copy.idle_sandboxes_.clear();
      for (std::size_t number = 0; goes_on && is_sound && (number = next++) < count;) {
        if (!work(number, copy)) goes_on = false;
        // Once silence has had to stand in, one case's failure makes Viva more patient in the later ones.
        if (copy.guessed_) is_sound = false;
      }
    } catch (const std::exception&) {
      is_sound = false;
    }
  };
  {
    std::vector<std::jthread> threads;
    threads.reserve(idle_sandboxes_.size());
    for (Sandbox* sandbox : idle_sandboxes_) threads.emplace_back(work_in, sandbox);
    work_in(sandbox_);
  }
  return is_sound;
}

bool Sitting::become_patient() {
  if (!guessed_ || patient_) return false;
  patient_ = true;
  played_.clear();
  return true;
}

}  // namespace viva
