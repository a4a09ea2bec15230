#include "commands/importing/import.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/formats/yaml_writer.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/encodings.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/language.hpp"
#include "commands/importing/imported_lab.hpp"
#include "commands/importing/shell_commands.hpp"
#include "reading/lab/lab_reader.hpp"
#include "reporting/terminal/style.hpp"

namespace viva {
namespace {

constexpr std::string_view importable =
    "Viva imports a folder of NAME.in and NAME.out, a problem.yaml, a .cs50.yaml, a vpl_evaluate.cases, an "
    "autograding.json or a "
    "workflow of GitHub Classroom.";

bool is_a_classroom_workflow(const fs::path& file) {
  static const Regex grader(R"(uses:.*/autograding-[\w-]*grader@)");
  return grader.found_in(to_valid_utf8(decode_saved_text(start_of_file(file, largest_yaml_file))));
}

/// The file of another tool that a folder holds, or else the source itself.
fs::path source_within(const fs::path& source) {
  if (!fs::is_directory(source)) return source;
  std::vector<std::string> found;
  for (const char* name : {"problem.yaml", ".cs50.yaml", ".cs50.yml", ".check50.yaml", "vpl_evaluate.cases",
                           "autograding.json", ".github/classroom/autograding.json"}) {
    if (fs::exists(source / name)) found.emplace_back(name);
  }
  // Without it, a problem's tests would lose their tolerance.
  if (fs::canonical(source).filename() == "data" && fs::exists(source / "../problem.yaml"))
    return fs::canonical(source / "../problem.yaml");
  std::error_code none;
  for (const auto& entry : fs::directory_iterator(source / ".github/workflows", none)) {
    if (is_a_classroom_workflow(entry)) found.push_back(entry.path().lexically_relative(source));
  }
  std::ranges::sort(found);
  if (found.size() > 1) throw FileError(source, 0, "this holds " + listed(found) + ". Name the one to import.");
  return found.empty() ? source : source / found.front();
}

ImportedLab read_source_of_tests(const fs::path& source, const ImportOptions& options) {
  if (!fs::exists(source)) throw FileError(source, 0, "there is no such file or folder.");
  if (fs::is_directory(source)) return import_test_folder(source, options.out);
  std::string name = ascii_lower(source.filename().string());
  if (name.ends_with(".txt")) name.resize(name.size() - 4);
  if (name == "problem.yaml") return import_kattis(source, options.out);
  if (name.ends_with(".yaml") || name.ends_with(".yml"))
    return is_a_classroom_workflow(source) ? import_classroom_workflow(source) : import_check50(source);
  if (name.ends_with(".json")) return import_classroom(source);
  if (name.ends_with(".cases")) return import_vpl(source, options.max_grade);
  throw FileError(source, 0, std::string(importable));
}

void add_given_settings(const ImportOptions& options, Json& settings) {
  if (!options.reference.empty()) {
    if (!fs::exists(options.reference)) throw FileError(options.reference, 0, "there is no such file or folder.");
    settings["reference"] = fs::proximate(options.reference, fs::absolute(options.out)).string();
  }
  if (options.match) settings["match"] = name_of(*options.match);
  if (options.language.empty()) return;
  const Language* language = language_named(ascii_lower(options.language));
  if (language == nullptr) {
    Words names;
    for (const Language* each : all_languages()) names.push_back(each->name());
    throw std::runtime_error("--language cannot be '" + options.language + "'. " + suggestion(options.language, names));
  }
  settings["languages"] = language->name();
  if (options.flags.empty()) return;
  if (settings.contains("run"))
    throw std::runtime_error("--flags has no effect, since these tests have their own commands.");
  settings["flags"][language->name()] = shell_words(options.flags);
}

std::string list_of_losses(const ImportedLab& lab) {
  std::string text;
  for (const std::string& loss : lab.losses) text += wrapped("- ", loss);
  return text.empty() ? "" : "What was not carried over as it was:\n" + text;
}

std::string text_of_lab(const ImportedLab& lab) {
  Json root{{"viva", "1"}};
  root.update(lab.settings);
  root["cases"] = lab.cases;
  const std::string losses = list_of_losses(lab);
  return (losses.empty() ? "" : "# " + replace_all(trim_end(losses), "\n", "\n# ") + "\n") + yaml_text(root);
}

/// The lab file comes last, and only if it loads.
void write_imported(const ImportedLab& lab, const fs::path& file) {
  const fs::path folder = file.parent_path();
  std::vector<std::string> added;
  for (const auto& [path, content] : lab.files) {
    if (!fs::exists(folder / path)) {
      added.push_back(path);
    } else if (start_of_file(folder / path, content.size() + 1) != content) {
      throw FileError(folder / path, 0, "this is in the way, so nothing was written. Choose another --out.");
    }
  }
  try {
    fs::create_directories(folder);
    for (const std::string& path : added) {
      fs::create_directories((folder / path).parent_path());
      replace_file(folder / path, lab.files.at(path));
    }
    const std::string text = text_of_lab(lab);
    if (text.size() > largest_yaml_file)
      throw FileError(file, 0, "this would be larger than the limit of " + format_size(largest_yaml_file) + ".");
    parse_lab(text, file);
    replace_file(file, text);
  } catch (const std::exception& error) {
    std::error_code ignored;
    for (const std::string& path : added) fs::remove(folder / path, ignored);
    throw std::runtime_error(std::string("no lab was written. ") + error.what());
  }
}

}  // namespace

std::string import_lab(const ImportOptions& options) {
  if (options.out.empty()) throw std::runtime_error("--out is empty.");
  if (fs::exists(options.out) && !fs::is_directory(options.out))
    throw FileError(options.out, 0, "a lab is a folder, and this is a file.");
  const fs::path file = fs::path(options.out) / "lab.yaml";
  if (!is_vacant(file)) throw FileError(file, 0, "this exists, and was left as it is. Choose another --out.");
  const fs::path source = source_within(options.source);
  ImportedLab lab = read_source_of_tests(source, options);
  if (lab.cases.empty()) {
    throw FileError(source, 0,
                    "this holds no test that can be imported. " +
                        (fs::is_directory(source) ? std::string(importable) + " " : "") + join(lab.losses, " "));
  }
  add_given_settings(options, lab.settings);
  write_imported(lab, file);

  std::string report = fmt::format("Wrote {} to {}.\n", counted(lab.cases.size(), "case"), visible_line(file.string()));
  if (!lab.settings.contains("match"))
    report += "Spaces at the ends of lines and of the output do not count. 'match: exact' in the lab changes that.\n";
  if (lab.settings.value("end", "") == "exits") report += "Any exit status passes. 'end: 0' in the lab changes that.\n";
  report += list_of_losses(lab);
  const std::string out = visible_line(options.out);
  return report +
         (options.reference.empty() ? "Next: viva check " + out + " SOLUTION\n" : "Next: viva verify " + out + "\n");
}

}  // namespace viva
