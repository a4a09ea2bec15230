#pragma once

#include <string>
#include <vector>

#include "code/languages/traces.hpp"

/// How the tools that watch C and C++ programs report a fault.
namespace viva::c_family {

/// The reports of UndefinedBehaviorSanitizer in a program's output. Beside AddressSanitizer, GCC's prints them there
/// and not to a file.
std::string reports_among(const std::string& output);
/// `last_words` are the program's own, where the C++ library says why it stops.
std::vector<Trace> read_sanitizers(const std::string& report, const std::string& last_words);
std::vector<Trace> read_valgrind(const std::string& report);

/// Whether the sanitizers met a value with which the instrumented build fills unset memory.
bool shows_the_filling(const std::string& report, const std::string& last_words);

/// "Stack::push" for "void Stack<int>::push(int const&)".
std::string plain_function_name(const std::string& demangled);

/// Turns a bad pointer into a missing & in scanf, where the compiler warned of that on the same line.
void sharpen(Diagnosis& diagnosis, const std::string& warnings);

}  // namespace viva::c_family
