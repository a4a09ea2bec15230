#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "base/model/lab.hpp"
#include "running/dialogue/sandbox_runner.hpp"
#include "running/toolchain/programs.hpp"

namespace viva {

/// The lab's reference, read and built only when asked for. Throws FileError when it gives no program.
class Reference {
 public:
  Reference(const Lab& lab, Builder& builder, Sandbox& sandbox) : lab_(lab), builder_(builder), sandbox_(sandbox) {}

  /// "" for a lab without one. Line ends do not count, since checkouts change them.
  const std::string& digest();
  const Submission& submission() { return programs().whole().submission; }
  /// True if it has a function of that name, and that has no way to return a value.
  bool has_procedure(const std::string& name);
  /// False for a lab without one, and for one that cannot be read.
  bool may_use_chance();
  /// `line` is that of the case which asks.
  const Program& program_for(const Target& target, std::size_t line = 0);
  /// Runs what that case is about.
  SandboxRunner& runner_for(const Case& served);

 private:
  Programs& programs();

  const Lab& lab_;
  Builder& builder_;
  Sandbox& sandbox_;
  std::string digest_;
  std::optional<Programs> programs_;
  std::map<const Program*, SandboxRunner> runners_;
};

/// What a kind of case has at hand while it prepares one case for the whole class.
struct Preparing {
  const Lab& lab;
  Case& prepared;
  /// Null once the class is being graded.
  Reference* reference;
  /// Runs what the case is about, in the reference.
  std::function<SandboxRunner&()> runner;
  /// For programs of the lab's own.
  Shortcuts shortcuts;
  Sandbox& sandbox;
  /// Those that are built already, by their digests.
  std::map<std::string, std::shared_ptr<const Player>>& players;

  /// The case calls a function that, in the reference, has no way to return a value.
  bool calls_a_procedure = false;

  /// Opens the cause, where a case has several inputs: "with a = 3, ".
  std::string occasion;

  [[noreturn]] void reject(const std::string& cause) const {
    throw FileError(lab.file, prepared.line, occasion + cause);
  }
};

/// The lab file and what else belongs to the lab and never to a program, wherever it lies.
std::vector<fs::path> own_files_of(const Lab& lab);
/// A finding's words for the lab's author.
std::string about_the_reference(const Finding& finding);

}  // namespace viva
