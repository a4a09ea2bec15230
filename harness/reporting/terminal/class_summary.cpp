#include "reporting/terminal/class_summary.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "base/text/words.hpp"

namespace viva {
namespace {

void add_once(std::vector<std::string>& list, const std::string& item) {
  if (std::ranges::count(list, item) == 0) list.push_back(item);
}

/// The tags that lost points, or the reasons where cases have none.
std::string what_went_wrong(const SubmissionResult& submission) {
  if (submission.overridden) return "(your mark)";
  std::vector<std::string> faults;
  for (const CaseResult& result : submission.cases) {
    const Verdict& verdict = result.verdict;
    if (result.heading.extra_credit && result.score()) continue;
    if (verdict.outcome == Outcome::review) add_once(faults, "needs review");
    if (verdict.outcome == Outcome::error) add_once(faults, "error");
    const bool never_ran = verdict.outcome == Outcome::blocked &&
                           (submission.count(Outcome::fail) == 0 || verdict.reason == Reason::build_failed);
    if (verdict.reason && (never_ran || (verdict.outcome == Outcome::fail && result.heading.tags.empty()))) {
      add_once(faults, name_of(*verdict.reason));
    } else if (verdict.outcome == Outcome::fail) {
      for (const auto& tag : result.heading.tags) add_once(faults, tag);
    }
  }
  if (submission.late_penalty() > 0 || submission.awaits_late_penalty()) faults.insert(faults.begin(), "late");
  if (submission.rubric_points() < 0) faults.insert(faults.begin(), "your remarks");
  if (submission.adjust.value_or(0) < 0) faults.insert(faults.begin(), "your adjustment");
  constexpr std::size_t most = 5;
  if (faults.size() > most) {
    faults[most - 1] = fmt::format("{} more", faults.size() - most + 1);
    faults.resize(most);
  }
  return join(faults, ", ");
}

std::string score_table(const Result& result, const Style& style) {
  std::size_t id_width = std::string_view("submission").size();
  for (const auto& submission : result.submissions) id_width = std::max(id_width, display_width(label_of(submission)));
  constexpr std::size_t score_width = 10;
  std::string text =
      style.bold(fmt::format("{:{}}  {:>{}}  lost points on", "submission", id_width, "score", score_width)) + "\n";
  for (const auto& submission : result.submissions) {
    const std::string id = label_of(submission);
    const std::string score =
        fraction(submission.complete() ? std::optional(submission.score()) : std::nullopt, submission.max_score());
    const std::string row = id + padding(id, id_width) + "  " + padding(score, score_width) +
                            (submission.complete() ? score : style.doubtful(score)) + "  " +
                            visible_line(what_went_wrong(submission));
    text.append(trim_end(row)).append("\n");
  }
  return text;
}

/// Extra credit does not make up for a case that lost points.
bool has_full_marks(const SubmissionResult& submission) {
  const auto lost_points = [](const CaseResult& each) {
    return !each.heading.extra_credit && each.score() < each.heading.points;
  };
  return submission.score() >= submission.max_score() &&
         (submission.overridden || std::ranges::none_of(submission.cases, lost_points));
}

std::string totals_line(const Result& result) {
  std::size_t complete = 0;
  std::size_t full = 0;
  double sum = 0;
  for (const auto& submission : result.submissions) {
    if (!submission.complete()) continue;
    ++complete;
    if (has_full_marks(submission)) ++full;
    sum += submission.score();
  }
  const std::string count = counted(result.submissions.size(), "submission");
  if (complete == 0) return count + ", none marked.\n";
  return fmt::format("{}: {} marked, {} with full marks, mean {:.1f}.\n", count, complete, full,
                     sum / static_cast<double>(complete));
}

/// Who is still open and why, with one entry for all who share a cause.
std::string open_items(const Result& result) {
  Remarks ids_by_cause;
  for (const auto& submission : result.submissions) {
    const std::string id = label_of(submission);
    if (!submission.kept_after_error.empty())
      ids_by_cause["The earlier mark was kept. " + submission.kept_after_error].push_back(id);
    if (submission.marks_are_stale) {
      ids_by_cause
          ["Changed since you marked it. Look again, then confirm in index.html, or put this 'fingerprint' in the "
           "marks file."]
              .push_back(id + " (" + submission.fingerprint + ")");
    }
    for (const CaseResult& each : submission.cases) {
      if (each.verdict.outcome != Outcome::error && !each.verdict.for_staff.empty())
        add_once(ids_by_cause[each.verdict.for_staff], id);
    }
    if (submission.overridden) continue;
    const CaseResult* blocked = submission.first(Outcome::blocked);
    if (blocked != nullptr && blocked->verdict.reason == Reason::missing_file && submission.toolchain.empty())
      ids_by_cause["No program was found in these, so they score nothing for it. Look at what they handed in."]
          .push_back(id);
    if (const auto* error = submission.first(Outcome::error)) ids_by_cause[error->verdict.message].push_back(id);
    if (const auto unmarked = submission.unmarked(); !unmarked.empty()) {
      ids_by_cause["Still to be marked by you: " + listed(unmarked) + "."].push_back(id);
    }
    if (submission.awaits_late_penalty()) {
      ids_by_cause
          ["Late, but the course system does not say by how much. Give an 'adjust', such as -10%, or 0 for none."]
              .push_back(id);
    }
    if (const auto* review = submission.first(Outcome::review))
      ids_by_cause["Needs review: " + review->verdict.message].push_back(id);
  }
  const bool for_a_person = std::ranges::any_of(result.submissions, [](const SubmissionResult& each) {
    return !each.complete() && each.count(Outcome::error) == 0;
  });
  return remarks_text(ids_by_cause) +
         (for_a_person ? "\nDecide these in index.html, save the marks file there, and run this again with --marks.\n"
                       : "");
}

/// Where most programs fail before their first input, the lab is more likely at fault than the class.
std::string wording_warning(const Result& result) {
  const auto was_run = [](const CaseResult& each) { return !each.verdict.transcript.turns.empty(); };
  const auto fails_at_once = [](const CaseResult& each) {
    return each.verdict.reason == Reason::wrong_output && each.verdict.turn == 0 && each.command.empty() &&
           !each.heading.extra_credit;
  };
  std::size_t ran = 0;
  std::size_t stumbled = 0;
  for (const auto& submission : result.submissions) {
    if (std::ranges::any_of(submission.cases, was_run)) ++ran;
    if (std::ranges::any_of(submission.cases, fails_at_once)) ++stumbled;
  }
  if (stumbled < 2 || stumbled * 2 <= ran) return "";
  return "\n" +
         wrapped("",
                 fmt::format("{} of the {} programs that ran fail on their very first reply. The lab's wording may be "
                             "stricter than the handout's: compare the two, or choose a looser 'match'.",
                             stumbled, ran));
}

}  // namespace

std::string label_of(const SubmissionResult& submission) {
  return visible_line(submission.id + (submission.name.empty() ? "" : " " + submission.name), 60);
}

std::string class_summary(const Result& result, const Style& style) {
  return score_table(result, style) + "\n" + totals_line(result) + open_items(result) + wording_warning(result);
}

}  // namespace viva
