#pragma once

#include "code/languages/language.hpp"

namespace viva {

const Language& python_language();

// The parts of that record which have a file of their own.
Driver drive_calls_in_python(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls);
Driver drive_tests_in_python(FileSet& sources, const UnitTests& tests);
/// Nothing for a file that unittest alone runs in full.
Words needs_of_python_tests(const UnitTests& tests);
std::optional<Diagnosis> mistake_in_python_build(const std::string& words, const std::string& code);
const Tracing& python_tracing();

}  // namespace viva
