#include "base/model/case.hpp"

namespace viva {

const RunSettings* Case::run() const {
  if (!dialogues().empty()) return &dialogues().front().run;
  if (const auto* exploration = as<Exploration>()) return &exploration->settings.run;
  if (const auto* streams = as<Streams>()) return &streams->settings.run;
  if (const auto* played = as<PlayerCase>()) return &played->run;
  if (const auto* call = as<Call>()) return &call->run;
  if (const auto* tests = as<UnitTests>()) return &tests->run;
  return nullptr;
}

void Case::set_limits(const Limits& limits) {
  std::visit(
      [&](auto& own) {
        if constexpr (requires { own.run; }) own.run.limits = limits;
        if constexpr (requires { own.settings; }) own.settings.run.limits = limits;
        if constexpr (requires { own.all; }) {
          for (Dialogue& each : own.all) each.run.limits = limits;
        }
      },
      kind);
}

std::span<const Dialogue> Case::dialogues() const {
  if (const auto* several = as<Dialogues>()) return several->all;
  return {as<Dialogue>(), as<Dialogue>() != nullptr ? 1U : 0U};
}

std::vector<std::string> Case::rests_on() const {
  std::vector<std::string> names = needs;
  if (!otherwise.empty()) names.push_back(otherwise);
  return names;
}

bool Case::rests_on_reference() const {
  if (run() != nullptr && run()->limits.awaits_reference()) return true;
  if (const auto* call = as<Call>()) return !call->returns;
  if (const auto* streams = as<Streams>()) return streams->expected.empty();
  return as<Exploration>() != nullptr || (as<Dialogue>() != nullptr && as<Dialogue>()->follows_reference);
}

std::vector<std::string> case_names(const std::vector<Case>& cases) {
  std::vector<std::string> names;
  names.reserve(cases.size());
  for (const Case& each : cases) names.push_back(each.heading.name);
  return names;
}

}  // namespace viva
