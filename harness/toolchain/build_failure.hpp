#pragma once

#include <string>
#include <vector>

#include "model/file_set.hpp"
#include "model/language.hpp"
#include "model/verdict.hpp"
#include "process/launch.hpp"

/// What a submission is told when it gives no program.
namespace viva {

/// Throws when the build's output shows that the machine was at fault.
Verdict failed_build(const Progress& build, const Limits& limits);
Verdict no_program_in(const FileSet& files, const std::vector<Language>& accepted);
Verdict several_programs(const std::vector<std::string>& names);

/// The start of a compiler's output: later messages mostly follow from the first.
std::string first_messages(std::string_view output);

}  // namespace viva
