#include "reading/courses/course_system.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/formats/csv.hpp"
#include "base/text/strings.hpp"

namespace viva {
namespace {

std::size_t count_named(const std::vector<Naming>& namings) {
  return static_cast<std::size_t>(
      std::ranges::count_if(namings, [](const Naming& each) { return !each.student.id.empty() || each.is_left_out; }));
}

}  // namespace

const std::vector<const CourseSystem*>& all_course_systems() {
  // Of two that fit equally well, the earlier is taken, so those with the more telling names come first.
  static const std::vector all{&gradescope(), &moodle(), &blackboard(), &brightspace(), &canvas()};
  return all;
}

const CourseSystem& no_course_system() {
  static const CourseSystem none;
  return none;
}

const CourseSystem* course_system_of(const std::vector<Student>& students) {
  for (const CourseSystem* system : all_course_systems()) {
    if (std::ranges::count(students, system->name, &Student::system) > 0) return system;
  }
  return nullptr;
}

std::vector<Placement> place_in(const Roster& roster, const std::vector<Student>& students) {
  const CourseSystem* source = course_system_of(students);
  if (source != nullptr && source->wrote_roster && roster.system->wrote_roster && source != roster.system) {
    const std::string doubt = "The download is " + source->name + "'s and the roster " + roster.system->name +
                              "'s, so equal ids mean nothing.";
    return std::vector<Placement>(students.size(), {.doubt = doubt});
  }
  return (source != nullptr ? source : roster.system)->place(roster, students);
}

std::vector<Naming> read_names(const std::vector<DownloadEntry>& entries) {
  std::vector<Naming> best(entries.size());
  for (const CourseSystem* system : all_course_systems()) {
    std::vector<Naming> namings = system->read_names(entries);
    if (count_named(namings) <= count_named(best)) continue;
    best = std::move(namings);
    for (Naming& naming : best) naming.student.system = system->name;
  }
  return best;
}

bool wraps_a_download(const std::string& folder) {
  return std::ranges::any_of(all_course_systems(), [&](const CourseSystem* system) {
    return system->wraps_download && system->wraps_download(folder);
  });
}

std::vector<Naming> keep_if_most_are_named(std::vector<Naming> namings) {
  if (count_named(namings) * 2 <= namings.size()) namings.clear();
  return namings;
}

Roster read_plain_roster(const RosterTable& table) {
  Roster roster = table.roster_by(table.id_column());
  roster.comment = table.column_for("comment");
  table.read_maxima(roster);
  const auto grade = table.grade_column();
  roster.grade = grade.value_or(roster.header.size());
  if (!grade) roster.header.emplace_back("score");
  // Scripts may rely on this spelling, which uploads have always had.
  if (const auto column = table.column_named("Grade")) roster.header[*column] = "Grade";
  for (Roster::Row& row : roster.rows) row.cells.resize(roster.header.size());
  return roster;
}

std::vector<Placement> place_by_id(const Roster& roster, const std::vector<Student>& students) {
  std::map<std::string, std::set<std::size_t>> rows_by_id;
  for (std::size_t row = 0; row < roster.rows.size(); ++row) {
    rows_by_id[ascii_lower(roster.rows[row].id)].insert(row);
    for (const std::string& id : roster.rows[row].other_ids) rows_by_id[ascii_lower(id)].insert(row);
  }
  rows_by_id.erase("");
  std::vector<Placement> placements;
  for (const Student& student : students) {
    std::set<std::size_t> rows = rows_by_id[ascii_lower(student.id)];
    for (const std::string& id : student.other_ids) rows.merge(std::set(rows_by_id[ascii_lower(id)]));
    placements.push_back({.rows = {rows.begin(), rows.end()}});
  }
  return placements;
}

std::string plain_csv(const CsvTable& table) {
  std::string csv;
  for (const auto& row : table) csv += csv_row(row);
  return csv;
}

std::string csv_for_spreadsheets(const CsvTable& table) { return "\uFEFF" + plain_csv(table); }

}  // namespace viva
