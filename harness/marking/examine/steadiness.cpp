#include <algorithm>

#include "marking/examine/confirmation.hpp"
#include "running/dialogue/play.hpp"

namespace viva {
namespace {

/// A fair toss that Viva knows itself not to control gets past these once in 4,096 times. Otherwise the replays only
/// guard against what it does not know of, such as threads that race.
constexpr int replays_if_disturbed = 12;
constexpr int replays_otherwise = 2;

int replays_for(const Transcript& transcript, const Runner& runner) {
  const bool disturbed = runner.disturbance() != Runner::Disturbance::none ||
                         transcript.run.circumstances.clock == Circumstances::Clock::real;
  // So short a limit could be passed by a hitch of the machine, but not twice.
  if (transcript.ending == Ending{Exceeded{Resource::reply}}) return 1;
  // A hang costs a whole limit each time. A relative limit is tight, though, and may be missed by chance.
  if (ran_out_of_time(transcript.ending) && !transcript.run.limits.is_relative()) return disturbed ? 1 : 0;
  return disturbed ? replays_if_disturbed : replays_otherwise;
}

}  // namespace

bool is_repeated(const Transcript& first, const Transcript& again, const Phrasing& phrasing) {
  // Where a program is cut off, and what a crash says of addresses, is not the program's doing.
  const bool was_cut_off = !is_waiting(first.ending) && !is_exit(first.ending);
  if (first.turns.size() != again.turns.size() || first.ending.index() != again.ending.index()) return false;
  for (std::size_t turn = 0; turn < first.turns.size() - (was_cut_off ? 1 : 0); ++turn) {
    if (phrasing.without_masked_text(first.turns[turn].reply) != phrasing.without_masked_text(again.turns[turn].reply))
      return false;
  }
  return was_cut_off || (first.ending == again.ending && first.files == again.files);
}

void review_what_does_not_repeat(const std::vector<Loss>& losses, const Phrasing& phrasing, Runner& runner) {
  // Those that show the same dialogue share its replays.
  std::vector<std::vector<Loss>> alike;
  for (const Loss& loss : losses) {
    const auto same = std::ranges::find_if(
        alike, [&](const auto& group) { return group.front().finding->transcript == loss.finding->transcript; });
    (same == alike.end() ? alike.emplace_back() : *same).push_back(loss);
  }
  // In rounds, so that all of them wait for the clock together.
  for (int round = 0;; ++round) {
    std::erase_if(alike, [&](const auto& group) {
      const auto& [finding, repeats] = group.front();
      return !costs_points(*finding) || repeats + round >= replays_for(finding->transcript, runner);
    });
    if (alike.empty()) return;
    if (runner.disturbance() == Runner::Disturbance::chance_and_time) runner.let_time_pass();
    runner.side_by_side(alike.size(), [&](std::size_t number, Runner& own) {
      const Transcript& first = alike[number].front().finding->transcript;
      if (is_repeated(first, replay(own.without_memory(), first), phrasing)) return true;
      for (const Loss& loss : alike[number])
        *loss.finding = because_of(FindingKind::unsteady, std::move(*loss.finding));
      return true;
    });
  }
}

}  // namespace viva
