#pragma once

#include <string>
#include <string_view>

#include "base/model/lab.hpp"

/// The scripts with which other systems run a packed lab. `name` is its folder in .viva, and must be plain.
namespace viva {

std::string github_workflow(const Lab& lab, const std::string& name);

std::string gitlab_job(const Lab& lab, const std::string& name);
/// What .gitlab-ci.yml needs in order to run the jobs of all packed labs.
constexpr std::string_view gitlab_include = "include:\n  - local: '.viva/*.gitlab-ci.yml'\n";

std::string gradescope_setup(const Lab& lab);
std::string gradescope_run();

}  // namespace viva
