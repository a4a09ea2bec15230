#include "running/dialogue/remembering_runner.hpp"

#include <utility>

namespace viva {

template <typename Key>
Replies::Point* Replies::find_or_add(std::map<Key, Point>& points, const Key& key, const Progress* learnt) {
  const std::scoped_lock lock(mutex_);
  if (const auto seen = points.find(key); seen != points.end()) {
    Point& point = seen->second;
    if (!point.is_known && learnt != nullptr) point = {*learnt};
    return point.is_known ? &point : nullptr;
  }
  if (learnt == nullptr) return nullptr;
  const std::size_t size = learnt->output.size() + learnt->errors.size() + sizeof(Point);
  if (size > room_) return nullptr;
  room_ -= size;
  // A loss at the limit for each reply is replayed in any case.
  const bool is_a_hang = ran_out_of_time(learnt->ending) && learnt->ending != Ending{Exceeded{Resource::reply}};
  return &points.emplace(key, Point{.progress = *learnt, .is_known = !is_a_hang}).first->second;
}

Replies::Point* Replies::start(const RunSettings& settings, const Progress* learnt) {
  return find_or_add(starts_, settings, learnt);
}

Replies::Point* Replies::after(Point& from, const std::optional<std::string>& line, const Progress* learnt) {
  return find_or_add(from.next, line, learnt);
}

Progress RememberingRunner::start(const RunSettings& settings) {
  settings_ = settings;
  owed_.clear();
  // Files can be collected only from a real run, and a disturbed one need not repeat.
  const bool repeats = settings.outputs.empty() && disturbance() != Disturbance::chance_and_time &&
                       settings.circumstances.clock != Circumstances::Clock::real;
  point_ = repeats ? replies_.start(settings) : nullptr;
  is_running_ = point_ == nullptr;
  if (!is_running_) return point_->progress;
  Progress progress = real_.start(settings);
  if (repeats) point_ = replies_.start(settings, &progress);
  return progress;
}

Progress RememberingRunner::type(const std::optional<std::string>& line) {
  if (Replies::Point* known = is_running_ ? nullptr : replies_.after(*point_, line)) {
    owed_.push_back(line);
    point_ = known;
    return known->progress;
  }
  if (!std::exchange(is_running_, true)) {
    Progress progress = real_.start(settings_);
    for (auto owed = owed_.begin(); owed != owed_.end() && is_waiting(progress.ending); ++owed)
      progress = real_.type(*owed);
    // The program has not repeated itself. If that costs a point, the replay will show it.
    if (!is_waiting(progress.ending)) return progress;
  }
  Progress progress = real_.type(line);
  if (point_ != nullptr) point_ = replies_.after(*point_, line, &progress);
  return progress;
}

FileSet RememberingRunner::stop() { return std::exchange(is_running_, false) ? real_.stop() : FileSet{}; }

}  // namespace viva
