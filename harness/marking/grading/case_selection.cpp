#include <algorithm>
#include <set>

#include "base/system/files.hpp"
#include "base/text/strings.hpp"
#include "marking/grading/grader.hpp"

namespace viva {

bool is_past_due(const Lab& lab, std::chrono::system_clock::time_point now) { return lab.due && now >= *lab.due; }

void keep_visible_cases(Lab& lab, std::chrono::system_clock::time_point now) {
  const bool past_due = is_past_due(lab, now);
  std::erase_if(lab.cases, [&](const Case& each) { return !each.heading.is_shown(past_due); });
}

void keep_named_case(Lab& lab, const std::string& name) {
  const std::vector<std::string> names = case_names(lab.cases);
  if (std::ranges::count(names, name) == 0)
    throw FileError(lab.file, 0, "the lab has no case of that name. " + suggestion(name, names));
  std::set<std::string> kept{name};
  for (auto each = lab.cases.rbegin(); each != lab.cases.rend(); ++each) {
    each->reported = each->heading.name == name;
    if (kept.contains(each->heading.name)) std::ranges::move(each->rests_on(), std::inserter(kept, kept.end()));
  }
  std::erase_if(lab.cases, [&](const Case& each) { return !kept.contains(each.heading.name); });
}

}  // namespace viva
