#include "marking/examine/likeness.hpp"

#include "marking/examine/dialogues.hpp"

namespace viva {
namespace {

Playthrough under_another_seed(const Playthrough& played, std::uint32_t offset, const Profile& profile,
                               Runner& runner) {
  return play_through(reseeded(played.dialogue, offset), profile, runner, played.kept.size() + spare_inputs);
}

Likeness likeness_in_length(const Playthrough& base, const Profile& profile, Runner& runner) {
  const bool by_chance = some_other_seed([&](std::uint32_t offset) {
    const Playthrough again = under_another_seed(base, offset, profile, runner);
    return SeedTrial{!again.lasts_as_long_as(base), again.transcript.turns != base.transcript.turns};
  });
  return by_chance ? Likeness::left_to_chance : Likeness::different;
}

/// For two that name different people. If `other` means what `base` does under another seed, a toss may be all.
Likeness likeness_in_meaning(const Playthrough& base, const Playthrough& other, const Profile& profile,
                             Runner& runner) {
  const bool by_a_toss = some_other_seed([&](std::uint32_t offset) {
    const Playthrough again = under_another_seed(base, offset, profile, runner);
    return SeedTrial{again.lasts_as_long_as(other) && mean_the_same(again, other, profile.phrasing) == true,
                     again.transcript.turns != base.transcript.turns};
  });
  return by_a_toss ? Likeness::unreadable : Likeness::different;
}

Likeness likeness_in_words(const Playthrough& base, const Playthrough& other, const Profile& profile, Runner& runner) {
  std::vector<Playthrough> bases{base};
  std::vector<Playthrough> others{other};
  bool varies = false;
  const bool length_varies = some_other_seed([&](std::uint32_t offset) {
    for (auto* kind : {&bases, &others}) {
      kind->push_back(under_another_seed(kind->front(), offset, profile, runner));
      if (!kind->back().lasts_as_long_as(base)) return SeedTrial{.settles_it = true};
      varies |= kind->back().transcript.turns != kind->front().transcript.turns;
    }
    return SeedTrial{.varies = varies};
  });
  if (length_varies) return Likeness::left_to_chance;
  return !varies || diverge_steadily(bases, others, profile.phrasing) ? Likeness::different : Likeness::same;
}

}  // namespace

Playthrough play_through(const Dialogue& dialogue, const Profile& profile, Runner& runner, std::size_t longest_finish) {
  return {dialogue, play_along(dialogue, profile, runner, {.longest_finish = longest_finish}), profile.phrasing};
}

Likeness likeness_of(const Playthrough& base, const Playthrough& other, Sameness sameness, const Profile& profile,
                     Runner& runner) {
  const Phrasing& phrasing = profile.phrasing;
  if (sameness == Sameness::length && keeps_progress(base, other, phrasing)) return Likeness::same;
  if (!other.lasts_as_long_as(base)) return likeness_in_length(base, profile, runner);
  if (!first_divergence(base, other, phrasing)) return Likeness::same;
  const std::optional<bool> same_meaning = mean_the_same(base, other, phrasing);
  if (same_meaning == false) return likeness_in_meaning(base, other, profile, runner);
  const bool by_meaning = sameness != Sameness::all;
  if (by_meaning && same_meaning) return Likeness::same;
  const Likeness in_words = likeness_in_words(base, other, profile, runner);
  return by_meaning && in_words == Likeness::different ? Likeness::unreadable : in_words;
}

}  // namespace viva
