// Moodle VPL's vpl_evaluate.cases.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text/control_codes.hpp"
#include "base/text/pattern.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "commands/importing/imported_lab.hpp"
#include "commands/importing/shell_commands.hpp"

namespace viva {
namespace {

struct VplEntry {
  /// In lower case, and letters only.
  std::string key;
  std::string value;
  std::size_t line = 0;
};

const std::set<std::string> vpl_keys{"case",      "input",     "output",       "gradereduction",   "failmessage",
                                     "variation", "inputend",  "programtorun", "programarguments", "expectedexitcode",
                                     "outputend", "timelimit", "multilineend"};

/// The file's entries, with the lines of each input and output joined.
std::vector<VplEntry> read_vpl_entries(const std::string& text, ImportedLab& lab) {
  static const Regex not_a_letter("[^a-z]");
  std::vector<VplEntry> entries;
  // What `inputend` and `outputend` have set, by the key whose value it ends.
  std::map<std::string, std::string> terminators;
  // The last entry is an input or output that may have more lines.
  bool goes_on = false;
  const auto add_line = [&](std::string_view line) {
    const std::string& terminator = terminators[entries.back().key];
    const std::size_t end = terminator.empty() ? line.npos : line.find(terminator);
    goes_on = end == line.npos;
    entries.back().value.append(line.substr(0, end)).append(goes_on ? "\n" : "");
  };
  auto lines = split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  for (std::size_t number = 1; number <= lines.size(); ++number) {
    const std::string_view line = lines[number - 1];
    const std::size_t equals = line.find('=');
    const bool is_entry = equals != line.npos && !trim(line).starts_with('#');
    const std::string key = is_entry ? not_a_letter.replace_all(ascii_lower(line.substr(0, equals)), "") : "";
    if (goes_on && (!terminators[entries.back().key].empty() || !vpl_keys.contains(key) ||
                    (key == "input" && entries.back().key == key))) {
      add_line(line);
      continue;
    }
    if (goes_on && key != "case" && key != "input" && key != "output" && key != "gradereduction") {
      lab.note_loss(
          fmt::format("Line {} was taken as a setting. VPL's usual evaluator takes it as part of the {} above it.",
                      number, entries.back().key));
    }
    goes_on = false;
    if (!is_entry) continue;
    const std::string_view value = line.substr(equals + 1);
    if (key == "input" || key == "output") {
      entries.push_back({key, "", number});
      add_line(value);
    } else if (key == "inputend" || key == "outputend") {
      terminators[key.substr(0, key.size() - 3)] = trim(value);
    } else if (vpl_keys.contains(key) && key != "multilineend") {
      entries.push_back({key, std::string(trim(value)), number});
    } else {
      lab.note_loss(fmt::format("Line {}, '{}', was left out.", number, trim(line)));
    }
  }
  return entries;
}

/// POSIX's `.` takes a line break too, unless the flag m is set.
std::string from_posix(const std::string& regex, const std::string& flags) {
  const std::string modes = std::string(contains(flags, "i") ? "i" : "") + (contains(flags, "m") ? "m" : "s");
  return "(?" + modes + ")" + replace_all(replace_all(regex, "\\<", "\\b"), "\\>", "\\b");
}

/// The forms of `stdout` that one VPL output stands for. Its kind is decided in VPL's order.
std::vector<Json> forms_of_vpl_output(const std::string& output) {
  static const Regex in_quotes(R"re((?s)(\*?)\s*"(.*)")re");
  static const Regex in_slashes(R"((?s)/(.*)/([imIM ]*))");
  static const Regex numbers(R"((\*?)\s*((?:[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?(?:\s+|$))+))");
  if (const auto parts = in_quotes.groups(output); !parts.empty()) {
    const std::string& text = parts[1];
    if (!parts[0].empty()) return {text.empty() ? Json(any_output) : Json{{"ends-with", text}}};
    std::vector<Json> forms{Json(write_turn(text, std::nullopt))};
    if (!text.ends_with('\n')) forms.emplace_back(write_turn(text + "\n", std::nullopt));
    return forms;
  }
  if (const auto parts = in_slashes.groups(output); !parts.empty())
    return {Json{{"regex", from_posix(parts[0], ascii_lower(parts[1]))}}};
  if (const auto parts = numbers.groups(output); !parts.empty())
    return {Json{{parts[0].empty() ? "all-numbers" : "last-numbers", shell_words(parts[1])}}};
  // To VPL this is a list of no numbers.
  if (output.empty()) return {Json{{"regex", R"(^\D*$)"}}};
  return {Regex(R"([\pL\pN])").found_in(output) ? Json{{"last-words", output}} : Json(any_output)};
}

class VplImporter {
 public:
  VplImporter(fs::path file, double max_grade) : file_(std::move(file)), max_grade_(max_grade) {}

