#pragma once

#include "code/languages/language.hpp"

namespace viva {

const Language& java_language();

// The parts of that record which have a file of their own.
Driver drive_calls_in_java(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls);
std::optional<Diagnosis> mistake_in_java_build(const std::string& words, const std::string& code);
const Tracing& java_tracing();

/// True for Java whose `main` stands outside any class.
bool is_a_compact_source(const std::string& code);

}  // namespace viva
