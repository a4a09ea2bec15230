#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/model/file_set.hpp"
#include "base/model/finding.hpp"
#include "base/model/lab.hpp"
#include "base/model/submission.hpp"
#include "code/languages/project.hpp"

namespace viva {

/// Undoes what editors, other systems and packing do to a right program: extra folders, odd extensions and
/// encodings. Each repair is noted.
void repair(Submission& submission, const Recipe& recipe);

/// Finds each required file, whatever its letter case and the folders around it, and moves it, with what lies
/// beside it, to where the lab expects it. When one cannot be found, gives the verdict for the cases.
std::optional<Finding> place_required_files(Submission& submission, const Lab& lab);

/// For each repaired source, the path under which it was handed in.
std::map<std::string, std::string> origins_of(const FileSet& sources, const FileSet& handed_in);

/// Puts back among `files` what was set aside of a submission and its program may look for: the empty folders, and the
/// hidden files and archives that its sources name. Gives what it has put back.
FileSet put_data_back(const Submission& submission, FileSet& files);

/// Links that lead a path through the folders which Viva removed, wherever a file names one of them.
Links links_for_removed_folders(const Words& removed, const FileSet& files);

/// Links that let the program find its data as it did on the student's machine: from another folder, in another
/// letter case, with backslashes. Notes each path in its sources that needs one.
Links links_to_own_data(Project& project, const Words& removed);

/// The folder of the commands that `supply_windows_commands` adds, for the program's PATH.
inline const std::string windows_commands_folder = stand_ins + "/bin";

/// Adds a command that does nothing for each of Windows's, such as `cls`, that the sources ask a shell to run.
/// Gives false if there is none.
bool supply_windows_commands(Project& project);

}  // namespace viva
