#include "lab/marks_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/yaml.hpp"
#include "lab/values.hpp"
#include "text/strings.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

AsideAnswers read_answers(const YamlNode& node, const Lab& lab) {
  if (lab.warm_ups.empty()) node.reject("'asides' need the lab to have a 'warm-up'.");
  AsideAnswers answers;
  for (const YamlNode& entry : node.entries()) {
    static const Regex before(R"(^before-([1-9]\d{0,3})$)");
    std::vector<std::string> inputs;
    for (const YamlNode& item : entry.one_or_more()) inputs.push_back(read_input(item));
    if (const auto number = before.capture(entry.key())) {
      answers.before[std::stoul(*number)] = std::move(inputs);
    } else if (entry.key() == "quit") {
      answers.quit = std::move(inputs);
    } else {
      entry.reject("unknown key '" + entry.key() + "'. Write before-1, before-2 and so on, or quit.");
    }
  }
  return answers;
}

std::map<std::string, double> read_manual_points(const YamlNode& node, const Lab& lab) {
  std::map<std::string, double> points;
  for (const YamlNode& entry : node.entries()) {
    const auto item = std::ranges::find(lab.manual, entry.key(), &ManualItem::name);
    if (item == lab.manual.end()) {
      entry.reject("the lab has no manual item '" + entry.key() + "'. " +
                   suggestion(entry.key(), names_of(lab.manual)));
    }
    // A blank is an item that is not marked yet.
    if (entry.kind() == YamlNode::Kind::null) continue;
    if ((points[item->name] = read_points(entry)) > item->points) {
      entry.reject(fmt::format("'{}' is worth at most {}.", item->name, format_number(item->points)));
    }
  }
  return points;
}

}  // namespace

Marks load_marks(const fs::path& file, const Lab& lab, const std::vector<std::string>& ids) {
  const YamlNode root = parse_yaml(read_file(file, largest_yaml_file), file);
  check_format(root, "viva-marks", {"submissions"});
  Marks marks;
  if (root.at("submissions").kind() == YamlNode::Kind::null) return marks;
  for (const YamlNode& entry : root.at("submissions").entries()) {
    if (std::ranges::count(ids, entry.key()) == 0) {
      const std::string nearest = nearest_spelling(entry.key(), ids);
      entry.reject("the class has no submission '" + entry.key() + "'." +
                   (nearest.empty() ? "" : " Did you mean '" + nearest + "'?"));
    }
    if (entry.kind() == YamlNode::Kind::null) continue;
    entry.allow_keys({"manual", "asides"});
    SubmissionMarks& read = marks[entry.key()];
    if (const auto* manual = entry.find("manual")) read.manual = read_manual_points(*manual, lab);
    if (const auto* asides = entry.find("asides")) read.asides = read_answers(*asides, lab);
  }
  return marks;
}

}  // namespace viva
