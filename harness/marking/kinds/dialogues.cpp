#include "base/text/strings.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/examine/held_window.hpp"
#include "marking/prepare/packing.hpp"
#include "marking/prepare/prepare.hpp"
#include "marking/prepare/reference.hpp"
#include "reading/lab/script_reader.hpp"

namespace viva {
namespace {

/// The keys that say what an `input` case has learnt from the reference: a transcript, if that can hold the inputs.
Json filled_in_check(const Dialogue& followed) {
  const Match match = followed.comparison.match;
  std::string transcript;
  Json steps = Json::array();
  bool fits_a_transcript = true;
  for (std::size_t i = 0; i < followed.script.size(); ++i) {
    const std::string input = followed.script[i].input();
    const auto* expected = followed.script[i].check<Pattern>();
    const std::string reply = expected == nullptr ? "" : to_string(*expected);
    const bool is_last = i + 1 == followed.script.size();
    transcript += written_turn(reply, match, is_last ? std::nullopt : std::optional(followed.script[i + 1].input()));
    if (i > 0) steps.push_back({{"send", input}});
    if (expected != nullptr) steps.push_back({{"expect", written_turn(reply, match)}});
    fits_a_transcript &= expected != nullptr && !contains(input, "<") && !contains(input, ">");
  }
  return fits_a_transcript ? Json{{"transcript", transcript}} : Json{{"steps", steps}};
}

}  // namespace

/// The first failure, or else the first doubt.
Finding Dialogues::examine(const Examining& with) const {
  Finding worst{FindingKind::passed};
  for (const Dialogue& each : all) {
    Finding finding = examine_dialogue(each, with.profile, *with.runner);
    if (costs_points(finding)) return finding;
    if (worst.is_pass()) worst = std::move(finding);
  }
  return worst;
}

void Dialogues::prepare(Preparing& with) {
  for (Dialogue& each : all)
    take_written_files(each, with, [&] { return try_the_reference(with.lab, each, with.runner()).transcript; });
  Dialogue& following = all.front();
  if (!following.follows_reference) return;
  const auto play_the_reference = [&](const std::string& cause) {
    Finding finding = try_the_reference(with.lab, following, with.runner());
    if (finding.is_pass()) return finding;
    with.reject(cause + about_the_reference(finding) +
                (reason_of(finding) == Reason::still_waiting ? " If that is meant, add 'end: waits'." : ""));
  };
  const Finding first = play_the_reference("the reference fails this case. ");
  for (const Turn& turn : without_the_hold(first.transcript, with.lab.vocabulary).turns)
    following.script[turn.step].checks = {literal_pattern(turn.reply)};
  following.follows_reference = false;
  play_the_reference("the reference prints something else each time, so no program could match it. ");
}

void Dialogues::pack(Packing& into) const {
  // One `writes` serves all the dialogues, which is why it cannot come from the reference for several.
  into.add_writes(all.front());
  if (into.written.erase("input") > 0) into.written.update(filled_in_check(all.front()));
}

}  // namespace viva
