#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <future>
#include <type_traits>

#include "base/system/cores.hpp"

namespace viva {

/// Calls `take(i, make(i))` for each i below `count`, in order. The other cores make a few ahead, but never so many
/// that memory would fill.
template <typename Make, typename Take>
void make_ahead_and_take_in_order(std::size_t count, const Make& make, const Take& take) {
  const std::size_t most_ahead = std::min<std::size_t>(2 * usual_jobs(), 16);
  std::deque<std::future<std::invoke_result_t<Make, std::size_t>>> ahead;
  for (std::size_t i = 0; i < count; ++i) {
    while (ahead.size() < most_ahead && i + ahead.size() < count) ahead.push_back(std::async(make, i + ahead.size()));
    take(i, ahead.front().get());
    ahead.pop_front();
  }
}

}  // namespace viva
