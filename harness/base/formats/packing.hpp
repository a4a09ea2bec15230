#pragma once

#include <string>
#include <vector>

namespace viva {

/// Joins any strings into one, and splits that again. The form may change between versions, so it suits only the cache.
std::string packed(const std::vector<std::string>& parts);
std::vector<std::string> unpacked(const std::string& bytes);

}  // namespace viva
