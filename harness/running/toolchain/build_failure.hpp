#pragma once

#include <string>
#include <vector>

#include "base/model/file_set.hpp"
#include "base/model/finding.hpp"
#include "code/languages/language.hpp"
#include "running/process/launch.hpp"

/// What a submission is told when it gives no program.
namespace viva {

/// Throws when the build's output shows that the machine was at fault.
Finding failed_build(const Progress& build, const Limits& limits);
Finding no_program_in(const FileSet& files, const Words& accepted);

/// The start of a compiler's output: later messages mostly follow from the first.
std::string first_messages(std::string_view output);
/// Only its first error, with the line that it quotes. One inside a system header is put on the line that led there.
std::string first_error(std::string_view output);

}  // namespace viva
