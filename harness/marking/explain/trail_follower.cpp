#include "marking/explain/trail_follower.hpp"

#include <algorithm>
#include <array>

#include "marking/explain/trails.hpp"

namespace viva {
namespace {

bool went_wrong_without_a_mishap(const Finding& finding) {
  using enum Reason;
  constexpr std::array reasons{wrong_output, accepted_bad_input, refused_good_input, changed_state,
                               ended_early,  still_waiting,      exit_status,        missing_file};
  return costs_points(finding) && std::ranges::count(reasons, reason_of({.kind = finding.root()})) > 0;
}

/// Their marks would be mixed up, so that one seemed to print what another did.
bool runs_side_by_side(const Sources& sources, const OwnCode& code) {
  constexpr std::array names{"Thread", "threading",       "pthread_create", "concurrent",
                             "fork",   "multiprocessing", "worker_threads"};
  // Its header alone may be there for sleeping.
  static const Regex cpp_thread(R"(\bj?thread\b\s*(?:[^>\s]|>[ \t]*\w))");
  return std::ranges::any_of(names, [&](const char* name) { return code.mentions(name); }) ||
         std::ranges::any_of(sources, [](const auto& file) { return cpp_thread.found_in(file.second->scanned.code); });
}

}  // namespace

TrailFollower::TrailFollower(const Program& program, const Language& language, const Sources& sources,
                             const OwnCode& code, Instrumented& tools, Sandbox& sandbox)
    : program_(program),
      language_(language),
      sources_(sources),
      code_(code),
      tools_(tools),
      sandbox_(sandbox),
      runs_left_(language.tracing().trail.most_runs) {}

void TrailFollower::follow(Finding& finding, const Transcript& dialogue) {
  if (!went_wrong_without_a_mishap(finding)) return;
  auto known = std::ranges::find(replies_, dialogue, &decltype(replies_)::value_type::first);
  if (known == replies_.end()) known = replies_.insert(known, {dialogue, last_reply_in(dialogue)});
  if (!known->second) return;
  finding.trail = trail_to(finding, *known->second, code_);
  if (finding.trail.printed_at && reason_of(finding) == Reason::wrong_output &&
      is_a_misprint(finding, *known->second, code_))
    finding.diagnosis = {.mistake = Mistake::misprint, .place = *finding.trail.printed_at};
}

std::optional<MarkedReply> TrailFollower::last_reply_in(const Transcript& dialogue) {
  using namespace std::chrono_literals;
  if (runs_left_-- <= 0) return std::nullopt;
  // Java's marks are taken from the printing thread's own stack, and its Thread also serves for sleeping.
  if (language_.family != "java" && runs_side_by_side(sources_, code_)) return std::nullopt;
  const Program* program = language_.shows_addresses ? tools_.with_a_trail(sources_) : &program_;
  if (program == nullptr) return std::nullopt;

  Limits limits = roomier(dialogue.run.limits, 1);
  limits.set_cpu(500ms + 2 * language_.tracing().watch.start_up);
  limits.output = 2 * limits.output + 16 * megabyte;
  const Transcript again = watch(*program, language_.tracing().trail.watch, dialogue, limits, sandbox_).transcript;
  // Advice does not wait twice for a program that is slow under its marks.
  if (std::holds_alternative<Exceeded>(again.ending)) runs_left_ = 0;
  if (again.turns.size() != dialogue.turns.size() || again.ending.index() != dialogue.ending.index() ||
      again.errors != dialogue.errors)
    return std::nullopt;
  for (const std::string& name : is_waiting(dialogue.ending) ? Words{} : dialogue.run.outputs) {
    const auto content_in = [&](const FileSet& files) { return files.contains(name) ? files.at(name) : ""; };
    if (content_in(again.files) != content_in(dialogue.files)) return std::nullopt;
  }
  MarkedReply reply;
  for (std::size_t turn = 0; turn < again.turns.size(); ++turn) {
    reply = reply.followed_by(again.turns[turn].reply);
    if (reply.text != dialogue.turns[turn].reply) return std::nullopt;
  }
  return reply;
}

}  // namespace viva
