#pragma once

#include <chrono>
#include <cstddef>

#include "base/model/limits.hpp"

namespace viva {

/// docs/reference/sharing.md states these.
struct ServingLimits {
  std::size_t upload = 10 * megabyte;
  /// All large uploads that are on their way at one time.
  std::size_t uploads_in_memory = 256 * megabyte;
  /// With one more for each check, they stay within the usual 1,024 descriptors.
  std::size_t connections = 700;
  std::chrono::milliseconds for_the_head = std::chrono::seconds(10);
  /// For the upload, and again for the client to take each answer.
  std::chrono::milliseconds for_a_transfer = std::chrono::seconds(60);
  std::chrono::seconds for_a_check{120};

  /// Checks that wait or run.
  std::size_t checks = 200;
  std::size_t checks_of_a_browser = 3;
  /// From one address, without a browser's cookie: in all, and of the same files.
  std::size_t nameless_checks = 150;
  std::size_t nameless_checks_alike = 20;
};

}  // namespace viva
