#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace viva {

/// Something that markers say of many students' work, and what it adds to a mark.
struct RubricItem {
  std::string name;
  double points = 0;
  std::string says;
};
using Rubric = std::vector<RubricItem>;

/// What a marker has said of a student's source.
struct LineRemark {
  /// Without a name for a remark in the marker's own words alone.
  RubricItem item;
  std::string says;
  /// "sticks.cpp:12", or "" for the work as a whole.
  std::string at;

  /// Its line in the source with that path; 0 for none.
  std::size_t line_in(const std::string& path) const;
};

/// An item counts once, on however many lines it stands.
double points_for(const std::vector<LineRemark>& remarks);

}  // namespace viva
