#pragma once

#include "code/languages/language.hpp"

namespace viva {

const Language& javascript_language();

// The parts of that record which have a file of their own.
Driver drive_calls_in_javascript(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls);
std::optional<Diagnosis> mistake_in_javascript_build(const std::string& words, const std::string& code);
const Tracing& javascript_tracing();

}  // namespace viva
