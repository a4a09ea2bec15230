#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace viva::preload {

/// Clears what the calls before it have left below the caller's frame, where an unset variable would find it.
template <std::size_t bytes>
[[gnu::noinline]] void wipe_stack() {
  std::array<volatile std::uint64_t, bytes / sizeof(std::uint64_t)> words;
  for (auto& word : words) word = 0;
}

/// Exchanges the values that the C library picks afresh in each run, and then leaves about in memory. Call it before
/// any of the program's code has run.
void make_leftovers_repeat();

}  // namespace viva::preload
