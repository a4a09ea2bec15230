#include "examine/refusals.hpp"

#include <algorithm>

#include "judge/endings.hpp"
#include "judge/script_judge.hpp"
#include "judge/self_comparison.hpp"
#include "text/strings.hpp"

namespace viva {
namespace {

bool is_refusal(const Move& move) { return move.kind == Move::Kind::refuse; }

Case without_refusals(Case clean) {
  std::erase_if(clean.script, is_refusal);
  return clean;
}

/// How a dialogue with refused inputs compares with another.
struct Likeness {
  enum class Kind { same, different, unreadable, unrepeatable };
  Kind kind = Kind::same;
  std::optional<Parting> parting;
};

class RefusalTrial {
 public:
  RefusalTrial(Sitting& sitting, const Case& examined)
      : sitting_(sitting),
        examined_(examined),
        clean_case_(without_refusals(examined)),
        clean_(clean_case_.script, sitting.recall(clean_case_), sitting.idiom) {}

  Finding verdict() {
    if (auto fault = judge_clean_dialogue()) return *fault;
    Case chosen = examined_;
    if (auto obstacle = choose_inputs(chosen)) return *obstacle;
    const Rest variant = play(chosen);
    if (variant.dropped.empty()) return judge_script(chosen, variant.transcript, sitting_.idiom);
    if (auto mishap = mishap_on_refusal(variant)) return *mishap;

    const Likeness likeness = compare(clean_case_, clean_, chosen, variant, examined_.sameness);
    if (likeness.kind == Likeness::Kind::same || is_charged_elsewhere(chosen, variant))
      return judge_other_steps(chosen, variant);
    Finding finding =
        explain_parting(clean_, variant, likeness.parting, has_move(examined_.script, Move::Kind::finish));
    if (likeness.kind == Likeness::Kind::different) return finding;
    return because_of(likeness.kind == Likeness::Kind::unrepeatable ? Found::unsteady : Found::unreadable_change,
                      std::move(finding));
  }

 private:
  Rest play(const Case& played) const {
    // A program that took a large number need not be played to the end.
    return {played.script, sitting_.play(played, {.longest_finish = exchanges_of(clean_.transcript).size() + 4}),
            sitting_.idiom};
  }

  /// With nothing sound to compare against, the case is blocked. It never passes by default.
  std::optional<Finding> judge_clean_dialogue() const {
    Case strict = clean_case_;
    // A crash counts as the end only where something shows that it came at the end.
    const bool length_is_checked = sitting_.ends_badly || std::ranges::any_of(strict.script, [](const Move& move) {
                                     return move.lasts.has_value();
                                   });
    if (strict.end.kind == ExpectedEnd::Kind::anything && !length_is_checked &&
        judge_mishap(clean_.transcript, strict.end, strict.limits))
      strict.end = {};
    Finding finding = judge_script(strict, clean_.transcript, sitting_.idiom);
    if (outcome_of(finding) == Outcome::pass) return std::nullopt;
    if (outcome_of(finding) == Outcome::fail && reason_of(finding) != Reason::wrong_output &&
        reason_of(finding) != Reason::exit_status) {
      return because_of(Found::clean_run_fails, std::move(finding));
    }
    return finding;
  }

  std::optional<Finding> mishap_on_refusal(const Rest& variant) const {
    if (variant.dropped.back().turn < variant.kept.back().turn) return std::nullopt;
    auto mishap = judge_mishap(variant.transcript, {}, examined_.limits);
    if (!mishap || variant.transcript.ending == clean_.transcript.ending) return std::nullopt;
    mishap->transcript = variant.transcript;
    return mishap;
  }

  /// The case with just one refusal: `input`, at the place of move `index`.
  Case with_only(std::size_t index, const std::string& input) const {
    Case single = examined_;
    single.script.clear();
    for (std::size_t i = 0; i < examined_.script.size(); ++i) {
      const Move& move = examined_.script[i];
      if (i == index) single.script.push_back({.kind = Move::Kind::refuse, .input = input, .if_asked = move.if_asked});
      if (!is_refusal(move)) single.script.push_back(move);
    }
    return single;
  }

  std::optional<std::string> first_refused(std::size_t index) const {
    for (const auto& input : examined_.script[index].others) {
      if (play(with_only(index, input)).lasts_as_long_as(clean_)) return input;
    }
    return std::nullopt;
  }

