#include "base/model/marking_scheme.hpp"

#include "base/formats/digest.hpp"
#include "base/model/lab.hpp"

namespace viva {

MarkingScheme marking_scheme_of(const Lab& lab) {
  MarkingScheme scheme{.title = lab.title,
                       .due = lab.due,
                       .zone = lab.zone,
                       .late = lab.late,
                       .rubric = lab.rubric,
                       .warms_up = !lab.warm_ups.empty()};
  std::vector<std::string> digests{lab.digest};
  for (const Case& each : lab.cases) {
    digests.push_back(each.heading.digest);
    scheme.cases.push_back({each.heading.name, each.heading.points});
  }
  for (const ManualItem& item : lab.manual) scheme.manual.push_back({item.name, item.points});
  scheme.digest = digest_of(digests);
  return scheme;
}

}  // namespace viva
