#pragma once

#include <functional>
#include <map>
#include <string>
#include <variant>

#include "code/sources/exercises.hpp"
#include "running/toolchain/builder.hpp"

namespace viva {

/// Builds what one submission's cases need besides its main program: single exercises, and drivers for its functions.
/// Cases share a build where they can, and each is made on first need.
class CaseBuilds {
 public:
  struct Made {
    Build build;
    /// The student's own sources that went into it.
    FileSet sources;
  };

  CaseBuilds(const Lab& lab, const Submission& submission, Builder& builder, Sandbox& sandbox)
      : lab_(lab), submission_(submission), builder_(builder), sandbox_(sandbox) {}

  /// Equal for cases that share a build, and "" for those on the main program.
  const std::string& key_of(const Case& graded);
  /// Not for a case on the main program. Faults of the machine are exceptions.
  const Made& made_for(const Case& graded);

 private:
  const std::variant<Exercise, Finding>& exercise_of(const Case& graded);
  const std::variant<std::string, Finding>& file_called_by(const Case& calling);
  Build build_to_start(const Exercise& exercise);
  Build build_to_compile(const Submission& submission);
  Build build_for_calls(const Case& calling, Submission submission);
  Build build_for_tests(const UnitTests& tests, const Submission& submission);
  Build build_driven(Submission submission, const Language& language, const std::function<Driver(FileSet&)>& write);

  const Lab& lab_;
  const Submission& submission_;
  Builder& builder_;
  Sandbox& sandbox_;
  std::map<std::string, std::variant<Exercise, Finding>> exercises_;
  std::map<std::string, std::variant<std::string, Finding>> called_files_;
  std::map<std::string, std::string> keys_;
  std::map<std::string, Made> made_;
};

}  // namespace viva
