#pragma once

#include <string>
#include <string_view>

#include "formats/files.hpp"
#include "model/result.hpp"

/// The stored form of a result, which is also what `--format json` prints.
namespace viva {

constexpr int result_format = 1;

/// `all` adds the sources, and the digests that tell a regrade what it can keep.
enum class ResultDetail { published, all };

std::string result_to_json(const Result& result, ResultDetail detail = ResultDetail::published);
/// Throws FileError, naming `file`, for anything but a result that this version can read whole.
Result result_from_json(std::string_view text, const fs::path& file);

}  // namespace viva
