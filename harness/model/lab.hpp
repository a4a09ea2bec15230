#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/file_set.hpp"
#include "model/language.hpp"
#include "model/limits.hpp"
#include "model/script.hpp"

namespace viva {

enum class Visibility { always, after_due, never };

template <>
struct Spellings<Visibility> {
  static constexpr std::array names{"always", "after-due", "never"};
};

/// What both a lab and a result say about a case.
struct CaseHeading {
  std::string name;
  double points = 1;
  std::vector<std::string> tags;
  std::string hint;
  Visibility visible = Visibility::always;
};

struct Case {
  CaseHeading heading;
  /// Where it stands in the lab file.
  std::size_t line = 0;
  std::vector<std::string> arguments;
  Comparison comparison;
  Limits limits;
  Script script;
  ExpectedEnd end;
  /// The expected replies are still to be taken from the reference.
  bool follows_reference = false;
};

/// How a submission's files become a program.
struct Recipe {
  /// Empty for all.
  std::vector<Language> languages;
  std::map<Language, std::vector<std::string>> flags;
  /// The lab's own commands; empty for the language's.
  std::vector<std::string> build;
  std::vector<std::string> run;
  /// The instructor's files, laid over each submission.
  FileSet support;
  Limits build_limits = default_build_limits;
};

struct Lab {
  std::string file;
  std::string title;
  /// Empty without one.
  std::string reference;
  std::size_t reference_line = 0;
  /// Paths or globs that pick this lab's work out of a submission; empty for all of it.
  std::vector<std::string> submission;
  std::optional<std::chrono::system_clock::time_point> due;
  Recipe recipe;
  std::vector<Case> cases;
};

}  // namespace viva
