#include <algorithm>

#include "base/formats/yaml_writer.hpp"
#include "base/system/embedded.hpp"
#include "code/languages/language.hpp"
#include "code/sources/entry_points.hpp"
#include "commands/authoring/authoring.hpp"
#include "reading/intake/class_reader.hpp"

namespace viva {
namespace {

void write_new(const fs::path& file, std::string_view content) {
  if (fs::exists(file)) throw FileError(file, 0, "this exists already, and was left as it is.");
  fs::create_directories(fs::absolute(file).parent_path());
  replace_file(file, content);
}

/// The solution that a folder holds, or nothing.
fs::path solution_in(const fs::path& folder) {
  if (!fs::is_directory(folder)) return {};
  const FileSet files = read_submission(folder, {}).files;
  const auto sources = source_files(files);
  if (sources.empty()) return {};
  const fs::path top = *fs::path(sources.front()).begin();
  const bool all_in_top = std::ranges::all_of(files, [&](const auto& file) { return is_within(file.first, top); });
  return all_in_top ? folder / top : folder;
}

}  // namespace

fs::path init_lab(const fs::path& place, const fs::path& solution) {
  const bool names_a_program = fs::is_regular_file(place);
  const fs::path folder = names_a_program ? place.parent_path() : place;
  fs::path file = folder / "lab.yaml";
  if (fs::exists(file)) throw FileError(file, 0, "there is a lab here already, and it was left as it is.");
  if (!solution.empty() && !fs::exists(solution)) throw FileError(solution, 0, "there is no such file or folder.");
  const auto opening = [&](const std::string& reference) {
    return embedded("authoring/first_lab.yaml",
                    {{"__TITLE__", yaml_scalar(id_for(place))}, {"__REFERENCE__", reference}});
  };
  const fs::path existing = !solution.empty() ? solution : names_a_program ? place : solution_in(folder);
  if (existing.empty()) {
    write_new(folder / "solution/solution.cpp",
              embedded("authoring/first_solution.cpp", {{"__LANGUAGES__", titles_of(all_languages())}}));
    write_new(file, opening("solution/") + embedded("authoring/first_cases.yaml"));
    return file;
  }
  write_new(file, opening(yaml_scalar(fs::relative(existing, fs::absolute(file).parent_path()))));
  try {
    record_case(file, "starts as it should", {.show = [](std::string_view) {}, .ask = [] { return std::nullopt; }});
  } catch (const std::exception&) {
    fs::remove(file);
    throw;
  }
  return file;
}

}  // namespace viva
