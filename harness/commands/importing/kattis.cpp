#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "base/formats/yaml.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "commands/importing/imported_lab.hpp"
#include "commands/importing/shell_commands.hpp"

namespace viva {
namespace {

/// Null where the file or the map does not have it.
const YamlNode* setting_in(const YamlNode& map, const std::string& key) {
  const YamlNode* found = map.kind() == YamlNode::Kind::map ? map.find(key) : nullptr;
  return found != nullptr && found->kind() != YamlNode::Kind::null ? found : nullptr;
}

/// A file of nothing but comments sets nothing.
YamlNode read_settings_file(const fs::path& file) {
  static const Regex has_a_setting(R"((?m)^\s*[^#\s])");
  return parse_foreign_yaml(has_a_setting.found_in(read_foreign_text(file)) ? read_file(file, largest_yaml_file) : "{}",
                            file);
}

void require_plain_judging(const YamlNode& root, const fs::path& folder) {
  for (const char* key : {"type", "validation"}) {
    const YamlNode* kind = setting_in(root, key);
    const std::string written = kind != nullptr ? join(kind->texts(), " ") : "default";
    if (written != "default" && written != "pass-fail")
      kind->reject("a problem that is '" + written +
                   "' is judged by a program or by rules of its own, so it cannot be imported. A lab can do that with "
                   "a 'player'.");
  }
  for (const char* name : {"output_validators", "output_validator", "graders"}) {
    if (fs::is_directory(folder / name) && !fs::is_empty(folder / name))
      throw FileError(folder / name, 0,
                      "this judges the problem, so it cannot be imported. A lab can do that with a 'player'.");
  }
}

/// The flags of the default validator, which Viva needs to be the same for all tests.
std::optional<YamlNode> validator_flags_of(const YamlNode& root, const fs::path& data) {
  std::optional<YamlNode> flags;
  if (const YamlNode* own = setting_in(root, "validator_flags")) flags = *own;
  std::vector<fs::path> flagged;
  for (const auto& entry : fs::recursive_directory_iterator(data)) {
    if (entry.path().extension() != ".yaml") continue;
    const YamlNode settings = read_settings_file(entry);
    for (const char* key : {"output_validator_flags", "output_validator_args", "args"}) {
      const YamlNode* more = setting_in(settings, key);
      if (more == nullptr) continue;
      if (more->key() == "args" || (flags && flags->texts() != more->texts()))
        more->reject("a lab cannot take these settings for only some of the tests.");
      flags = *more;
      flagged.push_back(entry.path().parent_path());
    }
  }
  for (const auto& entry : fs::recursive_directory_iterator(data)) {
    const auto covers = [&](const fs::path& group) { return is_within(entry.path(), group); };
    if (flags && entry.path().extension() == ".in" && setting_in(root, "validator_flags") == nullptr &&
        std::ranges::none_of(flagged, covers))
      flags->reject("a lab cannot take these settings for only some of the tests.");
  }
  return flags;
}

/// Gives the form of `stdout` that compares as the validator does; "" for a plain file.
std::string apply_validator_flags(const YamlNode& flags, Json& settings) {
  const std::vector<std::string> words = shell_words(join(flags.texts(), " "));
  const auto has = [&](const char* word) { return std::ranges::count(words, word) > 0; };
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& flag = words[at];
    if (flag == "case_sensitive" || flag == "space_change_sensitive") continue;
    const auto amount = ++at < words.size() ? parse_number(words[at]) : std::nullopt;
    if (!amount || !Regex("float_(absolute_|relative_)?tolerance").matches(flag))
      flags.reject("the validator has no flag '" + flag + "', or its number is missing.");
    if (!contains(flag, "relative")) settings["tolerance"].push_back(words[at]);
    if (!contains(flag, "absolute")) settings["tolerance"].push_back(fmt::format("{:.12g}%", *amount * 100));
  }
  if (!has("space_change_sensitive")) return has("case_sensitive") ? "tokens" : "tokens-in-any-case";
  if (!has("case_sensitive") || settings.contains("tolerance"))
    flags.reject("a lab can hold to the spacing only if it also holds to the letter case and to every digit.");
  return "";
}

}  // namespace

ImportedLab import_kattis(const fs::path& file, const fs::path& out) {
  const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
  const YamlNode root = read_settings_file(file);
  require_plain_judging(root, folder);
  if (!fs::is_directory(folder / "data")) throw FileError(file, 0, "the problem has no folder 'data' with its tests.");
  ImportedLab lab = import_test_folder(folder / "data", out, {"sample", "secret"});
  lab.settings = {{"match", "exact"}};
  const auto flags = validator_flags_of(root, folder / "data");
  const std::string form = flags ? apply_validator_flags(*flags, lab.settings) : "tokens-in-any-case";
  for (Json& each : lab.cases) {
    if (!form.empty()) each["stdout"] = {{form, each["stdout"]}};
    if (each["name"].get<std::string>().starts_with("secret")) each["visible"] = "never";
  }
  const YamlNode* limits = setting_in(root, "limits");
  const auto limit = [&](const char* key) { return limits != nullptr ? setting_in(*limits, key) : nullptr; };
  // The defaults are the format's own.
  lab.settings["limits"] = {{"memory", (limit("memory") != nullptr ? limit("memory")->text() : "2048") + "MB"},
                            {"output", (limit("output") != nullptr ? limit("output")->text() : "8") + "MB"}};
  const std::string seconds = limit("time_limit") != nullptr
                                  ? limit("time_limit")->text()
                                  : std::string(trim(start_of_file(folder / ".timelimit", 20)));
  if (!seconds.empty()) lab.settings["limits"]["cpu"] = seconds + "s";
  if (seconds.empty()) lab.note_loss("The problem states no time limit, so the lab has Viva's usual one.");
  lab.note_loss("Each test earns a point, and students see only the samples.");
  return lab;
}

}  // namespace viva
