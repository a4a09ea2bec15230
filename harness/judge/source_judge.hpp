#pragma once

#include <string>

#include "model/file_set.hpp"
#include "model/finding.hpp"
#include "model/source_rules.hpp"

namespace viva {

/// Holds the student's own source files against the rules. Words of `lab_title` are not taken for names.
Finding judge_source(const SourceRules& rules, const FileSet& sources, const std::string& lab_title);

}  // namespace viva
