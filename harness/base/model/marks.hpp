#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/model/asides.hpp"
#include "base/model/lateness.hpp"

namespace viva {

/// The fingerprint of a student who has a score but no submission. Work that comes later makes that score stale.
constexpr const char* nothing_handed_in = "none";

/// What the instructor has said about one submission.
struct SubmissionMarks {
  /// Points by the item's name.
  std::map<std::string, double> manual;
  /// Points by the case's name, in place of what Viva found.
  std::map<std::string, double> cases;
  /// Why a case was decided so, by its name.
  std::map<std::string, std::string> reasons;
  /// The whole mark, in place of the sum.
  std::optional<double> score;
  /// Added to the sum.
  std::optional<Amount> adjust;
  std::optional<std::chrono::minutes> extension;
  std::string comment;
  /// The id of the partner whose mark this submission shares, or "".
  std::string same_as;
  AsideAnswers asides;
  /// The submission as it was when this was said, or "".
  std::string fingerprint;

  bool gives_points() const { return !manual.empty() || !cases.empty() || score; }
};

/// By id.
using Marks = std::map<std::string, SubmissionMarks>;

/// A file of the instructor's, as it was read. Without one, `file` is empty.
struct InstructorsFile {
  std::string file;
  std::string text;
};

/// One marker's work.
struct MarksFile {
  std::string file;
  Marks marks;
};

/// A key of a marks file's entry, and the name under it if that key holds a mapping.
struct MarkPlace {
  std::string key;
  std::string name;
};

/// The first thing that both say, and say differently. Fingerprints may differ, and then flag the mark.
std::optional<MarkPlace> disagreement(const SubmissionMarks& one, const SubmissionMarks& other);
/// Adds what only `more` says.
void combine(SubmissionMarks& marks, const SubmissionMarks& more);

}  // namespace viva
