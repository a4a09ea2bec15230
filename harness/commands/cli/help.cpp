#include "commands/cli/help.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "marking/grading/grader.hpp"
#include "reading/intake/lab_finder.hpp"

namespace viva {
namespace {

using Words = std::vector<std::string>;

/// An indented line is an example, and stays as it is.
std::string roff(std::string_view text) {
  const std::string plain = replace_all(replace_all(replace_all(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
  std::string lines;
  for (const std::string_view line : split(plain, '\n')) {
    lines +=
        line.empty()
            ? ".PP\n"
            : fmt::format(line.starts_with(' ') ? fmt::runtime(".EX\n\\&{}\n.EE\n") : fmt::runtime("\\&{}\n"), line);
  }
  return lines;
}

std::vector<const CLI::Option*> documented_options(const CLI::App& command) {
  return command.get_options(
      [&](const CLI::Option* option) { return option != command.get_help_ptr() && !option->get_group().empty(); });
}

std::string spelling_of(const CLI::Option& option) {
  if (option.get_positional()) return option.get_name() + (option.get_items_expected_max() > 1 ? "..." : "");
  return option.get_name() + (option.get_items_expected_max() > 0 ? " " + option.get_option_text() : "");
}

std::string synopsis_of(const CLI::App& command) {
  std::string synopsis = "viva " + command.get_name();
  for (const CLI::Option* option : documented_options(command))
    synopsis += option->get_required() ? " " + spelling_of(*option) : " [" + spelling_of(*option) + "]";
  return synopsis;
}

Words visible_case_names(const Words& positionals, const Installation& installation) {
  try {
    Lab lab = find_work(positionals.empty() ? "" : positionals.front(), "", installation.shipped_labs).lab;
    keep_visible_cases(lab, std::chrono::system_clock::now());
    return case_names(lab.cases);
  } catch (const std::exception&) {
    return {};
  }
}

Words candidates_within(const CLI::App& command, const Words& words, const Installation& installation) {
  const CLI::Option* pending = nullptr;
  Words positionals;
  for (std::size_t i = 1; i + 1 < words.size(); ++i) {
    const bool is_a_value = std::exchange(pending, nullptr) != nullptr;
    if (!is_a_value && !words[i].starts_with('-')) positionals.push_back(words[i]);
    if (is_a_value || !words[i].starts_with('-')) continue;
    const CLI::Option* option = command.get_option_no_throw(words[i]);
    if (option != nullptr && option->get_items_expected_max() > 0) pending = option;
  }
  Words candidates;
  if (pending != nullptr) {
    const std::string& value = pending->get_option_text();
    if (pending->get_name() == "--case") return visible_case_names(positionals, installation);
    if (contains(value, "|")) return Regex("([^|]+)").all_captures(value);
    return value == "FILE" || value == "DIR" || value == "PATH" ? Words{"/"} : Words{};
  }
  if (words.back().starts_with('-')) {
    for (const CLI::Option* option : command.get_options())
      if (option->nonpositional()) candidates.push_back(option->get_name());
    return candidates;
  }
  if (positionals.empty() && command.get_option_no_throw("LAB") != nullptr)
    candidates = lab_names(installation.shipped_labs);
  candidates.emplace_back("/");
  return candidates;
}

}  // namespace

std::string man_page(const CLI::App& app, const Installation& installation) {
  std::string page = fmt::format(
      ".TH VIVA 1 \"\" \"viva {}\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\nviva \\- grade console programs by talking "
      "to them\n.SH SYNOPSIS\n",
      installation.version);
  for (const CLI::App* command : app.get_subcommands({})) page += ".HP\n" + roff(synopsis_of(*command));
  page += ".SH DESCRIPTION\n" + roff(app.get_description()) + ".PP\n" + roff(app.get_footer()) + ".SH COMMANDS\n";
  for (const CLI::App* command : app.get_subcommands({})) {
    page += ".SS " + command->get_name() + "\n" + roff(command->get_description() + ".");
    for (const CLI::Option* option : documented_options(*command))
      page += ".TP\n.B " + roff(spelling_of(*option)) + roff(option->get_description() + ".");
    page += ".PP\n" + roff(command->get_footer());
  }
  return page +
         ".SH ENVIRONMENT\n.TP\n.B XDG_CACHE_HOME\nViva's cache is the folder\n.I viva\nin it, or else in\n.IR "
         "~/.cache .\n"
         ".TP\n.B NO_COLOR\nTurns colour off.\n.TP\n.B TMPDIR\nHolds the programs' scratch folders.\n"
         ".SH SEE ALSO\nThe whole manual is in\n.I share/doc/viva\nof the installation.\n";
}

std::string completions(const CLI::App& app, const Words& words, const Installation& installation) {
  Words candidates;
  for (const CLI::App* command : app.get_subcommands({})) {
    if (words.size() == 1) candidates.push_back(command->get_name());
    if (words.size() > 1 && words.front() == command->get_name())
      candidates = candidates_within(*command, words, installation);
  }
  std::string lines;
  for (const std::string& candidate : candidates) {
    if (candidate == "/" || candidate.starts_with(words.back())) lines += candidate + "\n";
  }
  return lines;
}

}  // namespace viva
