#include "running/dialogue/runner_pool.hpp"

#include <algorithm>
#include <atomic>
#include <future>

namespace viva {

RunnerPool::RunnerPool(const std::vector<Runner*>& real) {
  for (Runner* each : real) runners_.emplace_back(*each, replies_);
}

void RunnerPool::side_by_side(std::size_t count, const std::function<bool(std::size_t, Runner&)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto work_with = [&](Runner& runner) {
    for (std::size_t number = next++; number < count; number = next++) {
      if (!work(number, runner)) next = count;
    }
  };
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < std::min(runners_.size(), count); ++i) {
    others.push_back(std::async(std::launch::async, work_with, std::ref(runners_[i])));
  }
  work_with(runners_.front());
  for (auto& other : others) other.get();
}

}  // namespace viva
