#pragma once

#include <linux/filter.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/model/protections.hpp"
#include "base/system/descriptor.hpp"

namespace viva {

bool seccomp_available();

struct Denial {
  std::string call;
  int error = 0;
};

struct CallFilter {
  /// The calls that a CallBroker answers wait here. Closed where the kernel has no listeners, or where something else
  /// already listens to this process.
  Descriptor listener;
  /// By the calls' numbers. The warden must make none of them, since it would wait for itself.
  std::map<int, Denial> denials;
};

/// Denies what no console program needs, and `also`, to this process and all that it starts. The kernel compiles a
/// filter each time one is installed, so programs inherit this one from their warden.
CallFilter deny_unneeded_calls(const Protections& protections, const std::vector<std::string>& also);

/// Denies one program what the other protections leave open, and what the warden itself needs.
class GapFilter {
 public:
  /// Nothing when they leave no gap.
  static std::optional<GapFilter> beside(const Protections& protections, bool has_broker);
  /// For the child before exec.
  bool enforce();
  /// For a copy of a parked runtime, which puts in its own id.
  const std::vector<sock_filter>& program() const { return program_; }

 private:
  explicit GapFilter(std::vector<sock_filter> program);

  std::vector<sock_filter> program_;
  /// The instructions that compare with the program's own process id.
  std::vector<std::size_t> own_id_at_;
};

}  // namespace viva
