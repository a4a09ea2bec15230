#pragma once

#include <string>
#include <string_view>

#include "formats/files.hpp"
#include "model/result.hpp"

/// The stored form of a result, which is also what `--format json` prints.
namespace viva {

constexpr int result_format = 1;

std::string result_to_json(const Result& result);
/// Throws FileError, naming `file`, for anything but a result that this version can read whole.
Result result_from_json(std::string_view text, const fs::path& file);

}  // namespace viva
