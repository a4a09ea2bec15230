#pragma once

#include <string>
#include <vector>

namespace viva {

/// Any texts or bytes as one, and back. For Viva's own use within one version.
std::string packed(const std::vector<std::string>& parts);
std::vector<std::string> unpacked(const std::string& bytes);

}  // namespace viva
