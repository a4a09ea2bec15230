#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/system/descriptor.hpp"
#include "base/system/files.hpp"

namespace viva {

/// The kernel's Landlock ABI version, or 0.
int landlock_version();

/// Denies every file, and on newer kernels every TCP port and outside process, that no rule allows.
class LandlockRules {
 public:
  explicit LandlockRules(int version);

  /// Paths that do not exist are passed over.
  void allow_reading(const fs::path& path, const std::vector<std::string>& hidden = {});
  void allow_reading(const Descriptor& file);
  void allow_writing(const fs::path& path);
  /// For the child before exec.
  bool enforce() const;
  int descriptor() const { return ruleset_.get(); }

 private:
  void allow(const Descriptor& target, std::uint64_t rights);

  std::uint64_t all_rights_;
  Descriptor ruleset_;
};

}  // namespace viva
