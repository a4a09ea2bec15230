// The part of Explainer that decides a mark. It takes two tools: valgrind does not see past the end of an array on the
// stack, and the sanitizers cannot look for leaks in a confined program.
#include <algorithm>
#include <span>

#include "base/model/file_set.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "marking/examine/case_examiner.hpp"
#include "marking/explain/explainer.hpp"

namespace viva {
namespace {

bool types_the_start_of(const Transcript& part, const Transcript& whole) {
  const auto typed = [](const Turn& turn) { return std::pair(turn.kind, turn.input); };
  return part.run == whole.run && part.turns.size() <= whole.turns.size() &&
         std::ranges::equal(part.turns, std::span(whole.turns).first(part.turns.size()), {}, typed, typed);
}

/// The longest first, less those that a longer one covers, and those that the case let end badly.
std::vector<Transcript> worth_checking(std::vector<Transcript> dialogues) {
  std::ranges::stable_sort(dialogues, std::greater(), [](const Transcript& each) { return each.turns.size(); });
  std::vector<Transcript> kept;
  for (Transcript& each : dialogues) {
    if (!std::holds_alternative<Exceeded>(each.ending) &&
        std::ranges::none_of(kept, [&](const Transcript& longer) { return types_the_start_of(each, longer); }))
      kept.push_back(std::move(each));
  }
  return kept;
}

bool ends_alike(const Transcript& original, const Transcript& again) {
  return original.turns.size() == again.turns.size() && original.ending == again.ending;
}

/// What the system's libraries do by themselves, or a shell that starts the program, is not held against it.
bool involves_the_program(const Trace& trace) {
  return std::ranges::any_of(trace.stack, [](const Frame& frame) { return contains(frame.file, seen_folder); });
}

}  // namespace

void Explainer::check_memory(Examination& examination) {
  for (auto& [name, dialogues] : examination.to_check_for_memory) {
    std::optional<Finding> fault;
    if (auto obstacle = obstacle_to([&] { fault = memory_fault_in(std::move(dialogues)); }))
      fault = std::move(obstacle);
    if (fault) examination.findings.at(name) = std::move(*fault);
  }
}

std::optional<Finding> Explainer::memory_fault_in(std::vector<Transcript> dialogues) {
  constexpr std::size_t most_under_valgrind = 12;
  if (language_ == nullptr || !program_.build_record) return Finding{FindingKind::no_source_for_memory};
  dialogues = worth_checking(std::move(dialogues));
  std::optional<Finding> doubt;
  const auto judge = [&](const Transcript& dialogue, const Instrumented::Run& run) -> std::optional<Finding> {
    const std::size_t turn = run.transcript.turns.size() - 1;
    for (const Trace& trace : run.traces) {
      const Mistake mistake = trace.diagnosis.mistake;
      // The sanitizers' calls take more of the stack than plain ones.
      if (mistake == Mistake::endless_recursion || mistake == Mistake::stack_too_small) return std::nullopt;
      // An exception is the library's way to prevent a bad access.
      if ((is_bad_access(mistake) || mistake == Mistake::leak) && trace.diagnosis.error.empty() &&
          involves_the_program(trace))
        return Finding{.kind = FindingKind::memory_error,
                       .turn = turn,
                       .transcript = dialogue,
                       .diagnosis = native_.located(trace)};
    }
    if (!doubt && !ends_alike(dialogue, run.transcript))
      doubt = Finding{.kind = FindingKind::memory_unchecked, .turn = turn, .transcript = dialogue};
    return std::nullopt;
  };
  for (std::size_t i = 0; i < dialogues.size(); ++i) {
    const Transcript& dialogue = dialogues[i];
    std::optional<Finding> seen;
    if (i < most_under_valgrind) {
      const Instrumented::Run run = tools_.under_valgrind(dialogue, true);
      if (!run.report) throw std::runtime_error("valgrind did not start. " + visible_line(trim(run.last_words()), 400));
      seen = judge(dialogue, run);
      // The sanitizers' build fills unset variables with a pattern, so they would report only what that leads to.
      if (seen && seen->diagnosis->mistake == Mistake::unset_value) return seen;
    }
    // The sanitizers know the array and the index, so their finding goes before valgrind's.
    if (auto found = judge(dialogue, tools_.under_sanitizers(dialogue, roomier(dialogue.run.limits, 20), false)))
      return found;
    if (seen) return seen;
  }
  return doubt;
}

}  // namespace viva
