#pragma once

#include <string>

#include "base/model/file_set.hpp"
#include "base/model/finding.hpp"
#include "code/sources/source_tree.hpp"

namespace viva {

/// Whether the function of that name calls itself, directly or through others, or leaves its work to a helper that
/// does.
Finding judge_recursion(const std::string& name, const Sources& sources);

}  // namespace viva
