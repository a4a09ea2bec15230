#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "base/model/result.hpp"

namespace viva {

/// The lines of that source which these cases point at.
std::set<std::size_t> marked_lines(const std::vector<CaseResult>& cases, const std::string& path);

/// Each source that has such a line, in full; "" without any.
std::string marked_sources_html(const std::vector<CaseResult>& cases, const FileSet& sources);

}  // namespace viva