  /// Settles which inputs the `refuse-any` and `refuse-also` moves type.
  std::optional<Finding> choose_inputs(Case& chosen) const {
    for (std::size_t index = chosen.script.size(); index-- > 0;) {
      Move& move = chosen.script[index];
      if (!is_refusal(move) || move.refusal == Move::Refusal::always) continue;
      if (move.refusal == Move::Refusal::if_refused_alone) {
        const Case single = with_only(index, move.input);
        if (compare(clean_case_, clean_, single, play(single), Sameness::all).kind != Likeness::Kind::same) {
          chosen.script.erase(chosen.script.begin() + static_cast<std::ptrdiff_t>(index));
        }
      } else if (const auto input = first_refused(index)) {
        move.input = *input;
      } else {
        return Finding{.kind = Found::refuses_none, .names = move.others};
      }
    }
    return std::nullopt;
  }

  /// True when the input was refused, and what changed also changes after one of the move's `like` inputs.
  bool is_charged_elsewhere(const Case& chosen, const Rest& variant) const {
    const auto move = std::ranges::find_if(examined_.script, [](const Move& each) {
      return is_refusal(each) && each.refusal == Move::Refusal::always && !each.others.empty();
    });
    if (move == examined_.script.end() || !variant.lasts_as_long_as(clean_)) return false;
    const auto index = static_cast<std::size_t>(move - examined_.script.begin());
    const auto input = first_refused(index);
    if (!input) return false;
    const Case model_case = with_only(index, *input);
    const Rest model = play(model_case);
    if (model.dropped.empty() || (looks_refused(model, model.dropped.front(), clean_) &&
                                  !looks_refused(variant, variant.dropped.front(), clean_)))
      return false;
    return compare(model_case, model, chosen, variant, examined_.sameness).kind == Likeness::Kind::same;
  }

  /// The steps that speak of the replies to the refused inputs; the others held in the clean dialogue.
  Finding judge_other_steps(Case chosen, const Rest& variant) const {
    for (Move& move : chosen.script) {
      if (!is_refusal(move)) move = {.kind = move.kind, .input = move.input, .if_asked = move.if_asked};
    }
    return judge_script(chosen, variant.transcript, sitting_.idiom);
  }

  Likeness compare(const Case& base_case, const Rest& base, const Case& other_case, const Rest& other,
                   Sameness sameness) const {
    const Idiom& idiom = sitting_.idiom;
    const bool same_length = base.lasts_as_long_as(other);
    Likeness likeness{Likeness::Kind::different, first_parting(base, other, examined_.comparison, idiom)};
    if (same_length && (sameness == Sameness::length || !likeness.parting)) return {};
    if (same_length && sameness == Sameness::meaning) {
      const auto gist = gist_of(base, idiom);
      if (!gist.empty() && gist == gist_of(other, idiom)) return {};
      if (gist.empty()) likeness.kind = Likeness::Kind::unreadable;
    }
    if (!same_length && !sitting_.lab().warm_ups.empty()) return likeness;

    // Play both again, in turn, so that what differs by itself (the time of day) differs within each kind too.
    std::vector<Rest> bases{base};
    std::vector<Rest> others{other};
    bool varies = false;
    const bool may_vary = sitting_.program().may_use_chance || sitting_.unsteadiness != Unsteadiness::none;
    while (bases.size() < (varies || may_vary ? 14U : 3U)) {
      for (const auto& [kind, samples] : {std::pair{&base_case, &bases}, std::pair{&other_case, &others}}) {
        const Rest& again = samples->emplace_back(play(*kind));
        if (!again.lasts_as_long_as(samples->front())) return {Likeness::Kind::unrepeatable, likeness.parting};
        varies |= first_parting(samples->front(), again, examined_.comparison, idiom).has_value();
      }
    }
    if (!varies || !same_length) return likeness;
    const auto has_own_gist = [&](const Rest& again) { return gist_of(again, idiom) != gist_of(base, idiom); };
    if (std::ranges::any_of(bases, has_own_gist)) return {Likeness::Kind::unrepeatable, likeness.parting};
    likeness.parting = steady_parting(bases, others, examined_.comparison, idiom);
    return likeness.parting ? likeness : Likeness{};
  }

  Sitting& sitting_;
  const Case& examined_;
  Case clean_case_;
  Rest clean_;
};

}  // namespace

Finding examine_refusals(Sitting& sitting, const Case& examined) { return RefusalTrial(sitting, examined).verdict(); }

}  // namespace viva
