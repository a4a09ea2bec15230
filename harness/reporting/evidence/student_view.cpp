#include "reporting/evidence/student_view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text/control_codes.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"

namespace viva {
namespace {

void explain_decision(CaseResult& result, bool has_comment) {
  if (!result.decision) return;
  const auto& [points, found, reason] = *result.decision;
  Verdict& verdict = result.verdict;
  std::string why = visible(reason);
  if (why.empty() && verdict.outcome == Outcome::fail) why = has_comment ? "See their comment." : "They can say why.";
  // It no longer ends the message.
  if (!verdict.has_advice() && (!reason.empty() || (found != Outcome::fail && found != Outcome::blocked)))
    verdict.remark.clear();
  if (found == Outcome::fail || found == Outcome::blocked) {
    if (!reason.empty()) verdict.message += " Your instructor adds: " + why;
    return;
  }
  verdict.message = trim_end(fmt::format("Your instructor looked at this and gave {} of {}. {}", format_number(points),
                                         format_number(result.heading.points), why));
  verdict.details.clear();
  verdict.difference.reset();
}

/// An id may be a student number, and a file that was handed in alone is named after it.
void hide_partners_id(SubmissionResult& submission) {
  const Regex in_a_path(R"((^|[^A-Za-z0-9]))" + Regex::quote(submission.same_as) + R"(((?:[_-][\w-]*)?[./][A-Za-z]))");
  // As many bytes, so that what points into a line still points at the same place.
  const std::string stars = "\\1" + std::string(submission.same_as.size(), '*') + "\\2";
  const auto hide = [&](std::string& text) { text = in_a_path.replace_all(std::move(text), stars); };
  hide(submission.warnings);
  for (std::string& note : submission.notes) hide(note);
  for (LineRemark& remark : submission.remarks) hide(remark.at);
  for (CaseResult& result : submission.cases) {
    Verdict& verdict = result.verdict;
    hide(verdict.message);
    hide(verdict.remark);
    hide(verdict.details);
    for (Turn& turn : verdict.transcript.turns) hide(turn.reply);
    hide(verdict.transcript.errors);
    for (std::string& sentence : result.advice) hide(sentence);
    if (verdict.diagnosis) hide(verdict.diagnosis->place.file);
    if (verdict.trail.printed_at) hide(verdict.trail.printed_at->file);
    for (Trail::Line& line : verdict.trail.ran) hide(line.place.file);
    if (!verdict.difference) continue;
    if (verdict.difference->actual) hide(*verdict.difference->actual);
    for (std::string& line : verdict.difference->before) hide(line);
  }
}

/// "" for work that was in time, or whose lateness costs nothing.
std::string lateness_in_words(const SubmissionResult& submission) {
  if (submission.overridden || !submission.lateness || submission.lateness->penalty == 0) return "";
  const auto days = submission.days_late();
  if (!days) return "Handed in late; your instructor decides what that costs";
  return "Handed in " + counted(*days, "day") + " late" + (submission.extension ? ", after your extension" : "");
}

std::string with_sign(double points) { return (points > 0 ? "+" : "") + format_number(points); }

}  // namespace

SubmissionResult for_the_student(SubmissionResult submission) {
  if (!submission.same_as.empty()) hide_partners_id(submission);
  for (CaseResult& result : submission.cases) explain_decision(result, !submission.comment.empty());
  return submission;
}

bool is_moot(const CaseResult& result, const SubmissionResult& submission) {
  return submission.overridden && !result.score();
}

HiddenCases hidden_cases_of(const SubmissionResult& submission, bool past_due) {
  HiddenCases hidden;
  std::optional<double> score = 0;
  double points = 0;
  for (const CaseResult& each : submission.cases) {
    hidden.are_to_come |= each.heading.visible == Visibility::after_due && !past_due;
    if (each.heading.visible != Visibility::never) continue;
    score = score && each.score() ? std::optional(*score + *each.score()) : std::nullopt;
    points += each.heading.extra_credit ? 0 : each.heading.points;
    hidden.points = fraction(score, points);
    if (!each.decision) continue;
    hidden.decisions.emplace_back(trim_end(
        fmt::format("Your instructor gave {} of {} for a hidden case. {}", format_number(each.decision->points),
                    format_number(each.heading.points), visible(each.decision->reason))));
  }
  return hidden;
}

std::string words_for(const LineRemark& remark) {
  const RubricItem& item = remark.item;
  const std::string of_the_item = item.says.empty() ? item.name : item.name + ": " + item.says;
  return std::string(trim(visible(of_the_item + (remark.says.empty() ? "" : " " + remark.says))));
}

std::vector<RemarkToRead> remarks_to_read(const SubmissionResult& submission) {
  std::vector<RemarkToRead> all;
  std::set<std::string> charged;
  for (const LineRemark& remark : submission.remarks) {
    auto same = std::ranges::find(all, words_for(remark), &RemarkToRead::text);
    const bool counts = charged.insert(remark.item.name).second && remark.item.points != 0 && !submission.overridden;
    if (same == all.end())
      same = all.insert(same, {words_for(remark), "", counts ? with_sign(remark.item.points) : ""});
    same->places += (same->places.empty() || remark.at.empty() ? "" : ", ") + visible_line(remark.at);
  }
  return all;
}

std::vector<TermOfTheSum> terms_of_the_sum(const SubmissionResult& submission, bool is_held_back) {
  if (submission.overridden) return {};
  std::vector<TermOfTheSum> terms;
  if (submission.rubric_points() != 0 && !is_held_back)
    terms.push_back({"Remarks on your code", with_sign(submission.rubric_points())});
  if (const std::string late = lateness_in_words(submission); !late.empty())
    terms.push_back({late, submission.awaits_late_penalty() ? "?" : with_sign(-submission.late_penalty())});
  if (submission.adjust.value_or(0) != 0)
    terms.push_back({"Adjusted by your instructor", with_sign(submission.adjust.value_or(0))});
  if (!terms.empty() && !is_held_back)
    terms.insert(terms.begin(), {"Points earned", format_number(submission.points_earned())});
  return terms;
}

}  // namespace viva
