#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/formats/yaml.hpp"
#include "base/model/marking_scheme.hpp"
#include "base/model/marks.hpp"

namespace viva {

struct KnownIds {
  std::vector<std::string> handed_in;
  /// Those of the roster, who can get a score or share a partner's without having handed in.
  std::vector<std::string> enrolled;
  /// From an id that an earlier release gave a submission to the one that it has now.
  std::map<std::string, std::string> renamed;
  /// The same for what that release graded and is now left out, such as a receipt. The new id is "" if it is nobody's.
  std::map<std::string, std::string> left_out;
};

struct ReadMarks {
  std::vector<MarksFile> files;
  Marks combined;
  /// The entries that speak of what is left out, each as "id (file:line)".
  std::vector<std::string> passed_over;
};

/// Reads marks files, which may speak only of `ids` and of the scheme's items. They may repeat or replace each other's
/// marks, but not disagree. Throws FileError.
ReadMarks read_marks(const std::vector<InstructorsFile>& files, const MarkingScheme& scheme, const KnownIds& ids);

/// What a marks file says under one submission's id, and what that or a lab says under `rubric`. The marks have their
/// line, but no file yet. Both throw FileError.
std::vector<Mark> read_marks_entry(const YamlNode& node, const MarkingScheme& scheme);
std::vector<Mark> read_rubric(const YamlNode& node);

}  // namespace viva
