#pragma once

#include "code/languages/project.hpp"

namespace viva {

/// Links that lead a path through the folders which Viva removed, wherever a file names one of them.
Links links_for_removed_folders(const Words& removed, const FileSet& files);

/// Links that let the program find its data as it did on the student's machine: from another folder, in another
/// letter case, with backslashes. Notes each path in its sources that needs one.
Links links_to_own_data(Project& project, const Words& removed);

}  // namespace viva
