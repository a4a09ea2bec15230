#pragma once

#include <optional>
#include <vector>

#include "base/model/dialogue.hpp"
#include "base/model/finding.hpp"
#include "marking/judge/exchanges.hpp"

namespace viva {

/// Compares a program's dialogues with each other: one clean, one with inputs added that it should refuse.

/// A dialogue as it was played, with the replies to refused inputs set apart.
struct Playthrough {
  Playthrough(Dialogue of, Transcript played, const Phrasing& phrasing);

  bool lasts_as_long_as(const Playthrough& other) const {
    return kept.size() == other.kept.size() && finished == other.finished;
  }
  /// True when no input was kept after the last refused one.
  bool ends_at_a_refusal() const { return !dropped.empty() && dropped.back().turn > kept.back().turn; }

  Dialogue dialogue;
  Transcript transcript;
  /// The exchanges of all but the `refuse` steps.
  std::vector<Exchange> kept;
  /// The exchanges of the refused inputs.
  std::vector<Exchange> dropped;
  bool finished;
};

/// Where two playthroughs part.
struct Divergence {
  /// An index into `kept`.
  std::size_t exchange;
  Difference difference;
};

std::optional<Divergence> first_divergence(const Playthrough& clean, const Playthrough& other,
                                           const Phrasing& phrasing);

/// For text that turns on chance or time, given both kinds under several seeds: true when some words are in all of one
/// kind and in none of the other.
bool diverge_steadily(const std::vector<Playthrough>& clean, const std::vector<Playthrough>& others,
                      const Phrasing& phrasing);

/// True when the refused inputs left the task where it was, whoever goes on with it.
bool keeps_progress(const Playthrough& clean, const Playthrough& variant, const Phrasing& phrasing);

/// Whether the replies name the same people, and the last ones mean the same. Nothing when the vocabulary finds nothing
/// in them. Both must last as long.
std::optional<bool> mean_the_same(const Playthrough& clean, const Playthrough& other, const Phrasing& phrasing);

/// True when the reply to a refused input is unlike a reply to an accepted one.
bool looks_refused(const Playthrough& variant, const Exchange& refused, const Playthrough& clean);

/// True when that reply has a complaint that no accepted input gets.
bool is_objected_to(const Exchange& refused, const Playthrough& clean, const Phrasing& phrasing);

/// Set when the question after the last refused input is for somebody else than the question before it.
std::optional<Finding> turn_lost_in(const Playthrough& variant, const Playthrough& clean, const Phrasing& phrasing);

/// Says what became of the last refused input of a `variant` that did not go on as its `clean` dialogue did.
Finding explain_divergence(const Playthrough& clean, const Playthrough& variant, const Phrasing& phrasing);

}  // namespace viva
