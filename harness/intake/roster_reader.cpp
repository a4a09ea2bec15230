#include "intake/roster_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "formats/csv.hpp"
#include "model/limits.hpp"
#include "text/control_codes.hpp"
#include "text/encodings.hpp"
#include "text/regex.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

/// The headers that each role is known by, the most telling first.
const std::map<std::string, std::vector<std::string>> known_headers{
    {"id",
     {"identifier", "identificador", "identifiant", "identificatie", "identificativo", "id", "sid", "student id",
      "username", "login", "email", "email address"}},
    {"name",
     {"full name", "student", "name", "nombre completo", "nome completo", "vollständiger name", "nom complet",
      "volledige naam"}},
    {"group", {"group", "grupo", "gruppe", "groupe", "groep", "gruppo"}},
    {"grade", {"grade", "calificación", "bewertung", "note", "cijfer", "nota", "valutazione", "score", "mark"}},
    {"maximum",
     {"maximum grade", "calificación máxima", "bestwertung", "note maximale", "maximumcijfer", "maximum cijfer",
      "nota máxima", "voto massimo"}},
    {"comment",
     {"feedback comments", "comentarios de retroalimentación", "feedback als kommentar", "feedback par commentaires",
      "feedback commentaar", "comentários de feedback", "commenti"}},
};

std::string plain(std::string_view cell) { return std::string(trim(replace_all(cell, "\u00A0", " "))); }

std::string header_key(std::string_view header) { return join(words_of(plain(header)), " "); }

class RosterReader {
 public:
  RosterReader(const fs::path& file, const RosterHints& hints) : file_(file), hints_(hints) {
    std::vector<std::string> roles;
    roles.reserve(known_headers.size());
    for (const auto& [role, headers] : known_headers) roles.push_back(role);
    for (const auto& column : hints.columns) {
      const std::size_t sign = column.find('=');
      if (sign == std::string::npos || !known_headers.contains(column.substr(0, sign))) {
        throw std::runtime_error("--column takes ROLE=HEADER, where the role is " + listed(roles, "or") + "; '" +
                                 column + "' is not that.");
      }
      named_[column.substr(0, sign)] = column.substr(sign + 1);
    }
  }

  Roster read(const std::string& text) {
    find_table(text);
    const std::size_t id = *column_for("id");
    const bool is_canvas = column_named("section") && (column_named("student") || column_named("lastname"));
    roster_.system = is_canvas            ? Roster::System::canvas
                     : has_moodle_ids(id) ? Roster::System::moodle
                                          : Roster::System::other;
    for (const char* header : {"Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID",
                               "Integration ID", "Root Account", "Section"}) {
      const auto column = is_canvas ? column_named(header) : std::nullopt;
      if (column) roster_.header[roster_.identity_columns.emplace_back(*column)] = header;
    }
    roster_.grade = is_canvas && !named_.contains("grade") ? assignment_column() : column_for("grade");
    roster_.comment = is_canvas ? std::nullopt : column_for("comment");
    if (roster_.system == Roster::System::moodle) {
      if (!roster_.grade)
        reject(header_line_,
               "Viva does not know which column holds the grade. Name it with --column grade=HEADER. " + headers());
      if (!column_for("maximum") && !hints_.maximum) {
        reject(header_line_,
               "Viva finds no maximum grade to scale marks to. Name its column with --column maximum=HEADER, or give "
               "it with --max-grade. Grading by a scale is not supported.");
      }
    }
    for (const char* role : {"name", "group", "maximum"}) columns_[role] = column_for(role);
    for (CsvRow& row : rows_) add_row(std::move(row), id);
    if (lines_by_id_.empty()) reject(header_line_, "there is no student below this header.");
    return std::move(roster_);
  }

 private:
  [[noreturn]] void reject(std::size_t line, const std::string& cause) const {
    throw FileError(file_, line, visible_line(cause, 900));
  }
  std::string headers() const { return "The columns are: " + join(roster_.header, ", ") + "."; }

