#include "dialogue/hangs.hpp"

#include <functional>

namespace viva {

Hangs::Point::Point(const Launch& launch) {
  add(to_key(launch.limits) + " " + std::to_string(launch.quiet_period.count()) + " " +
      std::to_string(launch.command.size()));
  for (const std::string& word : launch.command) add(word);
}

void Hangs::Point::add(std::string_view text) {
  hash_ = std::hash<std::string>{}(std::to_string(hash_) + ":" + std::string(text));
}

std::optional<Progress> Hangs::foregone(const Point& point) const {
  const std::scoped_lock lock(mutex_);
  const auto record = records_.find(point);
  if (record == records_.end() || record->second.varies || record->second.hangs < 2) return std::nullopt;
  return record->second.progress;
}

void Hangs::note(const Point& point, const Progress& progress) {
  const bool hung = ran_out_of_time(progress.ending);
  const std::scoped_lock lock(mutex_);
  Record& record = records_[point];
  if (hung && record.hangs++ == 0) record.progress = progress;
  record.varies |= !hung || progress.ending != record.progress.ending || progress.output != record.progress.output;
}

}  // namespace viva
