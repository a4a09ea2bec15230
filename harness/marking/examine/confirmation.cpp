#include "marking/examine/confirmation.hpp"

#include <algorithm>

namespace viva {
namespace {

bool is_a_loss_in_a_run(const Finding& finding) { return costs_points(finding) && !finding.transcript.turns.empty(); }

bool may_have_caught_its_error(const Finding& finding, const Sources& sources) {
  return finding.kind == FindingKind::uncaught_error && !finding.expected.empty() &&
         std::ranges::any_of(sources, [](const auto& file) {
           return file.second->language->prints_a_trace->found_in(file.second->content);
         });
}

}  // namespace

std::vector<bool> Confirmation::redo_without_warm_starts(const std::vector<const Case*>& cases,
                                                         std::vector<Finding>& findings) {
  std::vector<bool> has_repeated(cases.size());
  std::vector<std::size_t> places;
  std::vector<const Case*> doubted;
  for (std::size_t at = 0; examinee_.warm != nullptr && at < cases.size(); ++at) {
    if (findings[at].is_pass() || cases[at]->run() == nullptr) continue;
    places.push_back(at);
    doubted.push_back(cases[at]);
  }
  std::vector<Finding> plain = plain_.examine(doubted);
  for (std::size_t number = 0; number < places.size(); ++number) {
    Finding& finding = findings[places[number]];
    has_repeated[places[number]] = is_a_loss_in_a_run(finding) &&
                                   is_repeated(finding.transcript, plain[number].transcript, plain_.profile().phrasing);
    finding = std::move(plain[number]);
  }
  return has_repeated;
}

std::vector<Finding> Confirmation::confirm_losses(const std::vector<const Case*>& cases,
                                                  std::vector<Finding> findings) {
  const std::vector<bool> has_repeated = redo_without_warm_starts(cases, findings);

  std::vector<Loss> losses;
  for (std::size_t at = 0; at < findings.size(); ++at) {
    Finding& finding = findings[at];
    if (is_a_loss_in_a_run(finding)) finding = unless_denied(std::move(finding), examinee_, runner_.disturbance());
    if (may_have_caught_its_error(finding, examinee_.sources)) finding.kind = FindingKind::trace_unclear;
    if (is_a_loss_in_a_run(finding)) losses.push_back({&finding, has_repeated[at] ? 1 : 0});
  }
  if (losses.empty()) return findings;

  const auto obstacle = obstacle_to([&] {
    const Phrasing& phrasing = plain_.profile().phrasing;
    review_what_does_not_repeat(losses, phrasing, runner_);
    for (std::size_t at = 0; at < findings.size(); ++at) {
      if (is_a_loss_in_a_run(findings[at])) findings[at] = controls_.settle(*cases[at], findings[at], phrasing);
    }
  });
  // What could not be confirmed costs nothing.
  for (const Loss& loss : losses) {
    if (obstacle && costs_points(*loss.finding)) *loss.finding = *obstacle;
  }
  return findings;
}

}  // namespace viva
