#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/task_length.hpp"
#include "model/finding.hpp"
#include "model/lab.hpp"

/// Compares a program's dialogues with each other: one clean, one with inputs added that it should refuse.
namespace viva {

/// A dialogue as it counts for that: without the replies to refused inputs.
struct Rest {
  Rest(const Script& script, Transcript played, const Idiom& idiom);

  bool lasts_as_long_as(const Rest& other) const {
    return kept.size() == other.kept.size() && finished == other.finished;
  }

  Transcript transcript;
  std::vector<Exchange> kept;
  /// The exchanges of the refused inputs.
  std::vector<Exchange> dropped;
  bool finished;
};

/// Where two dialogues part.
struct Parting {
  /// An index into `kept`.
  std::size_t exchange;
  Difference difference;
};

std::optional<Parting> first_parting(const Rest& clean, const Rest& other, const Comparison& comparison,
                                     const Idiom& idiom);

/// The same for a program whose text varies by itself, given several dialogues of each kind and of one length:
/// only what is in all of one kind and in none of the other counts.
std::optional<Parting> steady_parting(const std::vector<Rest>& clean, const std::vector<Rest>& others,
                                      const Comparison& comparison, const Idiom& idiom);

/// Who is named in each reply and what the last one means; empty when the vocabulary finds nothing.
std::vector<std::string> gist_of(const Rest& rest, const Idiom& idiom);

/// True when the reply to a refused input is unlike a reply to an accepted one.
bool looks_refused(const Rest& variant, const Exchange& refused, const Rest& clean);

/// The failure of a program whose `variant` did not go on as its `clean` dialogue did.
Finding explain_parting(const Rest& clean, const Rest& variant, const std::optional<Parting>& parting,
                        bool length_is_telling);

}  // namespace viva
