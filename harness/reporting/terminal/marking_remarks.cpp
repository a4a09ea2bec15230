
#include <fmt/core.h>

#include <cstdlib>

#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "reporting/terminal/class_summary.hpp"
#include "reporting/terminal/style.hpp"

namespace viva {
namespace {

std::string zone_in_words(const TimeZone& zone) {
  if (!zone.name.empty()) return zone.name;
  const auto minutes = std::abs(zone.offset.count()) / 60;
  return fmt::format("the zone of 'due', {}{:02}:{:02}", zone.offset.count() < 0 ? '-' : '+', minutes / 60,
                     minutes % 60);
}

}  // namespace

std::string marking_remarks(const Result& result, const MarkingScheme& scheme, const Marking& marking) {
  Remarks remarks;
  bool lacks_zones = false;
  for (const auto& [id, hand_in] : marking.hand_ins()) lacks_zones |= hand_in.time && !hand_in.time->has_zone;
  std::string zone = lacks_zones ? " The course system's times are read in " + zone_in_words(scheme.zone) + "." : "";
  if (scheme.zone.name.empty()) zone += " A day is 24 hours, unless the lab has a 'zone'.";
  std::vector<std::string> untimed;
  for (const SubmissionResult& each : result.submissions) {
    const std::string who = label_of(each);
    if (each.overridden && (each.late_penalty() > 0 || each.adjust.value_or(0) != 0)) {
      remarks["A 'score' is the whole mark, so neither lateness nor 'adjust' changes it:"].push_back(who);
    } else if (each.late_penalty() > 0) {
      remarks["Points were taken off for lateness." + zone].push_back(fmt::format(
          "{}: {}, -{}", who, counted(each.days_late().value_or(0), "day"), format_number(each.late_penalty())));
    }
    if (each.differs_from_partner)
      remarks["These share a partner's work but not the mark, since you gave them something of their own:"].push_back(
          who);
    if (scheme.late && !each.lateness && !each.overridden) untimed.push_back(who);
    if (each.extension && !scheme.late)
      remarks["An 'extension' changes no mark, since the lab has no 'late':"].push_back(who);
  }
  if (!untimed.empty()) {
    remarks
        ["Viva cannot tell when these were handed in, so they lose nothing for lateness. Give a --roster that has the "
         "times, written like 2030-10-04 09:15, and name their column with --column submitted=HEADER; or use "
         "'adjust'."] = {some_of(untimed)};
  }
  if (!marking.passed_over().empty())
    remarks["These entries of your marks are for a receipt or an earlier attempt, so they do not count:"] =
        marking.passed_over();
  return remarks_text(remarks);
}

}  // namespace viva
