#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/formats/json.hpp"
#include "base/model/file_set.hpp"
#include "base/model/result.hpp"
#include "reporting/pages/pages.hpp"

namespace viva {

/// What the class page's scripts read. embedded/types.d.ts describes each field.

/// All that the overview needs, which is little for each student. `chunk_of` says which file has each one's details.
Json class_data(const Result& result, const MarkingTerms& terms, const std::vector<std::size_t>& chunk_of,
                const std::vector<std::string>& code_digests);

/// One student's transcripts and sources.
Json student_details(const SubmissionResult& submission);

/// Equal for sources that differ only in comments, spacing and the names of their files. "" where there is no code, or
/// not all of it was kept.
std::string digest_of_code(const FileSet& sources);

}  // namespace viva
