#pragma once

#include <string>
#include <string_view>

#include "base/model/finding.hpp"

/// Students read what a wildcard stands for, and never its regular expression.
namespace viva {

/// "⟨2 digits⟩:⟨2 digits⟩" for \d{2}:\d{2}. The expression must be valid.
std::string wildcard_in_words(std::string_view regex);

/// With each wildcard in its expected line, or in its rule for the source, put into words.
Finding with_wildcards_in_words(Finding finding);

}  // namespace viva