  std::optional<std::size_t> column_named(const std::string& header) const {
    const auto found = std::ranges::find(roster_.header, header_key(header), header_key);
    if (found == roster_.header.end()) return std::nullopt;
    return static_cast<std::size_t>(found - roster_.header.begin());
  }

  std::optional<std::size_t> look_for(const std::string& role) const {
    for (const auto& header : named_.contains(role) ? std::vector{named_.at(role)} : known_headers.at(role)) {
      if (const auto column = column_named(header)) return column;
    }
    return std::nullopt;
  }

  std::optional<std::size_t> column_for(const std::string& role) const {
    const auto column = look_for(role);
    if (!column && named_.contains(role))
      reject(header_line_,
             "there is no column '" + named_.at(role) + "'. " + suggestion(named_.at(role), roster_.header));
    if (column && std::ranges::count(roster_.header, header_key(roster_.header[*column]), header_key) > 1) {
      reject(header_line_, "two columns are named '" + roster_.header[*column] + "'. Remove one of them.");
    }
    return column;
  }

  /// The header is the first row with an id column, under the separator that gives it the most cells.
  void find_table(const std::string& text) {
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
        roster_.header = rows[i].cells;
        while (plain(roster_.header.back()).empty() && roster_.header.size() > 1) roster_.header.pop_back();
        if (!look_for("id") || roster_.header.size() <= best.size()) continue;
        best = roster_.header;
        header_line_ = rows[i].line;
        rows_.assign(rows.begin() + static_cast<std::ptrdiff_t>(i) + 1, rows.end());
        break;
      }
    }
    if (best.empty() && unreadable) std::rethrow_exception(unreadable);
    if (best.empty())
      reject(1,
             "Viva finds no header with a column of ids, such as Identifier or ID. Name it with --column id=HEADER.");
    roster_.header.clear();
    for (const auto& header : best) roster_.header.push_back(moodles_spelling(plain(header)));
  }

  /// Moodle's import compares these letter for letter.
  static std::string moodles_spelling(const std::string& header) {
    for (const char* exact : {"Identifier", "Grade", "Last modified (grade)", "Feedback comments"}) {
      if (ascii_lower(header) == ascii_lower(exact)) return exact;
    }
    return header;
  }

  /// Moodle writes a word for "participant" before each number.
  bool has_moodle_ids(std::size_t id) const {
    static const Regex form(R"(\D{4,}\d+)");
    const std::string header = header_key(roster_.header[id]);
    const bool looks_like_it = header.starts_with("identif") || look_for("maximum") || named_.contains("id");
    const auto fits = [&](const CsvRow& row) { return row.cells.size() > id && form.matches(plain(row.cells[id])); };
    return looks_like_it && std::ranges::any_of(rows_, fits) &&
           (!named_.contains("id") || named_.contains("grade") || look_for("maximum"));
  }

  std::size_t assignment_column() const {
    static const Regex assignment(R"((.*) \(\d+\))");
    std::vector<std::size_t> all;
    std::vector<std::size_t> titled;
    std::vector<std::string> titles;
    for (std::size_t column = 0; column < roster_.header.size(); ++column) {
      const auto parts = assignment.groups(roster_.header[column]);
      if (parts.empty() && header_key(roster_.header[column]) != header_key(hints_.lab_title)) continue;
      all.push_back(column);
      titles.push_back("'" + roster_.header[column] + "'");
      if (parts.empty() || header_key(parts[0]) == header_key(hints_.lab_title)) titled.push_back(column);
    }
    if (all.size() == 1 || titled.size() == 1) return (all.size() == 1 ? all : titled).front();
    reject(header_line_, "Viva cannot tell which assignment this is. Name its column with --column grade=HEADER. " +
                             (all.empty() ? headers() : "There are " + listed(titles) + "."));
  }

  double read_maximum(const std::string& cell, std::size_t line) {
    static const Regex thousands_or_decimals(R"([1-9]\d{0,2}[.,]\d{3})");
    static const Regex grouped(R"([., ](\d{3}[.,]\d+)$)");
    const std::string number = grouped.replace_all(plain(cell), "\\1");
    roster_.decimal_comma |= contains(number, ",");
    if (hints_.maximum) return *hints_.maximum;
    const auto maximum = parse_number(replace_all(number, ",", "."));
    if (!maximum || *maximum <= 0 || thousands_or_decimals.matches(number)) {
      reject(line, "the maximum grade '" + cell + "' is not plainly a number. Give it with --max-grade.");
    }
    return *maximum;
  }

  void add_row(CsvRow read, std::size_t id) {
    const std::size_t width = roster_.header.size();
    if (std::any_of(read.cells.begin() + static_cast<std::ptrdiff_t>(std::min(width, read.cells.size())),
                    read.cells.end(), [](const auto& cell) { return !plain(cell).empty(); })) {
      reject(read.line,
             fmt::format("this row has {} cells and the header {}. A cell that holds the separator must be in quotes.",
                         read.cells.size(), width));
    }
    read.cells.resize(width);
    const auto cell = [&](const std::string& role) {
      return columns_.at(role) ? plain(read.cells[*columns_.at(role)]) : "";
    };
    // A spreadsheet may have taken the id for an amount.
    static const Regex with_decimals(R"(^(\d+)[.,]0+$)");
    read.cells[id] = with_decimals.replace_all(plain(read.cells[id]), "\\1");
    Roster::Row row{.id = read.cells[id], .name = cell("name"), .group = cell("group"), .maximum = hints_.maximum};
    if (header_key(row.id) == header_key(roster_.header[id])) return;
    if (roster_.system == Roster::System::canvas) {
      const bool gives_maxima =
          contains(ascii_lower(plain(read.cells[roster_.identity_columns.front()])), "points possible");
      if (gives_maxima) points_possible_ = read_maximum(read.cells[*roster_.grade], read.line);
      if (!gives_maxima && row.id.empty()) return;
      if (!row.maximum) row.maximum = points_possible_;
    } else if (roster_.system == Roster::System::moodle) {
      // A total or a remark below the table would make Moodle refuse the file.
      static const Regex participant(R"(^\D*(\d+)$)");
      const auto number = participant.capture(row.id);
      if (!number) return;
      read.cells[id] = std::exchange(row.id, *number);
    }
    if (!row.id.empty() && columns_.at("maximum")) row.maximum = read_maximum(cell("maximum"), read.line);
    if (const auto [first, is_new] =
            row.id.empty() ? std::pair(lines_by_id_.end(), true) : lines_by_id_.emplace(row.id, read.line);
        !is_new) {
      reject(read.line,
             fmt::format("the id {} already stands on line {}. Remove one of the rows.", row.id, first->second));
    }
    row.cells = std::move(read.cells);
    roster_.rows.push_back(std::move(row));
  }

  const fs::path& file_;
  const RosterHints& hints_;
  std::map<std::string, std::string> named_;
  std::map<std::string, std::optional<std::size_t>> columns_;
  Roster roster_;
  std::size_t header_line_ = 1;
  std::vector<CsvRow> rows_;
  std::map<std::string, std::size_t> lines_by_id_;
  std::optional<double> points_possible_;
};

}  // namespace

std::string read_roster_text(const fs::path& file) {
  const std::string bytes = read_file(file, 32 * megabyte);
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF"))
    throw FileError(file, 0, "this is a spreadsheet's own format. Save it as CSV.");
  std::string text = decode_saved_text(bytes);
  if (first_invalid_byte(text)) text = from_code_page(text, CodePage::windows_1252);
  std::erase(text, '\x1A');
  return text;
}

Roster parse_roster(const std::string& text, const fs::path& file, const RosterHints& hints) {
  return RosterReader(file, hints).read(text);
}

}  // namespace viva
