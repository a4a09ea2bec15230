#pragma once

#include <cstdint>
#include <string>

#include "base/model/run_settings.hpp"
#include "code/languages/project.hpp"

/// What is added to a C or C++ program so that it shows its faults.
namespace viva::c_family {

/// Flags for a build under the sanitizers. `is_recent` adds those that need GCC 12: unset variables are filled with
/// a pattern, and a loop can be followed line by line. `may_change_layout` is for a program that shares no containers
/// with a library; those then report the index that was out of range.
Words sanitizer_flags(bool is_recent, bool may_change_layout);
/// NAME=value, for the runs of that build.
Words sanitizer_settings();
/// Prepares the sources for that build, and moves no line. `warnings` are those of the plain build.
void instrument(FileSet& files, const std::string& warnings, bool is_recent);
/// What it then reports on reaching the end of a function that should have returned a value.
constexpr const char* mark_of_no_return = "no value was returned";

/// The source of a file whose statements write the marks of a trail. It moves no line.
std::string with_a_trail(const std::string& file, const std::string& source);

/// Flags for a build that valgrind runs.
Words valgrind_flags();
/// Lets `exit` run destructors under preload/exits.cpp. A compiler leaves them out around a call that cannot throw.
FileSet with_an_exit_that_unwinds(FileSet files);
/// What follows valgrind's name in the command, and the files that this needs.
Words valgrind_options(bool finds_leaks, const RunSettings& run);
FileSet valgrind_files();

/// Flags under which the compiler names the variables that may be used unset.
Words flags_to_name_unset_variables();

}  // namespace viva::c_family
