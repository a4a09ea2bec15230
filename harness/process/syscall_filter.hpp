#pragma once

#include <linux/filter.h>

#include <vector>

#include "model/protections.hpp"

namespace viva {

bool seccomp_available();

/// A seccomp filter that denies what no console program needs, and what the other protections leave open.
class SyscallFilter {
 public:
  explicit SyscallFilter(const Protections& protections);
  /// For the child before exec.
  bool enforce();

 private:
  std::vector<sock_filter> program_;
};

}  // namespace viva
