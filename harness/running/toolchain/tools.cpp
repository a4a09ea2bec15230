#include "running/toolchain/tools.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/formats/digest.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "running/process/spawn.hpp"
#include "running/toolchain/stamps.hpp"

namespace viva {
namespace {

/// The language that a tool serves, whatever version its name ends in; null for none.
const Language* language_served_by(const std::string& name) {
  static const Regex version(R"(-?[\d.]+$)");
  const auto found = std::ranges::find_if(all_languages(), [&](const Language* language) {
    return std::ranges::count(language->tools, version.replace_all(name, "")) > 0;
  });
  return found == all_languages().end() ? nullptr : *found;
}

std::vector<fs::path> on_path(const std::string& name) {
  if (name.starts_with('/'))
    return ::access(name.c_str(), X_OK) == 0 ? std::vector<fs::path>{name} : std::vector<fs::path>{};
  const char* path = std::getenv("PATH");
  std::vector<fs::path> found;
  std::set<fs::path> seen;
  for (const std::string_view folder : split(path != nullptr ? path : "/usr/local/bin:/usr/bin:/bin", ':')) {
    // A relative entry would let a submission supply its own compiler.
    if (!folder.starts_with('/')) continue;
    std::error_code missing;
    const fs::path candidate = fs::canonical(folder, missing) / name;
    if (missing || !fs::is_regular_file(candidate, missing) || ::access(candidate.c_str(), X_OK) != 0) continue;
    // ccache would need its own cache; the compiler that it wraps is further along the path.
    if (fs::canonical(candidate).filename() != "ccache" && seen.insert(candidate).second) found.push_back(candidate);
  }
  return found;
}

bool starts_with_shebang(const fs::path& file) {
  const Descriptor descriptor(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 2> start{};
  return ::read(descriptor.get(), start.data(), start.size()) == 2 && start == std::array{'#', '!'};
}

/// Asks a possible shim where the real program is.
fs::path see_through(const fs::path& candidate) {
  const Language* language = language_served_by(candidate.filename());
  if (language == nullptr) return candidate;
  const auto& [arguments, answer, suffix] = language->real_path;
  if (!starts_with_shebang(candidate) && is_within(fs::canonical(candidate), "/usr") && is_within(candidate, "/usr")) {
    // A tool that is found by way of its installation has the others of that beside it.
    return suffix.empty() ? candidate : fs::canonical(candidate);
  }
  const auto real = answer->capture(ask_trusted_tool(Words{candidate} + arguments).value_or(""));
  std::error_code missing;
  return real && fs::exists(*real + suffix, missing) ? fs::path(*real + suffix) : candidate;
}

/// Only the parts that an installation consists of, since its prefix may be the home folder itself.
void add_installation(const fs::path& executable, std::set<std::string>& paths) {
  static const Regex part("bin|lib|lib64|libexec|include|conf|jmods|release|pyvenv.cfg|.*-linux-.*");
  paths.insert(executable);
  const fs::path prefix = executable.parent_path().parent_path();
  if (executable.parent_path().filename() != "bin" || prefix == "/usr" || prefix == "/usr/local" || prefix == "/")
    return;
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(prefix, unreadable)) {
    if (part.matches(entry.path().filename().string())) paths.insert(entry.path());
  }
  if (fs::exists(prefix / "share/terminfo", unreadable)) paths.insert(prefix / "share/terminfo");
}

Tool tool_at(const fs::path& path) {
  std::set<std::string> readable;
  // Each link on the way counts, as from a virtual environment to the Python that it was made from.
  for (fs::path step = path;; step = (step.parent_path() / fs::read_symlink(step)).lexically_normal()) {
    add_installation(step, readable);
    if (!fs::is_symlink(step)) break;
  }
  add_installation(fs::canonical(path), readable);
  return {{.path = path}, {readable.begin(), readable.end()}};
}

std::string stamp_of_tool(const Tool& tool) {
  std::vector<std::string> parts{tool.description(), system_stamp()};
  for (const std::string& path : tool.readable) parts.push_back(stamp_of(path));
  return digest_of(parts);
}

/// The first line that the tool says of itself, or nothing when it cannot run in the sandbox.
std::optional<std::string> try_in_sandbox(const Tool& tool, Sandbox& sandbox) {
  const Language* language = language_served_by(tool.path.filename());
  Launch launch{.command = Words{tool.path} + (language != nullptr ? language->ask_version : Words{"--version"}),
                .limits = default_build_limits,
                .interactive = false};
  tool.grant(launch);
  try {
    const Progress progress = sandbox.start(launch);
    // Other tools may not know --version; that they started is enough.
    if (!is_success(progress.ending))
      return language != nullptr ? std::nullopt : std::optional(tool.path.filename().string());
    return (language != nullptr ? language->version_prefix : "") +
           visible_line(trim(split(progress.output, '\n').front()));
  } catch (const ExecError&) {
    return std::nullopt;
  }
}

}  // namespace

void Tool::grant(Launch& launch) const {
  launch.readable.insert(launch.readable.end(), readable.begin(), readable.end());
  if (path.parent_path() != "/usr/bin") launch.search_path.push_back(path.parent_path());
}

std::string Tool::description() const { return version + " (" + path.string() + ")"; }

const Tool& Tools::for_language(const Language& language, Sandbox& sandbox) {
  return find(language.tools, " for " + language.title, language.package, sandbox);
}

const Tool& Tools::named(const std::string& name, Sandbox& sandbox) {
  return find({name}, ", which the lab calls", "", sandbox);
}

const Tool& Tools::find(const std::vector<std::string>& names, const std::string& purpose, const std::string& package,
                        Sandbox& sandbox) {
  const std::scoped_lock lock(mutex_);
  const auto search = [&] {
    Search result;
    for (const auto& name : names) {
      for (const auto& candidate : on_path(name)) {
        Tool tool = tool_at(see_through(candidate));
        if (auto version = try_in_sandbox(tool, sandbox)) {
          tool.version = std::move(*version);
          tool.stamp = stamp_of_tool(tool);
          return Search{.tool = std::move(tool)};
        }
        result.unusable.push_back(tool.path);
      }
    }
    return result;
  };
  if (!searches_.contains(names)) searches_[names] = search();
  const Search& found = searches_.at(names);
  if (found.tool) return *found.tool;
  std::string cause =
      fmt::format("this machine has no {}{}{}.", found.unusable.empty() ? "" : "usable ", names.front(), purpose);
  if (!found.unusable.empty())
    cause += " " + listed(found.unusable) + " cannot be run by the user that programs run as.";
  if (!package.empty()) cause += " On Debian or Ubuntu: sudo apt-get install " + package;
  throw MissingTool(cause);
}

}  // namespace viva
