#pragma once

#include <optional>
#include <string>

#include "base/model/lateness.hpp"

namespace viva {

/// Reads "2030-10-04 09:15", which may have seconds and a zone, or "Friday, 4 October 2030, 9:15 AM" in any language
/// whose headers Viva knows. Nothing for all else: 04/10/2030 could be either of two days.
std::optional<WrittenTime> read_written_time(const std::string& text);

}  // namespace viva