  ImportedLab import() {
    std::vector<std::vector<VplEntry>> cases(1);
    for (VplEntry& entry : read_vpl_entries(read_foreign_text(file_), lab_)) {
      if (entry.key == "case") cases.emplace_back();
      weighs_cases_ |= entry.key == "gradereduction";
      cases.back().push_back(std::move(entry));
    }
    // What stands before the first title is a case without one, or else the defaults of all.
    std::vector<VplEntry> defaults;
    if (std::ranges::count(cases.front(), "output", &VplEntry::key) == 0) {
      defaults = std::move(cases.front());
      cases.erase(cases.begin());
    }
    usual_points_ = max_grade_ / static_cast<double>(std::max<std::size_t>(cases.size(), 1));
    lab_.settings = {{"match", "exact"}, {"end", "exits"}};
    for (auto& entries : cases) {
      entries.insert(entries.begin(), defaults.begin(), defaults.end());
      add_vpl_case(entries);
    }
    if (weighs_cases_) turn_reductions_into_points();
    for (const Tried& each : tried_) lab_.add_case(each.name, each.keys);
    return std::move(lab_);
  }

 private:
  struct Tried {
    std::string name;
    Json keys;
    double reduction = 0;
    std::size_t line = 0;
  };

  /// VPL takes each failed case's reduction off the maximum, down to 0. So a case that costs everything must pass
  /// before any other earns its points, and what no case can take away is earned by building.
  void turn_reductions_into_points() {
    constexpr double slack = 1e-3;
    const bool are_several = tried_.size() > 1;
    const auto costs_all = [&](const Tried& each) { return are_several && each.reduction >= max_grade_ - slack; };
    Json musts = Json::array();
    double left = max_grade_;
    for (Tried& each : tried_) {
      if (costs_all(each)) {
        each.keys["points"] = "0";
        musts.push_back(lab_.add_case(each.name, each.keys));
        continue;
      }
      each.reduction = std::min(each.reduction, max_grade_);
      each.keys["points"] = format_number(each.reduction);
      left -= each.reduction;
      if (left < -slack) {
        throw FileError(
            file_, each.line,
            fmt::format("here the reductions pass the maximum grade of {}, and a lab, which adds points up, would mark "
                        "otherwise than VPL. Make them add up to at most that, or give the right --max-grade.",
                        format_number(max_grade_)));
      }
    }
    std::erase_if(tried_, costs_all);
    if (left > slack)
      tried_.push_back({musts.empty() ? "builds" : "passes every case that must pass",
                        {{"points", format_number(left)}, {"builds", "true"}}});
    for (Tried& each : tried_) {
      if (!musts.empty()) each.keys["needs"] = musts;
    }
    lab_.note_loss(
        fmt::format("The activity's maximum grade was taken to be {} (--max-grade).", format_number(max_grade_)));
  }

  double number_in(const VplEntry& entry, std::string_view text, double least, double most) const {
    const auto number = parse_number(trim(text));
    if (!number || *number < least || *number > most) {
      throw FileError(file_, entry.line,
                      fmt::format("this must be a number from {} to {}.", format_number(least), format_number(most)));
    }
    return *number;
  }

