#include "commands/authoring/hidden_support.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "base/system/files.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"

namespace viva {
namespace {

/// All that the case hands to a program.
std::string words_given_by(const Dialogue& dialogue) {
  std::string words = join(dialogue.run.command, " ") + " " + join(dialogue.run.arguments, " ");
  for (const Step& step : dialogue.script) words += " " + step.input();
  return words + "\n";
}

std::string words_given_by(const Case& each) {
  std::string words;
  for (const Dialogue& dialogue : each.dialogues()) words += words_given_by(dialogue);
  if (const auto* streams = each.as<Streams>()) {
    const std::string& input = streams->settings.run.input->content;
    // A hidden case's own files may have come under `support` too, with their folder.
    for (const Bytes* data : streams->data()) words += data->file + "\n";
    return words + words_given_by(streams->settings) + to_valid_utf8(utf8_prefix(input, 64 * kilobyte)) + "\n";
  }
  if (const auto* played = each.as<PlayerCase>()) {
    words = words_given_by(Dialogue{.run = played->run}) + join(played->players_run.arguments, " ");
    for (const auto& [path, content] : played->source.files) words += "\n" + to_valid_utf8(content);
  }
  if (const auto* call = each.as<Call>()) return call->text + "\n";
  if (const auto* tests = each.as<UnitTests>()) return to_valid_utf8(tests->source) + "\n";
  const auto* exploration = each.as<Exploration>();
  if (exploration == nullptr) return words;
  words = words_given_by(exploration->settings);
  for (const auto& group : exploration->candidates) words += join(group.inputs, " ") + "\n";
  return words;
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
  for (const Dialogue& each : lab.warm_ups) shown += words_given_by(each);
  for (const Case& each : lab.cases) (each.heading.is_shown(past_due) ? shown : hidden) += words_given_by(each);
  std::vector<std::string> files;
  std::ranges::set_difference(files_reached_from(hidden, lab.recipe.support),
                              files_reached_from(shown, lab.recipe.support), std::back_inserter(files));
  return files;
}

}  // namespace viva
