#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/formats/csv.hpp"
#include "base/system/files.hpp"
#include "base/text/regex.hpp"
#include "reading/courses/roster.hpp"

namespace viva {

/// A roster's header and rows, however a spreadsheet saved them, before it is known whose they are. A role is one of
/// those that --column takes. Every doubt is thrown as a FileError that names the option which settles it.
class RosterTable {
 public:
  RosterTable(const std::string& text, fs::path file, RosterHints hints);

  const std::vector<std::string>& header() const { return header_; }
  const std::vector<CsvRow>& rows() const { return rows_; }
  const RosterHints& hints() const { return hints_; }

  /// Whatever the letter case and punctuation.
  std::optional<std::size_t> column_named(const std::string& header) const;
  /// The columns of those headers that the table has, in the order given.
  std::vector<std::size_t> columns_named(const std::vector<std::string>& headers) const;
  /// True when --column names a header for that role.
  bool is_given(const std::string& role) const { return given_.contains(role); }
  bool has_column_for(const std::string& role) const { return !candidates_for(role).empty(); }
  std::optional<std::size_t> column_for(const std::string& role) const;
  std::size_t id_column() const;
  std::optional<std::size_t> grade_column() const;
  /// The lab's column in a gradebook of many assignments. `form` matches the header of any one, and captures its title.
  std::size_t assignment_column(const Regex& form) const;

  /// A roster with each row's cells, id, name, group and time of handing in. The caller finds the grade's column.
  Roster roster_by(std::size_t id_column) const;
  /// The same for a gradebook that has first and last names apart, and whose `assignment` headers hold the title and
  /// then the maximum. It also finds the grade's column.
  Roster gradebook_by(std::size_t id_column, const Regex& assignment) const;
  /// What marks are scaled to: --max-grade, or else the number in `text`. A comma there sets `roster.decimal_comma`.
  double read_maximum(const std::string& text, std::size_t line, Roster& roster) const;
  /// Gives each student the maximum of their row, if there is a column for it.
  void read_maxima(Roster& roster) const;

  [[noreturn]] void reject(std::size_t line, const std::string& cause) const;
  [[noreturn]] void reject_header(const std::string& cause) const { reject(header_line_, cause); }
  /// A sentence that lists the columns.
  std::string all_headers() const;

 private:
  void find_table(const std::string& text);
  /// The most telling first.
  std::vector<std::size_t> candidates_for(const std::string& role) const;

  fs::path file_;
  RosterHints hints_;
  std::map<std::string, std::string> given_;
  std::vector<std::string> header_;
  std::size_t header_line_ = 1;
  std::vector<CsvRow> rows_;
};

/// A cell less the spaces around it, of any kind.
std::string plain_cell(std::string_view cell);

/// The two steps that read a roster, however a spreadsheet saved it. Both throw FileError, naming the option that
/// settles a doubt.
std::string read_roster_text(const fs::path& file);
Roster parse_roster(const std::string& text, const fs::path& file, const RosterHints& hints);

}  // namespace viva
