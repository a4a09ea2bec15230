#pragma once

#include <compare>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "base/model/asides.hpp"
#include "base/model/lateness.hpp"
#include "base/model/rubric.hpp"

namespace viva {

/// The fingerprint of a student who has a score but no submission. Work that comes later makes that score stale.
constexpr const char* nothing_handed_in = "none";

/// Where one thing stands in a marks file. The class page has the same in embedded/types.d.ts.
struct MarkSlot {
  /// The student's; "" for an item of the rubric, whose keys are `points` and `says`.
  std::string id;
  std::string key;
  /// Where the key holds several things, which one. That of a remark is its place, item and words, each on a line.
  std::string name;

  auto operator<=>(const MarkSlot&) const = default;
};

/// Nothing for what was taken back. A remark that stands is 1, and answers to asides are the lines of one text.
using MarkValue = std::variant<std::monostate, double, std::string>;
/// "" for nothing.
std::string text_of(const MarkValue& value);

/// One thing that a marker said.
struct Mark {
  MarkSlot slot;
  MarkValue value;
  /// The values that the slot had before, in any marker's file, the oldest first.
  std::vector<MarkValue> replaced;
  std::string file;
  std::size_t line = 0;

  bool says_something() const { return !std::holds_alternative<std::monostate>(value); }
  bool gives_points() const;
  /// "marks.yaml:12".
  std::string place() const { return file + ":" + std::to_string(line); }
  /// Throws FileError.
  [[noreturn]] void reject(const std::string& cause) const;
};

/// One marker's work.
struct MarksFile {
  std::string file;
  std::vector<Mark> marks;
};

/// What holds of all files together: a mark for each slot, in the order in which they first come. Its `replaced` is
/// what a further change must name. Several fingerprints may hold side by side. Throws FileError where two marks
/// disagree and neither has replaced the other.
std::vector<Mark> standing_marks(const std::vector<MarksFile>& files);

/// What the instructor has said about one submission.
struct SubmissionMarks {
  /// Points by the item's name.
  std::map<std::string, double> manual;
  /// Points by the case's name, in place of what Viva found.
  std::map<std::string, double> cases;
  /// Why a case was decided so, by its name.
  std::map<std::string, std::string> reasons;
  std::vector<LineRemark> remarks;
  /// The whole mark, in place of the sum.
  std::optional<double> score;
  /// Added to the sum.
  std::optional<Amount> adjust;
  std::optional<ExtraTime> extension;
  /// Partners read the first, and not the second.
  std::string comment;
  std::string private_comment;
  /// The id of the partner whose mark this submission shares, or "".
  std::string same_as;
  AsideAnswers asides;
  /// The versions of the submission on which this was said.
  std::set<std::string> fingerprints;
};

/// By id.
using Marks = std::map<std::string, SubmissionMarks>;

/// The lab's, with what the standing marks add to it or change.
Rubric rubric_of(const std::vector<Mark>& standing, Rubric of_the_lab);
/// Less the points that are set aside. Throws FileError for a remark with an item that the rubric lacks.
Marks marks_by_id(const std::vector<Mark>& standing, const Rubric& rubric);

/// A file of the instructor's, as it was read. Without one, `file` is empty.
struct InstructorsFile {
  std::string file;
  std::string text;
};

}  // namespace viva
