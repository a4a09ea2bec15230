#pragma once

#include <functional>
#include <map>
#include <string>
#include <variant>

#include "code/sources/exercises.hpp"
#include "running/toolchain/builder.hpp"

namespace viva {

/// The programs of one submission, or of the reference. Each is built on first need, and targets share one where they
/// can.
class Programs {
 public:
  struct Made {
    Build build;
    /// The student's own sources that went into it.
    Sources sources;
  };

  /// Scans the submission's sources.
  Programs(const Lab& lab, Submission submission, Builder& builder, Sandbox& sandbox);

  const Exercise& whole() const { return std::get<Exercise>(exercises_.at("")); }
  /// Equal for targets that share a build.
  std::string key_of(const Target& target);
  /// Faults of the machine are exceptions.
  const Made& program_for(const Target& target);
  /// Settles what `program_for` gives, as when one of several programs has been chosen.
  const Made& settle(const Target& target, Made made) { return made_[key_of(target)] = std::move(made); }

 private:
  const std::variant<Exercise, Finding>& exercise_of(const Target& target);
  const std::variant<std::string, Finding>& file_called_by(const Target& calling);
  Build build(const Target& target, const Exercise& exercise, const EntryPoints& found);
  Build build_to_start(const Exercise& exercise, const EntryPoints& found);
  Build build_to_compile(const Exercise& exercise, const Sources& work);
  Build build_for_calls(const Target& calling, Exercise exercise);
  Build build_driven(Exercise exercise, const Language& language, const std::function<Driver(FileSet&)>& write);

  const Lab& lab_;
  Builder& builder_;
  Sandbox& sandbox_;
  /// By the targets' `program`.
  std::map<std::string, std::variant<Exercise, Finding>> exercises_;
  std::map<std::string, std::variant<std::string, Finding>> called_files_;
  std::map<std::string, Made> made_;
};

}  // namespace viva
