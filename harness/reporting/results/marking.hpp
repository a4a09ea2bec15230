#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/model/marks.hpp"
#include "base/model/result.hpp"
#include "reading/courses/roster.hpp"
#include "reading/lab/marks_reader.hpp"
#include "reporting/results/run_inputs.hpp"

namespace viva {

/// By id, the `marked_versions` of the last run into the same folder.
using MarkedVersions = std::map<std::string, std::map<std::string, std::string>>;
/// Those of one submission. Where it has points but none of them, the points are for its version, unless they were
/// stale.
std::map<std::string, std::string> marked_versions_in(const SubmissionResult& earlier);

/// The instructor's roster and marks files, read and checked against the lab and the class.
class Marking {
 public:
  /// Throws FileError for a fault in any, so make this before anything is graded.
  explicit Marking(const RunInputs& inputs);

  /// Of all files together.
  const Marks& marks() const { return read_.combined; }
  const std::vector<MarksFile>& files() const { return read_.files; }
  /// What holds of those. See `standing_marks`.
  const std::vector<Mark>& standing() const { return standing_; }
  /// The entries that do not count, since they are for a receipt or an earlier attempt.
  const std::vector<std::string>& passed_over() const { return read_.passed_over; }
  const std::optional<Roster>& roster() const { return roster_; }
  /// Those of the roster to whom no submission belongs.
  const std::vector<Student>& absent() const { return absent_; }
  /// By id.
  const std::map<std::string, HandIn>& hand_ins() const { return hand_ins_; }

  /// Leaves out the marks of others than `part`.
  void narrow_to(const std::vector<Student>& part);
  /// Lays the marks, lateness and the roster's names over what Viva found. Throws FileError for an adjustment that
  /// gives more points than there are.
  void lay_over(Result& result, const MarkedVersions& earlier);

 private:
  /// Completes the hand-ins from the roster's rows, and finds who is absent.
  void join_to(const Roster& roster, const std::vector<Student>& students);

  MarkingScheme scheme_;
  std::optional<Roster> roster_;
  std::vector<Student> absent_;
  std::map<std::string, HandIn> hand_ins_;
  ReadMarks read_;
  std::vector<Mark> standing_;
};

/// Gives each student who has marks but no submission a result, in which every case is blocked.
void add_absent_students(const Marks& marks, Result& result);

/// Lays the instructor's points, decisions and comments over what Viva found, and takes off what lateness costs.
/// The class page foretells this in embedded/standing.js, so change the two together.
void apply_marks(const Marks& marks, const std::optional<LatePolicy>& late, Result& result);

}  // namespace viva
