#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "code/sources/source_tree.hpp"
#include "marking/explain/watched_run.hpp"
#include "running/toolchain/builder.hpp"

namespace viva {

/// The further builds of one C or C++ program, each made when it is first needed, and the runs of them. A build or
/// tool that cannot be had is a MissingTool.
class Instrumented {
 public:
  /// The program must have its `build_record`.
  Instrumented(const Program& program, Builder& builder, Sandbox& sandbox)
      : program_(program), builder_(builder), sandbox_(sandbox) {}

  struct Run : WatchedRun {
    /// With files and lines.
    std::vector<Trace> traces;
    /// Where it was, if it was stopped at a limit.
    std::vector<Stack> samples;
    /// Unset variables held a pattern, and not what they held in the plain run.
    bool filled_unset_variables = false;
  };
  /// Reporting a missing `return` changes the value that comes back, so it is only for explaining.
  Run under_sanitizers(const Transcript& dialogue, const Limits& limits, bool reports_missing_returns);
  Run under_valgrind(const Transcript& dialogue, bool finds_leaks);

  /// Built as it was graded, but with the marks of a trail in the student's `sources`. Null if that does not build.
  const Program* with_a_trail(const Sources& sources);

  /// What the compiler says when it looks for variables that are used unset.
  std::string warnings_of_unset_variables();

 private:
  const std::variant<Program, Progress>& built(FileSet files, const Words& flags);
  const Program& require(const std::variant<Program, Progress>& build, const std::string& purpose) const;
  void find_lines(const Program& program, const std::vector<Stack*>& stacks);

  const Program& program_;
  Builder& builder_;
  Sandbox& sandbox_;
  std::map<std::pair<FileSet, Words>, std::variant<Program, Progress>> builds_;
  /// By build, executable and address.
  std::map<std::tuple<const Program*, std::string, std::string>, Frame> lines_;
};

/// Throws MissingTool.
const Tool& find_valgrind(Tools& tools, Sandbox& sandbox);

}  // namespace viva
