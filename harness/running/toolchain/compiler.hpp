#pragma once

#include <optional>
#include <variant>

#include "code/languages/project.hpp"
#include "running/process/sandbox.hpp"
#include "running/toolchain/build_cache.hpp"
#include "running/toolchain/precompiled_headers.hpp"

namespace viva {

/// What may be used to save time. None of it may change a verdict.
struct Shortcuts {
  bool allowed = false;
  /// Null for none.
  Cache* cache = nullptr;
  /// False where nothing of a submission may stay behind.
  bool keeps_builds = true;
};

/// Carries out build plans, by a shortcut where one gives the same result. A build fails only when its plain command
/// does, and in that command's words. Safe to share among threads.
class Compiler {
 public:
  explicit Compiler(Shortcuts shortcuts);

  /// See PrecompiledHeaders::expect.
  void expect(std::function<std::vector<HeaderSet>()> survey);

  /// What the first attempt that succeeds made, or else how the best one failed. `launch` has no command yet.
  std::variant<BuildOutput, Progress> compile(const BuildPlan& plan, const Tool& tool, Launch launch, Sandbox& sandbox);

 private:
  std::variant<BuildOutput, Progress> compile_afresh(const BuildPlan& plan, const Tool& tool, const Launch& launch,
                                                     Sandbox& sandbox);
  /// Null for none.
  std::shared_ptr<const PrecompiledHeaders::Header> header_for(const BuildPlan& plan, const Tool& tool,
                                                               const Launch& launch, Sandbox& sandbox);

  bool keeps_builds_;
  std::optional<BuildCache> builds_;
  std::optional<PrecompiledHeaders> headers_;
};

}  // namespace viva
