#pragma once

#include <map>

#include "code/languages/language.hpp"

namespace viva {

const Language& java_language();

// The parts of that record which have a file of their own.
Driver drive_calls_in_java(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls);
std::optional<Diagnosis> mistake_in_java_build(const std::string& words, const std::string& code);
Driver drive_junit(FileSet& sources, const UnitTests& tests);
Words needs_of_junit(const UnitTests& tests);
const Tracing& java_tracing();

/// True for Java whose `main` stands outside any class.
bool is_a_compact_source(const std::string& code);

/// With a dot after it; "" for none. `code` is that of a SourceCode.
std::string java_package_of(const std::string& code);
/// One of the embedded drivers, in that package.
std::string java_driver(const std::string& name, const std::string& package,
                        std::map<std::string_view, std::string> blanks);

}  // namespace viva
