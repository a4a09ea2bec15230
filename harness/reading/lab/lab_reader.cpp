#include "reading/lab/lab_reader.hpp"

#include <algorithm>

#include "base/formats/yaml.hpp"
#include "base/text/encodings.hpp"
#include "reading/lab/marks_reader.hpp"
#include "reading/lab/part_readers.hpp"
#include "reading/lab/values.hpp"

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

/// The first few that start the program itself. Hidden ones serve only where there is no other.
std::vector<Case> cases_for_choosing_among(const std::vector<Case>& cases) {
  constexpr std::size_t enough = 4;
  std::vector<Case> choosing;
  for (const bool only_shown : {true, false}) {
    for (const Case& each : cases) {
      const bool starts_it =
          each.run() != nullptr && each.run()->command.empty() && each.target().is_main() && !each.needs.all_runners;
      if (!starts_it || choosing.size() == enough || (only_shown && !each.heading.is_shown(false))) continue;
      choosing.push_back({.heading = each.heading, .kind = each.kind, .needs = each.needs, .line = each.line});
    }
    if (!choosing.empty()) break;
  }
  return choosing;
}

TimeZone read_zone(const YamlNode& node) {
  TimeZone zone{read_name(node)};
  if (!zone.exists())
    node.reject("this machine knows no time zone '" + zone.name +
                "'. Write one such as America/New_York. They come with the package tzdata.");
  return zone;
}

LatePolicy read_late_policy(const YamlNode& node) {
  const auto read_cost = [](const YamlNode& value) {
    const Amount amount = read_amount(value, "2 or 10%");
    if (amount.value < 0) value.reject("'" + value.key() + "' is what is taken off, so write it without a minus.");
    return amount;
  };
  node.allow_keys({"per-day", "at-most", "grace"});
  LatePolicy policy{.per_day = read_cost(node.at("per-day"))};
  if (const auto* most = node.find("at-most")) policy.at_most = read_cost(*most);
  if (const auto* grace = node.find("grace")) policy.grace = read_extra_time(*grace).length;
  return policy;
}

}  // namespace

std::string name_of_lab(const fs::path& file) {
  return file.stem() == "lab" ? file.parent_path().filename() : file.stem();
}

Lab load_lab(const fs::path& file) { return parse_lab(read_file(file, largest_yaml_file), file); }

Lab parse_lab(std::string_view bytes, const fs::path& file) {
  const YamlNode root = parse_yaml(bytes, file);
  check_format(root, "viva",
               {"title", "reference",  "faulty",   "submission",   "required",  "repairs", "support",      "languages",
                "flags", "build",      "run",      "match",        "tolerance", "limits",  "build-limits", "end",
                "due",   "vocabulary", "meanings", "mask",         "asides",    "warm-up", "learn-names",  "seed",
                "clock", "cases",      "manual",   "clean-memory", "late",      "zone",    "rubric"});
  const fs::path folder = file.parent_path();
  Lab lab{.file = file, .recipe = read_recipe(root, folder)};
  lab.title = root.find("title") != nullptr ? read_name(root.at("title"))
                                            : name_of_lab(fs::weakly_canonical(fs::absolute(file)));
  lab.digest = root.digest({"reference", "faulty"});
  if (const auto* reference = root.find("reference")) {
    lab.reference = (folder / read_name(*reference)).string();
    lab.reference_line = reference->line();
    if (!fs::exists(lab.reference)) reference->reject("the reference '" + lab.reference + "' does not exist.");
  }
  if (const auto* submission = root.find("submission")) lab.submission = submission->texts();
  if (const auto* zone = root.find("zone")) lab.zone = read_zone(*zone);
  if (const auto* due = root.find("due")) {
    lab.due = read_time(*due, lab.zone);
    lab.zone.offset = read_written_time(due->text())->offset;
  }
  if (const auto* late = root.find("late")) {
    if (!lab.due) late->reject("'late' is counted from 'due', which the lab does not have.");
    lab.late = read_late_policy(*late);
  }
  lab.vocabulary = read_vocabulary(root);
  if (const auto* masks = root.find("mask")) {
    for (const YamlNode& mask : masks->one_or_more()) lab.masks.push_back(read_regex(mask));
  }
  if (const auto* asides = root.find("asides")) lab.asides = read_asides(*asides);
  const std::string text = decode_saved_text(bytes);
  lab.has_untyped_values = text.starts_with(packed_lab_mark) && !contains(text, pack_format_mark);
  read_cases(root, lab);
  lab.cases_for_choosing = cases_for_choosing_among(lab.cases);
  if (const auto* required = root.find("required")) lab.required = read_required(*required);
  if (!lab.required.empty()) lab.recipe.main_file = lab.required.front().path;
  if (const auto* manual = root.find("manual")) lab.manual = read_manual(*manual, lab.cases);
  if (const auto* rubric = root.find("rubric")) lab.rubric = rubric_of(read_rubric(*rubric), {});
  if (const auto* faulty = root.find("faulty")) {
    lab.faulty_line = faulty->line();
    for (const auto& path : faulty->texts()) lab.faulty.push_back(folder / path);
  }
  return lab;
}

}  // namespace viva
