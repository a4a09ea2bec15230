#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/model/lateness.hpp"
#include "base/model/note.hpp"
#include "base/model/student.hpp"
#include "reading/courses/roster.hpp"
#include "reading/courses/roster_table.hpp"

namespace viva {

/// What Viva knows of Moodle, Canvas and the like. To add one, write its record in a file of its own, and name it at
/// the end of this file and in `all_course_systems`.

/// A file or folder at the top of a download.
struct DownloadEntry {
  /// Valid UTF-8.
  std::string name;
  bool is_folder = false;
  /// Reads a file.
  std::function<std::string()> text;
};

/// What the name of one entry says.
struct Naming {
  /// An empty id means that the name is not the system's.
  Student student;
  /// For a file: what it is to be called in the submission.
  std::string file_name;
  /// What the student called it, where the system has changed that; else "".
  std::string original_name;
  /// Of two files of one name, the one with the higher number counts.
  unsigned long long upload = 0;
  /// For the submission's notes.
  std::optional<Note::Kind> note;
  /// It is nobody's work, or an attempt that a later one replaces.
  bool is_left_out = false;
};

/// Where a submission's mark goes.
struct Placement {
  /// Places in the roster's rows.
  std::vector<std::size_t> rows;
  /// A row's own mark comes before its team's.
  bool is_by_team = false;
  /// Why it has no rows although it may belong to one, and what to do about that; else "".
  std::string doubt;
  /// Why it may belong to more rows than it has, and what to do about that; else "".
  std::string warning;
};

/// Opens what Viva adds to a comment in a gradebook.
constexpr std::string_view comment_label = "Marked with Viva: ";

using CsvTable = std::vector<std::vector<std::string>>;

/// The defaults of `read_roster`, `place` and `csv`.
Roster read_plain_roster(const RosterTable& table);
std::vector<Placement> place_by_id(const Roster& roster, const std::vector<Student>& students);
std::string csv_for_spreadsheets(const CsvTable& table);
/// The same without a byte order mark.
std::string plain_csv(const CsvTable& table);

struct CourseSystem {
  /// Shown in messages. Shards store it, so it must not change.
  std::string name;

  // The download

  /// A naming for each entry, or none when the download as a whole is not this system's.
  std::function<std::vector<Naming>(const std::vector<DownloadEntry>&)> read_names;
  /// True for a folder that the system puts around all submissions.
  std::function<bool(const std::string&)> wraps_download;
  /// Releases that did not know this system graded its own files, such as index.html, as students with these ids.
  /// Marks files from then may still name them.
  std::vector<std::string> former_ids_of_system_files;

  // The roster

  /// True for a table that this system exported. Unset for a system without rosters.
  std::function<bool(const RosterTable&)> wrote_roster;
  std::function<Roster(const RosterTable&)> read_roster = read_plain_roster;
  /// The download spells names worse than the roster does.
  bool prefers_rosters_names = false;
  /// Finds the roster's rows for each student of this system's download.
  std::function<std::vector<Placement>(const Roster&, const std::vector<Student>&)> place = place_by_id;

  // The upload

  bool takes_grades_above_maximum = true;
  /// Makes plain text fit for the column of comments.
  std::function<std::string(const std::string&)> comment_text = std::identity();
  std::function<std::string(const CsvTable&)> csv = csv_for_spreadsheets;
  /// The name of a feedback file that reaches a student who handed nothing in, or "".
  std::function<std::string(const Roster&, const std::string& id)> feedback_file_for;
  /// What the instructor does with grades.csv, and then with feedback.zip; "" for nothing to say.
  std::string grades_step;
  std::string feedback_step;
};

const std::vector<const CourseSystem*>& all_course_systems();
/// The one that a class was downloaded from, or null.
const CourseSystem* course_system_of(const std::vector<Student>& students);

/// The roster's rows for each student, by the rules of the system that gave the ids.
std::vector<Placement> place_in(const Roster& roster, const std::vector<Student>& students);

/// A naming for each entry, by the system that explains most of them.
std::vector<Naming> read_names(const std::vector<DownloadEntry>& entries);
bool wraps_a_download(const std::string& folder);

/// For systems whose names others can resemble by chance: `namings` if most of them have an id, or else none.
std::vector<Naming> keep_if_most_are_named(std::vector<Naming> namings);

/// For any other list of students.
const CourseSystem& no_course_system();
const CourseSystem& moodle();
const CourseSystem& canvas();
const CourseSystem& gradescope();
const CourseSystem& blackboard();
const CourseSystem& brightspace();

/// What a student's feedback can be made into, the best first.
enum class FeedbackForm { page, text, zipped_page };

/// The form that opens under this name; nothing for a PDF, say.
std::optional<FeedbackForm> feedback_form_of(const std::string& file);

}  // namespace viva
