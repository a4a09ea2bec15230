#include "commands/authoring/init.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/formats/yaml_writer.hpp"
#include "code/sources/entry_points.hpp"
#include "commands/authoring/lab_text.hpp"
#include "commands/authoring/record.hpp"
#include "reading/intake/class_reader.hpp"

namespace viva {
namespace {

constexpr std::string_view heading =
    R"(# Try this lab with "viva verify .", and add to it with "viva record . --name NAME".
viva: 1
title: {}
# The model solution: a file or a folder.
reference: {}
# What a comparison ignores: exact, layout (colour, spaces at line ends), text (all spacing) or words.
match: text

# languages: [c++, python]     # all five unless you say otherwise
# limits: {{cpu: 2s, reply: 200ms, memory: 256MB}}
# faulty: [faulty/]            # wrong solutions that "viva verify" must see caught
# manual:                      # what you mark yourself
#   - {{name: design notes, points: 2}}

cases:
)";

constexpr std::string_view example_cases =
    R"(  # A transcript is the screen as it should look, with typed input between << and >>.
  - name: doubles a number
    points: 2
    transcript: |
      Enter a number from 1 to 10: <<4>>
      Twice 4 is 8.

  # With "input", the expected output is whatever the reference prints.
  - name: doubles the largest number
    hint: 10 itself is allowed.
    input: [10]

  # Steps check behaviour, in any wording.
  - name: asks again for a number out of range
    hint: Keep asking until the number is from 1 to 10.
    steps:
      - refuse: 11
      - send: 7
      - mentions: 14
)";

constexpr std::string_view example_solution = R"(// The model solution. It can be in C++, C, Python, Java or JavaScript.
#include <iostream>

int main() {
  int number = 0;
  do {
    std::cout << "Enter a number from 1 to 10: ";
    if (!(std::cin >> number)) return 1;
  } while (number < 1 || number > 10);
  std::cout << "Twice " << number << " is " << 2 * number << ".\n";
}
)";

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
  const std::string title = yaml_scalar(id_for(place));
  const fs::path existing = !solution.empty() ? solution : names_a_program ? place : solution_in(folder);
  if (existing.empty()) {
    write_new(folder / "solution/solution.cpp", example_solution);
    write_new(file, fmt::format(heading, title, "solution/") + std::string(example_cases));
    return file;
  }
  write_new(file, fmt::format(heading, title, yaml_scalar(fs::relative(existing, fs::absolute(file).parent_path()))));
  try {
    record_case(file, "starts as it should", {.show = [](std::string_view) {}, .ask = [] { return std::nullopt; }});
  } catch (const std::exception&) {
    fs::remove(file);
    throw;
  }
  return file;
}

}  // namespace viva
