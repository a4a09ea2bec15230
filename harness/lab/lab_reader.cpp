#include "lab/lab_reader.hpp"

#include <algorithm>

#include "formats/yaml.hpp"
#include "lab/case_reader.hpp"
#include "lab/reading_rules.hpp"
#include "lab/recipe_reader.hpp"
#include "lab/values.hpp"
#include "text/strings.hpp"

namespace viva {
namespace {

std::vector<RequiredFile> read_required(const YamlNode& node) {
  std::vector<RequiredFile> required;
  for (const YamlNode& item : node.one_or_more()) {
    const bool has_options = item.kind() == YamlNode::Kind::map;
    if (has_options) item.allow_keys({"file", "review-if"});
    required.push_back({.path = inner_path(read_name(has_options ? item.at("file") : item), item)});
    if (has_options && item.find("review-if") != nullptr) required.back().review_if = read_name(item.at("review-if"));
  }
  return required;
}

std::vector<ManualItem> read_manual(const YamlNode& node, const std::vector<Case>& cases) {
  std::vector<ManualItem> items;
  std::vector<std::string> names = case_names(cases);
  for (const YamlNode& item : node.items()) {
    item.allow_keys({"name", "points"});
    items.push_back({read_name(item.at("name")), item.find("points") != nullptr ? read_points(item.at("points")) : 1});
    if (std::ranges::count(names, items.back().name) > 0) item.reject("duplicate name '" + items.back().name + "'.");
    names.push_back(items.back().name);
  }
  return items;
}

std::vector<std::string> labs_in(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(folder, missing)) {
    if (fs::exists(entry.path() / "lab.yaml")) names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

fs::path find_lab(const std::string& name, const fs::path& shipped) {
  const std::string extension = ascii_lower(fs::path(name).extension().string());
  std::error_code missing;
  if (!fs::is_directory(name, missing) && (extension == ".yaml" || extension == ".yml")) return name;
  for (const char* file : {"lab.yaml", "lab.yml"}) {
    if (fs::exists(fs::path(name) / file, missing)) return fs::path(name) / file;
  }
  const std::vector<std::string> names = labs_in(shipped);
  if (std::ranges::find(names, name) != names.end()) return shipped / name / "lab.yaml";
  throw FileError(name, 0,
                  std::string(fs::is_directory(name, missing) ? "this folder has no lab.yaml"
                                                              : "there is no such lab file or folder") +
                      ", and no lab of that name ships with Viva. " +
                      suggestion(fs::path(name).filename().string(), names));
}

Lab load_lab(const fs::path& file) { return parse_lab(read_file(file, largest_yaml_file), file); }

Lab parse_lab(std::string_view bytes, const fs::path& file) {
  const YamlNode root = parse_yaml(bytes, file);
  check_format(root, "viva",
               {"title", "reference",  "faulty",   "submission", "required",  "repairs", "support",      "languages",
                "flags", "build",      "run",      "match",      "tolerance", "limits",  "build-limits", "end",
                "due",   "vocabulary", "meanings", "mask",       "asides",    "warm-up", "cases",        "manual"});
  const fs::path folder = file.parent_path();
  Lab lab{.file = file, .recipe = read_recipe(root, folder)};
  const fs::path named_after =
      file.stem() == "lab" ? fs::weakly_canonical(fs::absolute(file)).parent_path().filename() : file.stem();
  lab.title = root.find("title") != nullptr ? read_name(root.at("title")) : named_after.string();
  if (const auto* reference = root.find("reference")) {
    lab.reference = (folder / read_name(*reference)).string();
    lab.reference_line = reference->line();
    if (!fs::exists(lab.reference)) reference->reject("the reference '" + lab.reference + "' does not exist.");
  }
  if (const auto* submission = root.find("submission")) lab.submission = submission->texts();
  if (const auto* due = root.find("due")) lab.due = read_time(*due);
  read_reading_rules(root, lab);
  read_cases(root, lab);
  if (const auto* required = root.find("required")) lab.required = read_required(*required);
  if (!lab.required.empty()) lab.recipe.main_file = lab.required.front().path;
  if (const auto* manual = root.find("manual")) lab.manual = read_manual(*manual, lab.cases);
  if (const auto* faulty = root.find("faulty")) {
    lab.faulty_line = faulty->line();
    for (const auto& path : faulty->texts()) lab.faulty.push_back(folder / path);
  }
  return lab;
}

}  // namespace viva
