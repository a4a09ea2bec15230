#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/model/file_set.hpp"

namespace viva {

/// Names of standard headers.
using HeaderSet = std::set<std::string>;

/// The costly standard headers that a C++ source includes before it says anything else. The standard lets them come
/// in any order and any number of times, so including some of them first changes nothing.
HeaderSet leading_includes(std::string_view source);
/// Those that all of these sources have. Empty unless all are C++.
HeaderSet shared_leading_includes(const FileSet& files, const std::vector<std::string>& sources);

/// The sets that will pay for being precompiled, given those of a class.
std::vector<HeaderSet> worth_precompiling(const std::vector<HeaderSet>& of_the_class);

}  // namespace viva
