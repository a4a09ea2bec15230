#pragma once

#include <string>

#include "model/file_set.hpp"
#include "model/finding.hpp"
#include "model/lab.hpp"
#include "model/source_rules.hpp"

namespace viva {

/// Holds the student's own source files against the rules.
Finding judge_source(const SourceRules& rules, const FileSet& sources, const Lab& lab);

}  // namespace viva
