#pragma once

#include "code/languages/driver.hpp"

/// Each language's `drive_calls` and `drive_tests`.
namespace viva {

Driver drive_calls_in_c(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls);
Driver drive_calls_in_cpp(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls);
Driver drive_calls_in_java(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls);
Driver drive_calls_in_javascript(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls);
Driver drive_calls_in_python(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls);

Driver drive_googletest(FileSet& sources, const UnitTests& tests);
Driver drive_unittest(FileSet& sources, const UnitTests& tests);

/// True for Java whose `main` stands outside any class.
bool is_a_compact_source(const std::string& code);

}  // namespace viva
