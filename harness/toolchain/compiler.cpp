#include "toolchain/compiler.hpp"

#include "formats/digest.hpp"
#include "text/regex.hpp"
#include "text/strings.hpp"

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

/// What a linker says, and the way to a header, would read otherwise in a plain build.
bool reads_as_in_a_plain_build(const std::string& messages) {
  static const Regex differs(R"((?m)included from|leading\.h|\b(ld|gold|mold)\b.*: |^\S*\.o\b|^/)");
  return !differs.found_in(messages);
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
  const auto key = builds_ ? cache_key_of(plan, tool, launch) : std::nullopt;
  if (auto earlier = key ? builds_->recall(*key) : std::nullopt) return std::move(*earlier);
  if (key && plan.reads_headers) ask_for_headers(launch);
  auto outcome = compile_afresh(plan, tool, std::move(launch), sandbox);
  if (auto* output = std::get_if<BuildOutput>(&outcome); output != nullptr && key) {
    if (!plan.reads_headers) output->headers.emplace();
    builds_->remember(*key, *output);
  }
  return outcome;
}

std::optional<Compiler::QuickBuild> Compiler::quick_build(const BuildPlan& plan, const Tool& tool, Launch launch,
                                                          Sandbox& sandbox) {
  // Under a lab's own limits, a quicker build might stay within them where the plain one does not.
  if (!allowed_ || plan.plain_compiler.empty() || to_key(launch.limits) != to_key(default_build_limits))
    return std::nullopt;
  const auto linker = trusts_linker_ ? faster_linker_beside(tool) : std::vector<std::string>{};
  QuickBuild quick{.launch = std::move(launch)};
  if (headers_)
    quick.header = headers_->for_includes(shared_leading_includes(*quick.launch.files, plan.sources), tool,
                                          plan.plain_compiler, sandbox);
  if (!quick.header && linker.empty()) return std::nullopt;
  quick.launch.command = plan.attempts.front();
  quick.launch.command.insert(quick.launch.command.end(), linker.begin(), linker.end());
  if (quick.header) PrecompiledHeaders::use(*quick.header, quick.launch);
  return quick;
}

std::variant<BuildOutput, Progress> Compiler::compile_afresh(const BuildPlan& plan, const Tool& tool, Launch launch,
                                                             Sandbox& sandbox) {
  std::optional<std::string> quick_failure;
  const auto quick = quick_build(plan, tool, launch, sandbox);
  if (quick) {
    Progress progress = sandbox.start(quick->launch);
    if (is_success(progress.ending) && reads_as_in_a_plain_build(progress.output)) {
      BuildOutput output = output_of(launch, sandbox.collect(), std::move(progress.output));
      if (output.headers && quick->header)
        output.headers->insert(output.headers->end(), quick->header->sources.begin(), quick->header->sources.end());
      return output;
    }
    // The plain build is slower still, and a stalled one would cost its limit twice.
    if (progress.ending == Ending{Exceeded{Resource::cpu}} || progress.ending == Ending{Exceeded{Resource::wall}})
      return progress;
    if (!is_success(progress.ending)) quick_failure = std::move(progress.output);
  }
  std::optional<Progress> first_failure;
  for (const auto& command : plan.attempts) {
    launch.command = command;
    Progress progress = sandbox.start(launch);
    if (is_success(progress.ending)) {
      if (quick_failure && !first_failure) distrust(*quick, *quick_failure);
      return output_of(launch, sandbox.collect(), std::move(progress.output));
    }
    const bool was_stopped = !is_exit(progress.ending);
    if (!first_failure) first_failure = std::move(progress);
    if (was_stopped) break;
  }
  return first_failure.value_or(Progress{});
}

/// The plain build succeeded where the quick one failed, so a shortcut is broken on this machine.
void Compiler::distrust(const QuickBuild& failed, const std::string& messages) {
  if (failed.header && !contains(messages, "collect2") && !contains(messages, "-fuse-ld")) {
    headers_->discard(*failed.header);
  } else {
    trusts_linker_ = false;
  }
}

}  // namespace viva
