#include "base/model/rubric.hpp"

#include <cstdlib>
#include <set>

namespace viva {

std::size_t LineRemark::line_in(const std::string& path) const {
  const std::size_t colon = at.rfind(':');
  const bool is_there = colon != std::string::npos && ("/" + path).ends_with("/" + at.substr(0, colon));
  return is_there ? std::strtoul(at.c_str() + colon + 1, nullptr, 10) : 0;
}

double points_for(const std::vector<LineRemark>& remarks) {
  std::set<std::string> items;
  double points = 0;
  for (const LineRemark& each : remarks) points += items.insert(each.item.name).second ? each.item.points : 0;
  return points;
}

}  // namespace viva
