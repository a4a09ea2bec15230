#include <algorithm>
#include <map>
#include <mutex>

#include "base/text/strings.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/prepare/packing.hpp"
#include "marking/prepare/reference.hpp"

namespace viva {
namespace {

Finding examine_draw(const Varied::Kind& kind, const Examining& with) {
  return std::visit([&](const auto& each) { return each.examine(with); }, kind);
}

/// Asks the reference about further values while the class is graded. Safe to share among threads.
class Oracle {
 public:
  Oracle(const Varied& varied, const Preparing& with)
      : read_(varied.read),
        lab_(with.lab),
        case_{.needs = with.prepared.needs, .line = with.prepared.line},
        policy_(with.sandbox.policy()),
        calls_a_procedure_(with.calls_a_procedure) {
    lab_.cases.clear();
    if (case_.needs.reference) reference_ = with.reference->program_for(case_.target(), case_.line);
  }

  std::optional<Varied::Kind> draw_for(const Picks& picks) {
    const std::scoped_lock lock(mutex_);
    if (!known_.contains(picks)) known_[picks] = ask(picks);
    return known_.at(picks);
  }

 private:
  std::optional<Varied::Kind> ask(const Picks& picks) try {
    Varied::Kind kind = read_(picks);
    const auto* call = std::get_if<Call>(&kind);
    if (call != nullptr && std::ranges::count(case_.target().other_calls, call->key, &Call::key) == 0)
      return std::nullopt;
    if (!reference_) return kind;
    Sandbox sandbox(policy_);
    SandboxRunner runner(*reference_, sandbox);
    std::map<std::string, std::shared_ptr<const Player>> no_players;
    Preparing with{lab_, case_, nullptr, [&]() -> SandboxRunner& { return runner; }, {}, sandbox, no_players};
    with.calls_a_procedure = calls_a_procedure_;
    std::visit([&](auto& each) { each.prepare(with); }, kind);
    return kind;
  } catch (const FileError&) {
    return std::nullopt;
  }

  std::function<Varied::Kind(const Picks&)> read_;
  Lab lab_;
  Case case_;
  SandboxPolicy policy_;
  bool calls_a_procedure_;
  std::optional<Program> reference_;
  std::mutex mutex_;
  std::map<Picks, std::optional<Varied::Kind>> known_;
};

/// Moves each number towards zero, by halving, for as long as the program fails in the same way.
Finding shrunk(const Varied& varied, Varied::Draw drawn, Finding failure, const Examining& with) {
  int tries_left = 64;
  Picks& picks = drawn.picks;
  const Limits limits = std::visit([](auto& each) { return each.runs().front()->limits; }, drawn.kind);
  const auto still_fails = [&](std::size_t at, std::int64_t number) {
    Picks other = picks;
    other[at] = number;
    auto kind = --tries_left >= 0 ? varied.prepared(other) : std::nullopt;
    if (!kind) return false;
    // Those of a draw may have been measured.
    for (RunSettings* run : std::visit([](auto& each) { return each.runs(); }, *kind)) run->limits = limits;
    Finding finding = examine_draw(*kind, with);
    if (!costs_points(finding) || reason_of(finding) != reason_of(failure)) return false;
    failure = std::move(finding);
    picks = std::move(other);
    return true;
  };
  for (std::size_t at = 0; at < picks.size(); ++at) {
    std::int64_t passes = varied.variables[at].simplest();
    if (picks[at] == passes || still_fails(at, passes) || !varied.variables[at].choices.empty()) continue;
    while (std::abs(picks[at] - passes) > 1) {
      const std::int64_t middle = passes + (picks[at] - passes) / 2;
      if (!still_fails(at, middle)) passes = middle;
    }
  }
  return failure;
}

void fill_in(Json& written, bool is_code, const Varied& varied, const Picks& picks) {
  if (written.is_string()) written = filled_in(written.get<std::string>(), is_code, varied.variables, picks);
  for (std::size_t at = 0; written.is_structured() && at < written.size(); ++at)
    fill_in(*std::next(written.begin(), static_cast<std::ptrdiff_t>(at)), is_code, varied, picks);
}

}  // namespace

/// The first failure, or else the first doubt.
Finding Varied::examine(const Examining& with) const {
  Finding worst{FindingKind::passed};
  for (const Draw& draw : draws) {
    Finding finding = examine_draw(draw.kind, with);
    // Each further try of a hang would cost a whole limit.
    const bool is_worth_shrinking = prepared && reason_of(finding) != Reason::time_limit;
    if (costs_points(finding)) return is_worth_shrinking ? shrunk(*this, draw, std::move(finding), with) : finding;
    if (worst.is_pass()) worst = std::move(finding);
  }
  return worst;
}

void Varied::prepare(Preparing& with) {
  for (Draw& draw : draws) {
    Preparing this_draw = with;
    for (std::size_t at = 0; at < draw.picks.size(); ++at)
      this_draw.occasion +=
          (at == 0 ? "with " : "") + variables[at].name + " = " + variables[at].value(draw.picks[at]) + ", ";
    std::visit([&](auto& each) { each.prepare(this_draw); }, draw.kind);
  }
  if (!read) return;
  prepared = [oracle = std::make_shared<Oracle>(*this, with)](const Picks& picks) { return oracle->draw_for(picks); };
}

void Varied::pack(Packing& into) const {
  static const Words keys_of_the_whole{"name",  "points",    "tags",    "hint",    "hints",  "visible", "extra-credit",
                                       "needs", "otherwise", "program", "support", "limits", "seed",    "by-chance"};
  Json whole = Json::object();
  Json pattern = Json::object();
  for (const auto& entry : into.written.items()) {
    if (entry.key() != "vary" && entry.key() != "times")
      (std::ranges::count(keys_of_the_whole, entry.key()) > 0 || !read ? whole : pattern)[entry.key()] = entry.value();
  }
  for (std::size_t at = 0; at < draws.size(); ++at) {
    into.written = read ? pattern : whole["draws"][at];
    for (const auto& [key, is_code] : keys_with_variables) {
      if (read && pattern.contains(key)) fill_in(into.written[key], is_code, *this, draws[at].picks);
    }
    std::visit([&](const auto& each) { each.pack(into); }, draws[at].kind);
    whole["draws"][at] = std::move(into.written);
  }
  into.written = std::move(whole);
}

}  // namespace viva
