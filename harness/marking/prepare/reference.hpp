#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/model/lab.hpp"
#include "running/dialogue/sandbox_runner.hpp"
#include "running/toolchain/case_builds.hpp"

namespace viva {

/// The lab's reference, read and built only when asked for. Throws FileError when it gives no program.
class Reference {
 public:
  Reference(const Lab& lab, Builder& builder, Sandbox& sandbox) : lab_(lab), builder_(builder), sandbox_(sandbox) {}

  /// "" for a lab without one. Line ends do not count, since checkouts change them.
  const std::string& digest();
  const Program& main_program();
  /// Runs what that case is about.
  SandboxRunner& runner_for(const Case& served);

 private:
  const Submission& submission();

  const Lab& lab_;
  Builder& builder_;
  Sandbox& sandbox_;
  std::string digest_;
  std::optional<Submission> submission_;
  std::optional<Program> main_program_;
  std::optional<CaseBuilds> builds_;
  std::map<const Program*, SandboxRunner> runners_;
};

/// The lab file and what else belongs to the lab and never to a program, wherever it lies.
std::vector<fs::path> own_files_of(const Lab& lab);
/// A finding's words for the lab's author.
std::string about_the_reference(const Finding& finding);

}  // namespace viva
