#include <fmt/core.h>

#include <algorithm>

#include "base/system/embedded.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "commands/authoring/pack.hpp"
#include "reading/lab/lab_reader.hpp"
#include "running/toolchain/tools.hpp"

namespace viva {
namespace {

/// What the lab may need, each as SIGN:PACKAGE. The sign is a command or a file that shows the package to be there.
std::vector<std::string> tools_needed_by(const Lab& lab) {
  const Recipe& recipe = lab.recipe;
  std::vector<std::string> needs;
  std::vector<const Language*> languages = languages_among(recipe.languages);
  for (const Case& each : lab.cases) {
    const auto& own = each.needs.own_program;
    for (const std::string& path : own ? paths_in(own->files) : Words{}) {
      if (is_source(path) && std::ranges::count(languages, language_of(path)) == 0)
        languages.push_back(language_of(path));
    }
  }
  needs.reserve(languages.size());
  for (const Language* language : languages) needs.push_back(language->tools.front() + ":" + language->package);
  for (const char* tool : {"make", "cmake"}) {
    if (Regex(fmt::format(R"(\b{}\b)", tool)).found_in(join(recipe.build, " ") + " " + join(recipe.run, " ")))
      needs.push_back(fmt::format("{0}:{0}", tool));
  }
  for (const Case& each : lab.cases) {
    std::ranges::copy_if(each.needs.tools, std::back_inserter(needs),
                         [&](const auto& tool) { return std::ranges::count(needs, tool) == 0; });
  }
  const auto checks_memory = [](const Case& each) { return each.run() != nullptr && each.run()->clean_memory; };
  const bool takes_c_family =
      std::ranges::any_of(languages_among(recipe.languages), [](const Language* each) { return each->family == "c"; });
  if (takes_c_family && std::ranges::any_of(lab.cases, checks_memory)) needs.emplace_back("valgrind:valgrind");
  return needs;
}

/// Shell lines that install those of them which the machine lacks. All but the first are indented.
std::string tool_installation(const Lab& lab, const std::string& as_root, std::size_t columns) {
  const std::string lines =
      embedded("authoring/install_tools.sh", {{"__NEEDS__", join(tools_needed_by(lab), " ")}, {"sudo ", as_root}});
  return replace_all(trim_end(lines), "\n", "\n" + std::string(columns, ' '));
}

const std::pair<std::string_view, std::string> mark_of_a_pack{"# __MARK__\n", packed_lab_mark};

}  // namespace

std::string github_workflow(const Lab& lab, const std::string& name, bool for_arm) {
  return embedded("authoring/github.yml", {mark_of_a_pack,
                                           {"__NAME__", name},
                                           {"ubuntu-24.04", for_arm ? "ubuntu-24.04-arm" : "ubuntu-24.04"},
                                           {"__INSTALLATION__", tool_installation(lab, "sudo ", 10)}});
}

std::string gitlab_job(const Lab& lab, const std::string& name) {
  return embedded("authoring/gitlab.yml",
                  {mark_of_a_pack, {"__NAME__", name}, {"__INSTALLATION__", tool_installation(lab, "", 6)}});
}

std::string gradescope_setup(const Lab& lab) {
  return embedded("authoring/gradescope_setup.sh",
                  {mark_of_a_pack, {"__INSTALLATION__", tool_installation(lab, "", 0)}});
}

std::string gradescope_run() { return embedded("authoring/gradescope_run.sh", {mark_of_a_pack}); }

}  // namespace viva
