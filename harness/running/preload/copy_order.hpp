#pragma once

#include <linux/filter.h>

#include <array>
#include <cstdint>

// A runtime such as Python's takes far longer to start than to copy. So a warden can start one on empty files, where
// it *parks* as it is about to open the first of them, and then order a *copy* of it for each run. The copy goes on
// with that very call, and so does all that a freshly started runtime would do. This is what the two sides say.
namespace viva::preload {

/// Where a runtime that is to park has its socket to the warden: above all that it opens itself.
constexpr int parking_socket = 255;

/// Stands for the program's process id in a seccomp filter, since that is known only after the fork.
constexpr std::uint32_t own_id_placeholder = 0x7E57AB1E;

/// The runtime sends its process id once it has parked. Each copy sends its own once it is confined, or else 0.
using CopyAnswer = std::int32_t;

struct CopyOrder {
  /// The descriptors that come with an order. The last is left out where there is no Landlock.
  enum Attached { input, output, errors, state, landlock_rules, most_attached };

  bool has_terminal;
  std::uint64_t largest_file;
  std::uint16_t filter_length;
  std::array<sock_filter, 256> filter;
};

}  // namespace viva::preload
