#include "base/model/result.hpp"

#include <algorithm>
#include <cmath>

namespace viva {

double without_rounding_noise(double points) { return std::round(points * 1e6) / 1e6; }

std::optional<double> CaseResult::score() const {
  if (decision) return decision->points;
  if (verdict.outcome == Outcome::review || verdict.outcome == Outcome::error) return std::nullopt;
  if (verdict.outcome == Outcome::fail) return without_rounding_noise(verdict.share * heading.points);
  return verdict.outcome == Outcome::pass ? heading.points : 0;
}

double SubmissionResult::points_earned() const {
  double sum = 0;
  for (const auto& result : cases) sum += result.score().value_or(0);
  for (const auto& result : manual) sum += counts_manual ? result.score.value_or(0) : 0;
  return without_rounding_noise(sum);
}

double SubmissionResult::rubric_points() const {
  return remarks.empty() ? 0 : without_rounding_noise(std::min(points_for(remarks), most_points() - points_earned()));
}

double SubmissionResult::most_points() const {
  double sum = max_score();
  for (const auto& result : cases) sum += result.heading.extra_credit ? result.heading.points : 0;
  return without_rounding_noise(sum);
}

double SubmissionResult::score() const {
  if (overridden) return *overridden;
  return without_rounding_noise(std::max(0.0, points_earned() + rubric_points() - late_penalty() + adjust.value_or(0)));
}

std::optional<std::size_t> SubmissionResult::days_late() const {
  return lateness ? lateness->days_after(extension.value_or(ExtraTime{})) : std::nullopt;
}

double SubmissionResult::max_score() const {
  double sum = 0;
  for (const auto& result : cases) sum += result.heading.extra_credit ? 0 : result.heading.points;
  for (const auto& result : manual) sum += counts_manual ? result.item.points : 0;
  return without_rounding_noise(sum);
}

bool SubmissionResult::complete() const {
  return overridden ||
         (count(Outcome::review) + count(Outcome::error) == 0 && unmarked().empty() && !awaits_late_penalty());
}

std::vector<std::string> SubmissionResult::unmarked() const {
  std::vector<std::string> names;
  for (const auto& result : manual) {
    if (counts_manual && !result.score) names.push_back(result.item.name);
  }
  return names;
}

std::size_t SubmissionResult::count(Outcome outcome) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(cases, [&](const CaseResult& result) { return result.verdict.outcome == outcome; }));
}

const CaseResult* SubmissionResult::first(Outcome outcome) const {
  const auto found =
      std::ranges::find_if(cases, [&](const CaseResult& result) { return result.verdict.outcome == outcome; });
  return found == cases.end() ? nullptr : &*found;
}

bool Result::has_error() const {
  return std::ranges::any_of(submissions, [](const SubmissionResult& submission) {
    return (submission.count(Outcome::error) > 0 && !submission.overridden) || !submission.kept_after_error.empty();
  });
}

}  // namespace viva
