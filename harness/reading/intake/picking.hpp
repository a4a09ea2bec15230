#pragma once

#include <string>
#include <vector>

#include "base/model/submission.hpp"
#include "base/system/files.hpp"

/// How a lab's `submission` patterns pick its work out of a repository.
namespace viva {

/// A pattern picks a file by its own path or that of a folder it is in, with or without extra folders around it.
bool is_wanted(const std::string& path, const std::vector<std::string>& patterns);

/// The patterns, and what is left of them within `folder` where they lead through it: "*.py" of "week2/*.py".
std::vector<std::string> patterns_within(const fs::path& folder, const std::vector<std::string>& patterns);

/// Keeps the wanted files, preferring those without extra folders around them. If there are none and
/// `takes_loose_files`, the work may have been handed in without its folder.
void pick(Submission& submission, const std::vector<std::string>& patterns, bool takes_loose_files);

}  // namespace viva
