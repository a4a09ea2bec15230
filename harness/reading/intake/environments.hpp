#pragma once

#include <string>
#include <string_view>

#include "base/model/submission.hpp"
#include "base/system/files.hpp"

namespace viva {

/// Python environments, which students hand in by mistake. An environment is known by its parts and
/// never by its name, and beginners keep their own files in its folder.

/// True for a part, such as include, of a folder that `is_an_environment`.
bool is_part_of_an_environment(const std::string& name);
bool is_an_environment(const fs::path& folder);
/// True for a path that only an environment has, even before one knows what else the submission holds.
bool is_surely_of_an_environment(std::string_view path);
/// True for a path in a folder where environments keep their links.
bool may_be_of_an_environment(std::string_view path);

/// Node's packages are kept, since the program may need one, but only while they are few.
constexpr std::size_t most_package_files = 2'000;

/// Removes what is left of each environment among the files, and node_modules if it holds too many, with a note.
void leave_out_environments(Submission& submission);

}  // namespace viva
