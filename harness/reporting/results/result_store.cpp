#include "reporting/results/result_store.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/formats/digest.hpp"
#include "base/model/marks.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"
#include "reporting/results/result_json.hpp"

namespace viva {
namespace {

constexpr std::uint64_t largest_result = 16 * gigabyte;

/// The start of a long reply and its digest, so that two replies that differ anywhere still differ.
std::string short_form_of(const std::string& reply) {
  const std::string start(utf8_prefix(reply, 256));
  return start.size() == reply.size() ? reply : start + "\n" + digest_of({reply});
}

/// Drops the sources, the trails and the transcripts. Of a case that did not pass, it keeps the reply at fault and the
/// turn before it, by which the reports group faults.
SubmissionResult outline_of(SubmissionResult submission) {
  submission.sources.clear();
  submission.origins.clear();
  submission.cases.shrink_to_fit();
  for (CaseResult& each : submission.cases) {
    Verdict& verdict = each.verdict;
    const std::vector<Turn> turns = std::exchange(verdict.transcript.turns, {});
    if (turns.empty()) continue;
    verdict.transcript.run.input.reset();
    verdict.trail = {};
    std::string().swap(verdict.transcript.errors);
    verdict.transcript.turns.resize(verdict.outcome == Outcome::pass ? 1 : verdict.turn + 1);
    if (verdict.outcome != Outcome::pass && verdict.turn > 0)
      verdict.transcript.turns[verdict.turn - 1] = turns[verdict.turn - 1];
    if (verdict.outcome != Outcome::pass && verdict.turn < turns.size())
      verdict.transcript.turns[verdict.turn].reply = short_form_of(turns[verdict.turn].reply);
  }
  return submission;
}

/// True when storing `found` would change nothing. A run that kept every verdict can still have new points, hints or
/// names for them.
bool is_stored_as(const SubmissionResult& found, const SubmissionResult& earlier) {
  const auto same_heading = [](const CaseResult& one, const CaseResult& other) {
    CaseHeading heading = one.heading;
    // The hint of a case that passed is not stored.
    if (one.verdict.outcome == Outcome::pass) heading.hint.clear();
    return heading == other.heading;
  };
  return found.reused && found.name == earlier.name && std::ranges::equal(found.cases, earlier.cases, same_heading) &&
         std::ranges::equal(found.manual, earlier.manual, {}, &ManualResult::item, &ManualResult::item);
}

/// True when a mark for the one is a mark for the other: the same files, under the same cases and points.
bool is_the_same_task(const SubmissionResult& one, const SubmissionResult& other) {
  const auto terms = [](const CaseResult& each) {
    const CaseHeading& heading = each.heading;
    return std::tie(heading.name, heading.digest, heading.points, heading.extra_credit, heading.visible);
  };
  return one.fingerprint == other.fingerprint && std::ranges::equal(one.cases, other.cases, {}, terms, terms) &&
         std::ranges::equal(one.manual, other.manual, {}, &ManualResult::item, &ManualResult::item);
}

}  // namespace

fs::path ResultStore::stored_path(const std::string& id) const {
  return path_ / (digest_of({id}).substr(0, 32) + ".json");
}

std::optional<SubmissionResult> ResultStore::recall(const std::string& id) const {
  try {
    return result_from_json(read_file(stored_path(id), largest_result), stored_path(id)).submissions.at(0);
  } catch (const std::exception&) {
    // Missing or damaged, it only costs grading the submission again.
    return std::nullopt;
  }
}

SubmissionResult ResultStore::keep(SubmissionResult found, std::optional<SubmissionResult> earlier) const {
  if (const CaseResult* error = found.first(Outcome::error);
      error != nullptr && earlier && earlier->count(Outcome::error) == 0 && is_the_same_task(found, *earlier)) {
    earlier->kept_after_error = error->verdict.message;
    return outline_of(std::move(*earlier));
  }
  if (!earlier || !is_stored_as(found, *earlier))
    replace_file(stored_path(found.id), result_to_json({.submissions = {found}}, ResultDetail::all));
  return outline_of(std::move(found));
}

SubmissionResult ResultStore::filled_in(SubmissionResult outline) const {
  if (outline.fingerprint == nothing_handed_in && outline.same_as.empty()) return outline;
  const std::string& graded = outline.same_as.empty() ? outline.id : outline.same_as;
  auto stored = recall(graded);
  if (!stored || stored->cases.size() != outline.cases.size())
    throw FileError(stored_path(graded), 0, "this was changed or removed during the run. Run the command again.");
  for (std::size_t i = 0; i < outline.cases.size(); ++i) {
    // The outline holds the whole of what such a case may turn into.
    if (outline.cases[i].wait) continue;
    outline.cases[i].verdict.transcript = std::move(stored->cases[i].verdict.transcript);
    outline.cases[i].verdict.trail = std::move(stored->cases[i].verdict.trail);
  }
  // A partner shares the mark, but has sources of their own if they handed any in.
  if (!outline.same_as.empty()) stored = outline.fingerprint == nothing_handed_in ? std::nullopt : recall(outline.id);
  if (stored) outline.sources = std::move(stored->sources);
  return outline;
}

}  // namespace viva
