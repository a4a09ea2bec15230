#pragma once

#include <cstddef>
#include <vector>

#include "base/formats/json.hpp"
#include "base/model/result.hpp"
#include "reporting/pages/pages.hpp"

/// What the class page's scripts read. embedded/types.d.ts describes each field.
namespace viva {

/// All that the overview needs, which is little for each student. `chunk_of` says which file has each one's details.
Json class_data(const Result& result, const MarkingTerms& terms, const std::vector<std::size_t>& chunk_of,
                const std::vector<std::string>& code_digests);

/// One student's transcripts and sources.
Json student_details(const SubmissionResult& submission);

}  // namespace viva
