#include "model/case.hpp"

namespace viva {

const RunSettings* Case::run() const {
  if (!dialogues().empty()) return &dialogues().front().run;
  if (const auto* exploration = as<Exploration>()) return &exploration->settings.run;
  if (const auto* streams = as<Streams>()) return &streams->settings.run;
  if (const auto* played = as<PlayerCase>()) return &played->run;
  return nullptr;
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
