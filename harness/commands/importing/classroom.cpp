// GitHub Classroom's autograding.json, and the workflows that took its place. Their steps become tests of that file.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/formats/yaml.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "commands/importing/imported_lab.hpp"
#include "commands/importing/shell_commands.hpp"

namespace viva {
namespace {

/// A JavaScript expression for an output that was trimmed, as one of RE2's for the whole output.
std::string from_javascript(const std::string& regex) {
  static const Regex pieces(R"((?s)\\u[[:xdigit:]]{4}|\\.|\[(?:\\.|[^\]\\])*\]|\(\?<\w|.)");
  static const Regex code_point(R"(\\u([[:xdigit:]]{4}))");
  std::string converted;
  for (const std::string& piece : pieces.all_matches(regex)) {
    converted += piece == "^"               ? R"(^\s*)"
                 : piece == "$"             ? R"(\s*$)"
                 : piece == "[^]"           ? R"([\s\S])"
                 : piece.starts_with("(?<") ? "(?P<" + piece.substr(3)
                                            : code_point.replace_all(piece, R"(\\x{\1})");
  }
  return converted;
}

class ClassroomImporter {
 public:
  explicit ClassroomImporter(fs::path file) : file_(std::move(file)) {}

  ImportedLab import_workflow() { return import(tests_in_workflow(file_, lab_)); }
  ImportedLab import_json() { return import(parse()); }

 private:
  ImportedLab import(const Json& root) {
    if (!root.is_object() || !root.contains("tests") || !root["tests"].is_array())
      throw FileError(file_, 1, "an autograding.json is an object with a list of 'tests'.");
    lab_.settings["match"] = "exact";
    has_points_ = std::ranges::any_of(
        root["tests"], [](const Json& test) { return test.contains("points") && !test["points"].is_null(); });
    for (const Json& test : root["tests"]) {
      ++number_;
      line_ = test.is_object() && test.value("line of the step", Json()).is_number_unsigned()
                  ? test["line of the step"].get<std::size_t>()
                  : 0;
      read_test(test);
    }
    carry_setups_forward(tests_);
    add_shell_tests(std::move(tests_), lab_);
    return std::move(lab_);
  }

  Json parse() const {
    const std::string text = read_foreign_text(file_);
    const auto limit_depth = [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
      if (std::cmp_greater(depth, deepest_yaml_nesting)) throw FileError(file_, 0, "this is nested too deeply.");
      return true;
    };
    try {
      return parse_json(text, limit_depth);
    } catch (const Json::exception& error) {
      const auto place = Regex(R"((?s).* at line (\d+), column \d+: (.*))").groups(error.what());
      throw FileError(file_, place.empty() ? 0 : std::stoul(place[0]),
                      "this is not JSON: " + visible_line(place.empty() ? error.what() : place[1]) + ".");
    }
  }

  [[noreturn]] void reject(const std::string& cause) const {
    throw FileError(file_, line_, fmt::format("in test {}, {}", number_, cause));
  }

  /// "" for one that is missing or null.
  std::string text_of(const Json& test, const std::string& key) const {
    const Json value = test.value(key, Json());
    if (value.is_structured()) reject("'" + key + "' must be text or a number.");
    return value.is_null() ? "" : value.is_string() ? value.get<std::string>() : to_line(value);
  }

  double number_of(const Json& test, const std::string& key, double usual) const {
    const std::string text = text_of(test, key);
    const auto number = text.empty() ? usual : parse_number(trim(text));
    if (!number || *number < 0 || *number > 1e6) reject("'" + key + "' must be a number from 0 to 1000000.");
    return *number;
  }

  /// Less what installs packages.
  std::string setup_of(const Json& test) {
    static const Regex installs(
        R"((sudo +(-\w+ +)*)?(apt|apt-get|pip3?|python3? +-m +pip|npm|yarn|gem) +(-\S+ +)*(install|update|ci|i)\b[^&;\n]*(&&|;|\n|$)\s*)");
    static const Regex loose_end(R"((&&|;|\s)+$)");
    const std::string written = text_of(test, "setup");
    for (const std::string& command : installs.all_matches(written)) {
      lab_.note_loss("'" + loose_end.replace_all(command, "") +
                     "' was left out, since programs have no network. Install that on the machine that grades.");
    }
    return loose_end.replace_all(std::string(trim(installs.replace_all(written, ""))), "");
  }

  void read_timeout(const Json& test, Json& keys) {
    constexpr double most_seconds = 10;
    const double minutes = number_of(test, "timeout", 0);
    const double seconds = minutes == 0 ? 60 : std::max(minutes * 60, 0.001);
    lab_.settings["limits"]["cpu"] = format_number(most_seconds) + "s";
    if (seconds < most_seconds) keys["limits"]["cpu"] = format_number(seconds) + "s";
    if (seconds > most_seconds) {
      lab_.note_loss(
          "Timeouts of minutes became 10 s of processor time for a run, or 30 s with a compiler, since each endless "
          "loop would take that long. Raise 'limits' if a right program needs more.");
    }
  }

  void read_test(const Json& test) {
    if (!test.is_object()) reject("there must be an object with a 'name' and a 'run'.");
    ShellTest read{text_of(test, "name"), setup_of(test), std::string(trim(text_of(test, "run")))};
    if (read.command.empty()) reject("'run' needs a command.");
    const std::set<std::string> known{"name",       "setup",   "run",    "input",           "output",
                                      "comparison", "timeout", "points", "line of the step"};
    for (const auto& entry : test.items()) {
      if (!known.contains(entry.key())) lab_.note_loss("The key '" + entry.key() + "' is not known, and was left out.");
    }
    if (has_points_) read.keys["points"] = format_number(number_of(test, "points", 0));
    const std::string input = text_of(test, "input");
    const std::string output(trim(replace_all(text_of(test, "output"), "\r\n", "\n")));
    const std::string comparison = text_of(test, "comparison");
    read.keys["stdin"] = input;
    if (input.empty() && text_of(test, "output").empty()) {
      read.keys["stdout"] = any_output;
      lab_.note_loss(
          "A test without input and output goes by its exit status alone. If it runs files of yours, list them under "
          "'support', so that students cannot change them.");
    } else if (comparison == "exact") {
      read.keys["stdout"] = {{"trimmed", output}};
    } else if (output.empty()) {
      read.keys["stdout"] = any_output;
    } else if (comparison != "regex") {
      read.keys["stdout"] = {{"contains", output}};
    } else if (const std::string fault = fault_in_regex(from_javascript(output)); !fault.empty()) {
      reject("the expression cannot keep its meaning, since RE2 cannot read it: " + fault +
             ". Rewrite it, or remove the test.");
    } else {
      read.keys["stdout"] = {{"regex", from_javascript(output)}};
    }
    read_timeout(test, read.keys);
    tests_.push_back(std::move(read));
  }

  fs::path file_;
  ImportedLab lab_;
  std::vector<ShellTest> tests_;
  std::size_t number_ = 0;
  std::size_t line_ = 0;
  bool has_points_ = false;
};

}  // namespace

ImportedLab import_classroom(const fs::path& file) { return ClassroomImporter(file).import_json(); }

ImportedLab import_classroom_workflow(const fs::path& file) { return ClassroomImporter(file).import_workflow(); }

}  // namespace viva
