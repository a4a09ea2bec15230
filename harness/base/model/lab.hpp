#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/model/asides.hpp"
#include "base/model/case.hpp"
#include "base/model/file_set.hpp"
#include "base/model/lateness.hpp"
#include "base/model/limits.hpp"
#include "base/model/rubric.hpp"
#include "base/model/vocabulary.hpp"

namespace viva {

/// Something that the instructor marks.
struct ManualItem {
  std::string name;
  double points = 1;
  bool operator==(const ManualItem&) const = default;
};

struct RequiredFile {
  std::string path;
  /// A file whose presence makes this one's absence a matter for review; "" for none.
  std::string review_if;
};

/// How a submission's files become a program.
struct Recipe {
  /// By their usual names. Empty for all.
  std::vector<std::string> languages;
  std::map<std::string, std::vector<std::string>> flags;
  /// The lab's own commands; empty for the language's.
  std::vector<std::string> build;
  std::vector<std::string> run;
  std::set<std::vector<std::string>> case_commands;
  /// The files and folders that cases name as their `program`.
  std::set<std::string> programs;
  /// The first required file, or "".
  std::string main_file;
  /// The instructor's files, laid over each submission.
  FileSet support;
  /// False holds submissions to the names, encodings and headers that they came with.
  bool repairs = true;
  Limits build_limits = default_build_limits;
};

struct Lab {
  std::string file;
  std::string title;
  /// Of the file's values, less the paths of its solutions.
  std::string digest;
  /// Empty without one.
  std::string reference;
  std::size_t reference_line = 0;
  /// Paths or globs that pick this lab's work out of a submission; empty for all of it.
  std::vector<std::string> submission;
  std::optional<std::chrono::system_clock::time_point> due;
  /// The lab's `zone`, or else the offset with which `due` is written.
  TimeZone zone;
  std::optional<LatePolicy> late;
  /// See Value::is_untyped.
  bool has_untyped_values = false;
  Recipe recipe;
  /// What a case has that sets nothing itself.
  RunSettings usual_run;
  std::vector<RequiredFile> required;
  std::vector<Case> cases;
  std::vector<ManualItem> manual;
  Rubric rubric;
  /// Paths of wrong solutions that the lab must catch.
  std::vector<std::string> faulty;
  std::size_t faulty_line = 0;

  Vocabulary vocabulary;
  /// Text that never counts when a program is compared with itself, or searched for a number.
  std::vector<Regex> masks;
  Asides asides;
  /// Clean dialogues, the most telling first. Passing one shows that Viva got into the task.
  std::vector<Dialogue> warm_ups;
  /// The dialogue from which a program's own names for those who take turns are learnt.
  std::optional<Dialogue> names_dialogue;
  /// Copies of a few cases, which tell the program that does the task from others that were handed in with it.
  std::vector<Case> cases_for_choosing;
};

/// A lab whose cases have all that they take from its reference. Nothing changes it from then on.
struct PreparedLab : Lab {};

}  // namespace viva
