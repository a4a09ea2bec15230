#include "reading/courses/roster_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "reading/courses/course_system.hpp"

namespace viva {
namespace {

/// The headers that each role is known by, the most telling first.
const std::map<std::string, std::vector<std::string>> known_headers{
    {"id",
     {"identifier", "identificador", "identifiant", "identificatie", "identificativo", "id", "sid", "student id",
      "username", "login", "email", "email address", "orgdefinedid"}},
    {"name",
     {"full name", "student", "name", "nombre completo", "nome completo", "vollständiger name", "nom complet",
      "volledige naam", "nome"}},
    {"group", {"group", "grupo", "gruppe", "groupe", "groep", "gruppo"}},
    {"grade",
     {"grade", "calificación", "bewertung", "note", "cijfer", "nota", "valutazione", "avaliação", "score", "mark"}},
    {"maximum",
     {"maximum grade", "calificación máxima", "bestwertung", "note maximale", "maximumcijfer", "maximum cijfer",
      "nota máxima", "voto massimo", "valutazione massima", "maximaal cijfer"}},
    {"comment",
     {"feedback comments", "comentarios de retroalimentación", "feedback als kommentar", "feedback par commentaires",
      "feedback commentaar", "comentários de feedback", "commenti", "feedback tekstvak"}},
    {"submitted",
     {"last modified (submission)", "última modificación (entrega)", "zuletzt geändert (abgabe)",
      "dernière modification (travail remis)", "laatst gewijzigd (inzending)", "última atualização (submissão)",
      "última modificação (envio)", "ultima modifica (consegna)"}},
};

std::string header_key(std::string_view header) { return join(words_of(plain_cell(header)), " "); }

}  // namespace

std::string plain_cell(std::string_view cell) { return std::string(trim(replace_all(cell, "\u00A0", " "))); }

RosterTable::RosterTable(const std::string& text, fs::path file, RosterHints hints)
    : file_(std::move(file)), hints_(std::move(hints)) {
  std::vector<std::string> roles;
  roles.reserve(known_headers.size());
  for (const auto& [role, headers] : known_headers) roles.push_back(role);
  for (const auto& column : hints_.columns) {
    const std::size_t sign = column.find('=');
    if (sign == std::string::npos || !known_headers.contains(column.substr(0, sign))) {
      throw std::runtime_error("--column takes ROLE=HEADER, where the role is " + listed(roles, "or") + "; '" + column +
                               "' is not that.");
    }
    given_[column.substr(0, sign)] = column.substr(sign + 1);
  }
  find_table(text);
}

/// The header is the first row with an id column, under the separator that gives it the most cells.
void RosterTable::find_table(const std::string& text) {
  constexpr std::size_t deepest_header = 30;
  std::vector<std::string> best;
  std::exception_ptr unreadable;
  for (const char separator : {',', ';', '\t', '|'}) {
    std::vector<CsvRow> rows;
    try {
      rows = parse_csv(text, separator, file_);
    } catch (const FileError&) {
      if (!unreadable) unreadable = std::current_exception();
    }
    for (std::size_t i = 0; i < std::min(rows.size(), deepest_header); ++i) {
      header_ = rows[i].cells;
      while (plain_cell(header_.back()).empty() && header_.size() > 1) header_.pop_back();
      if (!has_column_for("id") || header_.size() <= best.size()) continue;
      best = header_;
      header_line_ = rows[i].line;
      rows_.assign(rows.begin() + static_cast<std::ptrdiff_t>(i) + 1, rows.end());
      break;
    }
  }
  if (best.empty() && unreadable) std::rethrow_exception(unreadable);
  if (best.empty())
    reject(1, "Viva finds no header with a column of ids, such as Identifier or ID. Name it with --column id=HEADER.");
  header_.clear();
  for (const auto& header : best) header_.push_back(plain_cell(header));
}

void RosterTable::reject(std::size_t line, const std::string& cause) const {
  throw FileError(file_, line, visible_line(cause, 900));
}

std::string RosterTable::all_headers() const { return "The columns are: " + join(header_, ", ") + "."; }

std::optional<std::size_t> RosterTable::column_named(const std::string& header) const {
  const auto found = std::ranges::find(header_, header_key(header), header_key);
  if (found == header_.end()) return std::nullopt;
  return static_cast<std::size_t>(found - header_.begin());
}

std::vector<std::size_t> RosterTable::columns_named(const std::vector<std::string>& headers) const {
  std::vector<std::size_t> columns;
  for (const std::string& header : headers) {
    if (const auto column = column_named(header)) columns.push_back(*column);
  }
  return columns;
}

std::vector<std::size_t> RosterTable::candidates_for(const std::string& role) const {
  return columns_named(is_given(role) ? std::vector{given_.at(role)} : known_headers.at(role));
}

std::optional<std::size_t> RosterTable::column_for(const std::string& role) const {
  const std::vector<std::size_t> columns = candidates_for(role);
  if (columns.empty() && is_given(role))
    reject_header("there is no column '" + given_.at(role) + "'. " + suggestion(given_.at(role), header_));
  if (columns.empty()) return std::nullopt;
  const std::string& header = header_[columns.front()];
  if (std::ranges::count(header_, header_key(header), header_key) > 1)
    reject_header("two columns are named '" + header + "'. Remove one of them.");
  return columns.front();
}

std::optional<std::size_t> RosterTable::grade_column() const {
  std::vector<std::size_t> columns = candidates_for("grade");
  // "Note" is French for a grade, but beside a column "Grade" it is the English word.
  if (column_named("grade"))
    std::erase_if(columns, [&](std::size_t column) { return !is_given("grade") && column == column_named("note"); });
  if (columns.size() > 1) {
    reject_header("both '" + header_[columns[0]] + "' and '" + header_[columns[1]] +
                  "' could take the mark. Name one with --column grade=HEADER.");
  }
  return column_for("grade");
}

std::size_t RosterTable::id_column() const {
  // The header was found by having one.
  return column_for("id").value_or(0);
}

std::size_t RosterTable::assignment_column(const Regex& form) const {
  if (const auto given = is_given("grade") ? column_for("grade") : std::nullopt) return *given;
  std::vector<std::size_t> all;
  std::vector<std::size_t> titled;
  std::vector<std::string> titles;
  for (std::size_t column = 0; column < header_.size(); ++column) {
    const auto parts = form.groups(header_[column]);
    if (parts.empty() && header_key(header_[column]) != header_key(hints_.lab_title)) continue;
    all.push_back(column);
    titles.push_back("'" + header_[column] + "'");
    if (parts.empty() || header_key(parts[0]) == header_key(hints_.lab_title)) titled.push_back(column);
  }
  if (all.size() == 1 || titled.size() == 1) return (all.size() == 1 ? all : titled).front();
  reject_header("Viva cannot tell which assignment this is. Name its column with --column grade=HEADER. " +
                (all.empty() ? all_headers() : "There are " + listed(titles) + "."));
}

Roster RosterTable::roster_by(std::size_t id_column) const {
  // A spreadsheet may have taken the id for an amount.
  static const Regex with_decimals(R"(^(\d+)[.,]0+$)");
  const auto name = column_for("name");
  const auto group = column_for("group");
  const auto submitted = column_for("submitted");
  const std::size_t width = header_.size();
  Roster roster{.header = header_};
  for (auto [line, cells] : rows_) {
    if (std::any_of(cells.begin() + static_cast<std::ptrdiff_t>(std::min(width, cells.size())), cells.end(),
                    [](const auto& cell) { return !plain_cell(cell).empty(); })) {
      reject(line,
             fmt::format("this row has {} cells and the header {}. A cell that holds the separator must be in quotes.",
                         cells.size(), width));
    }
    cells.resize(width);
    cells[id_column] = with_decimals.replace_all(plain_cell(cells[id_column]), "\\1");
    if (header_key(cells[id_column]) == header_key(header_[id_column])) continue;
    roster.rows.push_back({.line = line,
                           .cells = cells,
                           .id = cells[id_column],
                           .name = name ? plain_cell(cells[*name]) : "",
                           .group = group ? plain_cell(cells[*group]) : "",
                           .maximum = hints_.maximum,
                           .hand_in = {submitted ? read_written_time(plain_cell(cells[*submitted])) : std::nullopt}});
  }
  return roster;
}

Roster RosterTable::gradebook_by(std::size_t id_column, const Regex& assignment) const {
  const std::size_t grade = assignment_column(assignment);
  Roster roster = roster_by(id_column);
  roster.grade = grade;
  const auto parts = assignment.groups(header_[grade]);
  const auto maximum =
      parts.empty() || parts[1].empty() ? hints_.maximum : read_maximum(parts[1], header_line_, roster);
  const std::vector<std::size_t> names = columns_named({"first name", "last name"});
  for (Roster::Row& row : roster.rows) {
    row.maximum = maximum;
    if (row.name.empty() && names.size() == 2) row.name = plain_cell(row.cells[names[0]] + " " + row.cells[names[1]]);
  }
  return roster;
}

double RosterTable::read_maximum(const std::string& text, std::size_t line, Roster& roster) const {
  static const Regex thousands_or_decimals(R"([1-9]\d{0,2}[.,]\d{3})");
  static const Regex grouped(R"([., ](\d{3}[.,]\d+)$)");
  const std::string number = grouped.replace_all(plain_cell(text), "\\1");
  roster.decimal_comma |= contains(number, ",");
  if (hints_.maximum) return *hints_.maximum;
  const auto maximum = parse_number(replace_all(number, ",", "."));
  if (!maximum || *maximum <= 0 || thousands_or_decimals.matches(number)) {
    reject(line, "the maximum grade '" + text + "' is not plainly a number. Give it with --max-grade.");
  }
  return *maximum;
}

void RosterTable::read_maxima(Roster& roster) const {
  const auto column = column_for("maximum");
  for (Roster::Row& row : roster.rows) {
    if (column && !row.id.empty()) row.maximum = read_maximum(plain_cell(row.cells[*column]), row.line, roster);
  }
}

}  // namespace viva
