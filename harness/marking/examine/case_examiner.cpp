#include "marking/examine/case_examiner.hpp"

#include "marking/examine/calibrate.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/judge/source_judge.hpp"

namespace viva {

std::optional<Finding> obstacle_to(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const ForeignProgram& error) {
    return Finding{.kind = Found::made_for_elsewhere, .actual = error.what()};
  } catch (const std::exception& error) {
    return fault_of_ours(error);
  }
}

Finding read_sources(const SourceRules& rules, const Lab& lab, const FileSet& sources) {
  return sources.empty() ? Finding{Found::no_source} : judge_source(rules, sources, lab);
}

const Profile& CaseExaminer::profile() {
  if (profile_) return *profile_;
  Profile profile = blank_profile(lab_);
  if (examinee_.cases.empty() || examinee_.cases.front()->is_on_main_program()) {
    if (auto obstacle = obstacle_to([&] { profile = calibrate(lab_, examinee_.given_answers, runner_); }))
      profile.locked_out = std::move(obstacle);
  }
  profile.speech.encoding_is_unsure = examinee_.encoding_is_unsure;
  return profile_.emplace(std::move(profile));
}

Finding CaseExaminer::examine(const Case& examined, Runner& runner) {
  Finding finding;
  const auto* rules = examined.as<SourceRules>();
  auto obstacle = obstacle_to([&] {
    finding =
        rules != nullptr ? read_sources(*rules, lab_, examinee_.sources) : viva::examine(examined, profile(), runner);
  });
  if (obstacle) return std::move(*obstacle);
  return finding;
}

std::vector<Finding> CaseExaminer::examine(const std::vector<const Case*>& cases) {
  // Before several threads ask for it.
  if (!cases.empty()) profile();
  std::vector<Finding> findings(cases.size());
  // An exploration keeps all runners busy by itself.
  const auto goes_alone = [&](std::size_t number) { return cases[number]->as<Exploration>() != nullptr; };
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
