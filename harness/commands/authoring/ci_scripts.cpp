#include "commands/authoring/ci_scripts.hpp"

#include <fmt/core.h>
#include <sys/utsname.h>

#include <algorithm>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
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
    const auto* played = each.as<PlayerCase>();
    for (const std::string& path : played != nullptr ? paths_in(played->source.files) : Words{}) {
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
  const auto needs_googletest = [](const Case& each) {
    return each.as<UnitTests>() != nullptr && language_of(each.as<UnitTests>()->file) == &cpp_language();
  };
  if (std::ranges::any_of(lab.cases, needs_googletest)) needs.emplace_back("/usr/include/gmock/gmock.h:libgmock-dev");
  const auto checks_memory = [](const Case& each) { return each.run() != nullptr && each.run()->clean_memory; };
  const bool takes_c_family =
      std::ranges::any_of(languages_among(recipe.languages), [](const Language* each) { return each->family == "c"; });
  if (takes_c_family && std::ranges::any_of(lab.cases, checks_memory)) needs.emplace_back("valgrind:valgrind");
  return needs;
}

/// Shell lines that install those of them which the machine lacks.
std::string tool_installation(const Lab& lab, const std::string& as_root) {
  return fmt::format(R"sh(missing=()
for need in {0}; do
  command -v "${{need%:*}}" >/dev/null || [[ ${{need%:*}} == /* && -e ${{need%:*}} ]] || missing+=("${{need#*:}}")
done
if ((${{#missing[@]}} > 0)); then
  {1}apt-get update -qq
  offered() {{ LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]\)/\1/p'; }}
  # Right programs fail under Java 11 or Node 12. Without a tool they are "not graded", which is better than a zero.
  packages=()
  for package in "${{missing[@]}}"; do
    if [[ $package == default-jdk* ]]; then
      for java in 17 21 25; do
        if [[ -n $(offered "openjdk-$java-jdk-headless") ]]; then package=openjdk-$java-jdk-headless; fi
      done
    elif [[ $package == nodejs ]] && dpkg --compare-versions "$(offered nodejs)" lt 18; then
      echo "This system offers no Node 18 or later, so JavaScript will not be graded. Choose a newer image." >&2
      continue
    fi
    packages+=("$package")
  done
  {1}env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${{packages[@]}}"
fi)sh",
                     join(tools_needed_by(lab), " "), as_root);
}

std::string indented(const std::string& lines, std::size_t columns) {
  return replace_all(lines, "\n", "\n" + std::string(columns, ' '));
}

/// The packed viva is this machine's.
bool packs_for_arm() {
  utsname machine{};
  return ::uname(&machine) == 0 && std::string_view(static_cast<const char*>(machine.machine)) == "aarch64";
}

}  // namespace

std::string github_workflow(const Lab& lab, const std::string& name) {
  return fmt::format(R"({mark}name: Check {name}
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  check:
    runs-on: {runner}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install the tools that are missing
        run: |
          {installation}
      - name: Check the work
        run: |
          chmod +x .viva/viva
          .viva/viva check .viva/{name} . --format github
)",
                     fmt::arg("mark", packed_lab_mark), fmt::arg("name", name),
                     fmt::arg("runner", packs_for_arm() ? "ubuntu-24.04-arm" : "ubuntu-24.04"),
                     fmt::arg("installation", indented(tool_installation(lab, "sudo "), 10)));
}

std::string gitlab_job(const Lab& lab, const std::string& name) {
  return fmt::format(R"({mark}check-{name}:
  image: debian:12-slim
  timeout: 15 minutes
  before_script:
    - |
      {installation}
  script:
    - chmod +x .viva/viva
    - .viva/viva check .viva/{name} . --junit viva-{name}.xml
  # This status means "needs review", which GitLab then shows as a warning.
  allow_failure:
    exit_codes: [3]
  artifacts:
    when: always
    reports:
      junit: viva-{name}.xml
)",
                     fmt::arg("mark", packed_lab_mark), fmt::arg("name", name),
                     fmt::arg("installation", indented(tool_installation(lab, ""), 6)));
}

std::string gradescope_setup(const Lab& lab) {
  return fmt::format(R"sh(#!/usr/bin/env bash
{}set -euo pipefail
{}
cd "$(dirname "$0")"
chmod +x viva
# Programs run as another user, who must not read the hidden cases.
chmod go-rwx .
./viva --version
)sh",
                     packed_lab_mark, tool_installation(lab, ""));
}

std::string gradescope_run() {
  return fmt::format(R"sh(#!/usr/bin/env bash
{}set -uo pipefail
# Gradescope stops an autograder after 10 minutes, unless you allow it more, and then shows no result at all.
seconds=570

cd "$(dirname "$0")" || exit
mkdir -p results
cp source/not-graded.json results/results.json
# Where the kernel confines nothing, programs still run as another user, whom this keeps out.
chmod go-rwx source results submission
if [[ -e submission_metadata.json ]]; then chmod go-rwx submission_metadata.json; fi

timeout "$seconds" source/viva check source/lab submission --format gradescope >results/draft.json &&
  mv results/draft.json results/results.json
)sh",
                     packed_lab_mark);
}

}  // namespace viva
