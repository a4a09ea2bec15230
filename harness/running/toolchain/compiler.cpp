#include "running/toolchain/compiler.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/formats/digest.hpp"
#include "base/text/strings.hpp"
#include "code/languages/diagnostics.hpp"

namespace viva {
namespace {

/// Nothing for sources that ask for the time of their compiling.
std::optional<std::string> cache_key_of(const BuildPlan& plan, const Tool& tool, const Launch& launch) {
  for (const auto& [name, content] : *launch.files) {
    if (contains(content, "__DATE__") || contains(content, "__TIME")) return std::nullopt;
  }
  std::vector<std::string> parts{"build", viva_stamp(), tool.stamp, digest_of_files(*launch.files),
                                 to_key(launch.limits)};
  for (const auto& attempt : plan.attempts) parts.push_back(digest_of(attempt));
  return digest_of(parts);
}

/// gold takes a third of the usual linker's time. It is no shortcut: linkers lay out globals differently, which decides
/// what a bad index hits, so a machine uses it with and without `--no-shortcuts`. A lab's flags may not suit it.
bool links_with_gold(const BuildPlan& plan, const Tool& tool) {
  return plan.is_native && plan.has_plain_flags && ::access((tool.path.parent_path() / "ld.gold").c_str(), X_OK) == 0;
}

bool failed_to_link(const Progress& build) {
  return !is_success(build.ending) &&
         (contains(build.output, "collect2: ") || contains(build.output, "linker command"));
}

/// A compiler that stops before it reads the program, as at a standard that it does not know, comes last.
std::size_t errors_in(const Progress& build) {
  const auto count = std::ranges::count(diagnostics_in(build.output), true, &Diagnostic::is_error);
  return count > 0 ? static_cast<std::size_t>(count) : SIZE_MAX;
}

/// The way to a header would read otherwise in a plain build.
bool reads_as_in_a_plain_build(const std::string& messages) {
  return !contains(messages, "included from") && !contains(messages, "leading.h");
}

}  // namespace

Compiler::Compiler(Shortcuts shortcuts) : keeps_builds_(shortcuts.keeps_builds) {
  if (shortcuts.allowed && shortcuts.cache != nullptr) headers_.emplace(builds_.emplace(*shortcuts.cache));
}

void Compiler::expect(std::function<std::vector<HeaderSet>()> survey) {
  if (headers_) headers_->expect(std::move(survey));
}

std::variant<BuildOutput, Progress> Compiler::compile(const BuildPlan& plan, const Tool& tool, Launch launch,
                                                      Sandbox& sandbox) {
  const auto key = builds_ && keeps_builds_ && plan.has_plain_flags ? cache_key_of(plan, tool, launch) : std::nullopt;
  if (auto earlier = key ? builds_->recall(*key) : std::nullopt) return std::move(*earlier);
  if (key && plan.is_native) ask_for_headers(launch);
  auto outcome = compile_afresh(plan, tool, launch, sandbox);
  if (auto* output = std::get_if<BuildOutput>(&outcome); output != nullptr && key) {
    if (!plan.is_native) output->headers.emplace();
    builds_->remember(*key, *output);
  }
  return outcome;
}

std::shared_ptr<const PrecompiledHeaders::Header> Compiler::header_for(const BuildPlan& plan, const Tool& tool,
                                                                       const Launch& launch, Sandbox& sandbox) {
  // Under a lab's own limits, a quicker build might stay within them where the plain one does not.
  if (!headers_ || plan.plain_compiler.empty() || launch.limits != default_build_limits) return nullptr;
  if (plan.framework.empty())
    return headers_->for_includes(shared_leading_includes(*launch.files, plan.sources), tool, plan.plain_compiler,
                                  sandbox);
  headers_->count_on({plan.framework});
  return headers_->for_includes({plan.framework}, tool, plan.plain_compiler, sandbox);
}

std::variant<BuildOutput, Progress> Compiler::compile_afresh(const BuildPlan& plan, const Tool& tool,
                                                             const Launch& launch, Sandbox& sandbox) {
  bool with_gold = links_with_gold(plan, tool);
  const auto run = [&](Launch attempt) {
    attempt.command.emplace_back("-fuse-ld=gold");
    if (with_gold) {
      Progress progress = sandbox.start(attempt);
      // The usual linker then has the last word, and its messages are the ones that Viva reads.
      with_gold = !failed_to_link(progress);
      if (with_gold) return progress;
    }
    attempt.command.pop_back();
    return sandbox.start(attempt);
  };
  const auto output_after = [&](Progress progress) {
    BuildOutput output = output_of(launch, sandbox.collect(), std::move(progress.output));
    if (plan.is_native) output.linker = with_gold ? "gold" : "its usual linker";
    return output;
  };

  Launch attempt = launch;
  const auto header = header_for(plan, tool, launch, sandbox);
  bool failed_with_header = false;
  if (header) {
    attempt.command = plan.attempts.front();
    PrecompiledHeaders::use(*header, attempt, !plan.framework.empty());
    Progress progress = run(std::exchange(attempt, launch));
    // The plain build is slower still, and a stalled one would cost its limit twice.
    if (ran_out_of_time(progress.ending)) return progress;
    failed_with_header = !is_success(progress.ending);
    if (!failed_with_header && reads_as_in_a_plain_build(progress.output)) {
      BuildOutput output = output_after(std::move(progress));
      if (output.headers) output.headers->insert(output.headers->end(), header->sources.begin(), header->sources.end());
      return output;
    }
  }
  std::optional<Progress> nearest;
  for (const auto& command : plan.attempts) {
    attempt.command = command;
    Progress progress = run(attempt);
    if (is_success(progress.ending)) {
      if (failed_with_header && !nearest) headers_->discard(*header);
      return output_after(std::move(progress));
    }
    // A newer standard mends neither a build that was stopped nor one that got as far as the linker.
    if (!is_exit(progress.ending) || failed_to_link(progress)) return progress;
    // The program was written in the standard under which it has the fewest errors.
    if (!nearest || errors_in(progress) < errors_in(*nearest)) nearest = std::move(progress);
  }
  return nearest.value_or(Progress{});
}

}  // namespace viva
