#include "toolchain/compiler.hpp"

#include "formats/digest.hpp"
#include "text/regex.hpp"
#include "text/strings.hpp"
#include "toolchain/object_file.hpp"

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

/// Only one that belongs with this compiler. Its own threads would only compete with the other workers.
std::vector<std::string> faster_linker_beside(const Tool& tool) {
  const auto has = [&](const char* name) { return ::access((tool.path.parent_path() / name).c_str(), X_OK) == 0; };
  if (has("ld.gold")) return {"-fuse-ld=gold"};
  static const Regex knows_mold(R"(clang|\) (12\.[1-9]|1[3-9]|[2-9]\d))");
  if (has("ld.mold") && knows_mold.found_in(tool.version)) return {"-fuse-ld=mold", "-Wl,--no-fork,--no-threads"};
  return {};
}

/// The way to a header would read otherwise in a plain build.
bool reads_as_in_a_plain_build(const std::string& messages) {
  return !contains(messages, "included from") && !contains(messages, "leading.h");
}

/// Links the object that a build has made, in place of that.
std::optional<BuildOutput> linked(BuildOutput compiled, const BuildPlan& plan, const Tool& tool, Launch launch,
                                  Sandbox& sandbox) {
  const auto object = compiled.made.extract(BuildPlan::object_file);
  if (!object) return std::nullopt;
  launch.command = plan.link;
  if (!may_depend_on_linker(object.mapped())) {
    for (auto& option : faster_linker_beside(tool)) launch.command.push_back(std::move(option));
  }
  launch.files = std::make_shared<const FileSet>(FileSet{{object.key(), object.mapped()}});
  const Progress progress = sandbox.start(launch);
  if (!is_success(progress.ending) || !progress.output.empty()) return std::nullopt;
  compiled.made.merge(output_of(launch, sandbox.collect(), "").made);
  return compiled;
}

}  // namespace

Compiler::Compiler(Shortcuts shortcuts) : allowed_(shortcuts.allowed) {
  if (allowed_ && shortcuts.cache != nullptr) headers_.emplace(builds_.emplace(*shortcuts.cache));
}

void Compiler::expect(std::function<std::vector<HeaderSet>()> survey) {
  if (headers_) headers_->expect(std::move(survey));
}

std::variant<BuildOutput, Progress> Compiler::compile(const BuildPlan& plan, const Tool& tool, Launch launch,
                                                      Sandbox& sandbox) {
  const auto key = builds_ && plan.has_plain_flags ? cache_key_of(plan, tool, launch) : std::nullopt;
  if (auto earlier = key ? builds_->recall(*key) : std::nullopt) return std::move(*earlier);
  if (key && plan.reads_headers) ask_for_headers(launch);
  auto outcome = compile_afresh(plan, tool, std::move(launch), sandbox);
  if (auto* output = std::get_if<BuildOutput>(&outcome); output != nullptr && key) {
    if (!plan.reads_headers) output->headers.emplace();
    builds_->remember(*key, *output);
  }
  return outcome;
}

std::variant<BuildOutput, Progress> Compiler::compile_afresh(const BuildPlan& plan, const Tool& tool, Launch launch,
                                                             Sandbox& sandbox) {
  // Under a lab's own limits, a quicker build might stay within them where the plain one does not.
  const bool may_hurry =
      allowed_ && !plan.plain_compiler.empty() && to_key(launch.limits) == to_key(default_build_limits);
  const bool links_apart = may_hurry && !plan.link.empty() && !faster_linker_beside(tool).empty();
  const bool has_framework = !plan.framework.empty();
  if (may_hurry && headers_ && has_framework) headers_->count_on({plan.framework});
  const auto header = may_hurry && headers_
                          ? headers_->for_includes(has_framework ? HeaderSet{plan.framework}
                                                                 : shared_leading_includes(*launch.files, plan.sources),
                                                   tool, plan.plain_compiler, sandbox)
                          : nullptr;
  bool failed_in_a_hurry = false;
  if (header || links_apart) {
    Launch quick = launch;
    quick.command = links_apart ? plan.compile_only : plan.attempts.front();
    if (header) PrecompiledHeaders::use(*header, quick, has_framework);
    Progress progress = sandbox.start(quick);
    // The plain build is slower still, and a stalled one would cost its limit twice.
    if (ran_out_of_time(progress.ending)) return progress;
    failed_in_a_hurry = !is_success(progress.ending);
    if (!failed_in_a_hurry && reads_as_in_a_plain_build(progress.output)) {
      std::optional output = output_of(launch, sandbox.collect(), std::move(progress.output));
      if (output->headers && header)
        output->headers->insert(output->headers->end(), header->sources.begin(), header->sources.end());
      if (links_apart) output = linked(std::move(*output), plan, tool, launch, sandbox);
      if (output) return std::move(*output);
    }
  }
  std::optional<Progress> first_failure;
  for (const auto& command : plan.attempts) {
    launch.command = command;
    Progress progress = sandbox.start(launch);
    if (is_success(progress.ending)) {
      if (header && failed_in_a_hurry && !first_failure) headers_->discard(*header);
      return output_of(launch, sandbox.collect(), std::move(progress.output));
    }
    const bool was_stopped = !is_exit(progress.ending);
    if (!first_failure) first_failure = std::move(progress);
    if (was_stopped) break;
  }
  return first_failure.value_or(Progress{});
}

}  // namespace viva
