#include <fmt/core.h>

#include <map>

#include "base/model/limits.hpp"
#include "base/text/encodings.hpp"
#include "base/text/utf8.hpp"
#include "reading/courses/course_system.hpp"
#include "reading/courses/roster_table.hpp"

namespace viva {
namespace {

const CourseSystem& system_that_wrote(const RosterTable& table) {
  for (const CourseSystem* system : all_course_systems()) {
    if (system->wrote_roster && system->wrote_roster(table)) return *system;
  }
  return no_course_system();
}

void require_unique_ids(const Roster& roster, const RosterTable& table) {
  std::map<std::string, std::size_t> lines_by_id;
  for (const Roster::Row& row : roster.rows) {
    if (row.id.empty()) continue;
    if (const auto [first, is_new] = lines_by_id.emplace(row.id, row.line); !is_new)
      table.reject(row.line,
                   fmt::format("the id {} already stands on line {}. Remove one of the rows.", row.id, first->second));
  }
  if (lines_by_id.empty()) table.reject_header("there is no student below this header.");
}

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
  const RosterTable table(text, file, hints);
  const CourseSystem& system = system_that_wrote(table);
  Roster roster = system.read_roster(table);
  roster.system = &system;
  require_unique_ids(roster, table);
  return roster;
}

}  // namespace viva
