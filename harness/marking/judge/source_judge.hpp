#pragma once

#include <string>

#include "base/model/file_set.hpp"
#include "base/model/finding.hpp"
#include "base/model/lab.hpp"
#include "base/model/source_rules.hpp"

namespace viva {

/// Holds the student's own source files against the rules.
Finding judge_source(const SourceRules& rules, const FileSet& sources, const Lab& lab);

}  // namespace viva
