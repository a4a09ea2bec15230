#pragma once

#include "base/formats/yaml.hpp"
#include "base/model/marking_scheme.hpp"
#include "base/model/marks.hpp"

namespace viva {

/// What a marks file says about one submission, which may speak only of the scheme's items. Throws FileError.
SubmissionMarks read_marks_entry(const YamlNode& node, const MarkingScheme& scheme);

}  // namespace viva
