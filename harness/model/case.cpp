#include "model/case.hpp"

namespace viva {

const RunSettings* Case::run() const {
  if (const auto* dialogue = as<Dialogue>()) return &dialogue->run;
  if (const auto* exploration = as<Exploration>()) return &exploration->settings.run;
  return nullptr;
}

bool Case::rests_on_reference() const {
  return as<Exploration>() != nullptr || (as<Dialogue>() != nullptr && as<Dialogue>()->follows_reference);
}

std::vector<std::string> case_names(const std::vector<Case>& cases) {
  std::vector<std::string> names;
  names.reserve(cases.size());
  for (const Case& each : cases) names.push_back(each.heading.name);
  return names;
}

}  // namespace viva
