#include <algorithm>
#include <iterator>
#include <set>

#include "base/system/files.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "commands/authoring/pack.hpp"

namespace viva {
namespace {

std::string command_line_of(const RunSettings& run) {
  return join(run.command, " ") + " " + join(run.arguments, " ") + " ";
}

/// By its path, a folder that it is in, or its own name where no other folder stands before that.
bool names_file(const std::string& text, const fs::path& file) {
  std::vector<std::string> forms{Regex::quote(file.filename().string())};
  for (fs::path path = file; !path.empty(); path = path.parent_path())
    forms.push_back(Regex::quote(path.string()) + (path == file ? "" : R"((/|/\*\S*)?)"));
  return Regex(R"((^|[^\w./-]|(^|[^\w.])\./)()" + to_valid_utf8(join(forms, "|")) + R"()($|[^\w./-]))").found_in(text);
}

std::set<std::string> files_reached_from(std::string text, const FileSet& support) {
  std::set<std::string> reached;
  while (!text.empty()) {
    std::string next;
    for (const auto& [path, content] : support) {
      if (!reached.contains(path) && names_file(text, path) && reached.insert(path).second)
        next += to_valid_utf8(content) + "\n";
    }
    text = std::move(next);
  }
  return reached;
}

}  // namespace

std::vector<std::string> support_of_hidden_cases(const Lab& lab, bool past_due) {
  std::string shown = join(lab.recipe.build, " ") + " " + join(lab.recipe.run, " ") + "\n";
  std::string hidden;
  for (const Dialogue& each : lab.warm_ups) {
    shown += command_line_of(each.run);
    for (const Step& step : each.script) shown += step.input() + " ";
  }
  for (const Case& each : lab.cases) {
    if (each.run() != nullptr)
      (each.heading.is_shown(past_due) ? shown : hidden) += command_line_of(*each.run()) + each.needs.words + "\n";
  }
  std::vector<std::string> files;
  std::ranges::set_difference(files_reached_from(hidden, lab.recipe.support),
                              files_reached_from(shown, lab.recipe.support), std::back_inserter(files));
  return files;
}

}  // namespace viva
