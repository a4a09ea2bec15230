#include "marking/examine/case_examiner.hpp"

#include "marking/examine/calibrate.hpp"
#include "marking/examine/examiner.hpp"

namespace viva {

std::optional<Finding> obstacle_to(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const ForeignProgram& error) {
    return Finding{.kind = FindingKind::made_for_elsewhere, .actual = error.what()};
  } catch (const std::exception& error) {
    return fault_of_ours(error);
  }
}

const Profile& CaseExaminer::profile() {
  if (profile_) return *profile_;
  Profile profile = blank_profile(lab_);
  if (examinee_.cases.empty() || examinee_.cases.front()->target().is_main()) {
    if (auto obstacle =
            obstacle_to([&] { profile = calibrate(lab_, examinee_.given_answers, runner_, examinee_.sources); }))
      profile.locked_out = std::move(obstacle);
  }
  profile.phrasing.encoding_is_unsure = examinee_.encoding_is_unsure;
  profile.sources = examinee_.sources;
  return profile_.emplace(std::move(profile));
}

Finding CaseExaminer::examine(const Case& examined, Runner& runner) {
  Finding finding;
  auto obstacle = obstacle_to([&] { finding = viva::examine(examined, profile(), runner); });
  if (obstacle) return std::move(*obstacle);
  return finding;
}

std::vector<Finding> CaseExaminer::examine(const std::vector<const Case*>& cases) {
  // Before several threads ask for it.
  if (!cases.empty()) profile();
  std::vector<Finding> findings(cases.size());
  const auto goes_alone = [&](std::size_t number) { return cases[number]->needs.all_runners; };
  runner_.side_by_side(cases.size(), [&](std::size_t number, Runner& own) {
    if (!goes_alone(number)) findings[number] = examine(*cases[number], own);
    return true;
  });
  for (std::size_t number = 0; number < cases.size(); ++number) {
    if (goes_alone(number)) findings[number] = examine(*cases[number]);
  }
  return findings;
}

}  // namespace viva