  double reduction_in(const VplEntry& entry) const {
    const std::string_view text = entry.value;
    return text.ends_with('%') ? number_in(entry, text.substr(0, text.size() - 1), 0, 100) * max_grade_ / 100
                               : number_in(entry, text, 0, 1e6);
  }

  void add_outputs(const VplEntry& entry, Json& outputs) {
    for (const Json& form : forms_of_vpl_output(std::string(trim(entry.value)))) {
      const std::string fault = form.contains("regex") ? fault_in_regex(form["regex"]) : "";
      if (!fault.empty())
        throw FileError(file_, entry.line,
                        "this output cannot keep its meaning, since RE2 cannot read it: " + fault + ".");
      outputs.push_back(form);
      if (form.contains("all-numbers") || form.contains("last-numbers")) lab_.settings["tolerance"] = "0.01%";
      if (form.is_string() || form.contains("all-numbers")) {
        lab_.note_loss(
            "VPL also tries an output against only what was printed after it wrote the input, which turns on timing. "
            "Here all of the output counts, prompts included.");
      }
    }
  }

  void add_vpl_case(const std::vector<VplEntry>& entries) {
    std::map<std::string, const VplEntry*> last;
    std::string input;
    Json outputs = Json::array();
    for (const VplEntry& entry : entries) {
      last[entry.key] = &entry;
      if (entry.key == "input") input += entry.value;
      if (entry.key == "output") add_outputs(entry, outputs);
    }
    const auto value_of = [&](const std::string& key) { return last.contains(key) ? last.at(key)->value : ""; };
    const std::size_t line = (last.contains("case") ? *last.at("case") : entries.front()).line;
    const bool has_status = last.contains("expectedexitcode");
    if (!value_of("variation").empty())
      throw FileError(file_, line,
                      "this case is only for the variation '" + visible_line(value_of("variation")) +
                          "', and a lab is the same for all. Import a file for each variation.");
    if (outputs.empty() && !has_status) throw FileError(file_, line, "this case has no output to go by.");

    Json keys = Json::object();
    if (weighs_cases_) keys["points"] = "";
    if (!value_of("failmessage").empty()) {
      keys["hint"] = value_of("failmessage");
      lab_.note_loss(
          "A 'fail message' became a hint, which is shown beside the input and the difference and not in their place. "
          "'visible: never' hides a case.");
    }
    if (!value_of("programtorun").empty()) {
      keys["run"] = Json::array({value_of("programtorun")});
      lab_.note_loss("A 'program to run' became the case's 'run'. If it is a file of yours, list it under 'support'.");
    }
    if (!value_of("programarguments").empty()) keys["args"] = shell_words(value_of("programarguments"));
    if (last.contains("timelimit"))
      keys["limits"]["cpu"] = format_number(number_in(*last.at("timelimit"), value_of("timelimit"), 0.001, 3600)) + "s";
    keys["stdin"] = input;
    keys["stdout"] = outputs.empty() ? Json(any_output) : outputs.size() == 1 ? outputs.front() : outputs;
    if (has_status) {
      // In VPL, a negative exit code asks for both that code and the output.
      const double status = number_in(*last.at("expectedexitcode"), value_of("expectedexitcode"), -255, 255);
      keys["end"] = std::to_string(std::lround(std::abs(status)));
      if (!outputs.empty() && status >= 0)
        throw FileError(file_, line,
                        "in VPL, either the output or the exit code passes this case, and a lab would ask for both. "
                        "Keep only one of them.");
    }
    tried_.push_back({value_of("case"), keys,
                      last.contains("gradereduction") ? reduction_in(*last.at("gradereduction")) : usual_points_,
                      line});
  }

  fs::path file_;
  double max_grade_;
  ImportedLab lab_;
  /// Without any reduction, all cases count alike.
  bool weighs_cases_ = false;
  double usual_points_ = 1;
  std::vector<Tried> tried_;
};

}  // namespace

ImportedLab import_vpl(const fs::path& file, double max_grade) { return VplImporter(file, max_grade).import(); }

}  // namespace viva
