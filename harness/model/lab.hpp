#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/asides.hpp"
#include "model/file_set.hpp"
#include "model/graph.hpp"
#include "model/language.hpp"
#include "model/limits.hpp"
#include "model/outcome.hpp"
#include "model/script.hpp"
#include "model/source_rules.hpp"
#include "model/vocabulary.hpp"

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
  /// Its points add to a score but not to the maximum.
  bool extra_credit = false;
  /// Of all in the lab that can change the case's verdict.
  std::string digest;

  /// Whether students may know of it.
  bool is_shown(bool past_due) const {
    return visible == Visibility::always || (visible == Visibility::after_due && past_due);
  }
  bool operator==(const CaseHeading&) const = default;
};

struct Case {
  enum class Kind { dialogue, exploration, build, source };
  Kind kind = Kind::dialogue;
  CaseHeading heading;
  /// Where it stands in the lab file.
  std::size_t line = 0;
  std::vector<std::string> arguments;
  /// Empty for the program itself.
  std::vector<std::string> command;
  /// The instructor's files that only this case's runs see.
  FileSet support;
  Comparison comparison;
  Limits limits;
  Script script;
  ExpectedEnd end;
  /// The expected replies are still to be taken from the reference.
  bool follows_reference = false;
  Sameness sameness = Sameness::all;
  Exploration exploration;
  SourceRules source_rules;
  /// The files that the program must leave, and their text.
  std::map<std::string, Pattern> writes;
  /// Hints that take the place of the heading's for one kind of failure.
  std::map<Reason, std::string> hints;
  /// Its transcript came from the reference, and can be refreshed.
  bool recorded = false;
  /// The names of earlier cases that must pass before this one can be tried.
  std::vector<std::string> needs;
  /// False for one that runs only because another needs it.
  bool reported = true;
};

inline std::vector<std::string> case_names(const std::vector<Case>& cases) {
  std::vector<std::string> names;
  names.reserve(cases.size());
  for (const Case& each : cases) names.push_back(each.heading.name);
  return names;
}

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
  /// Empty for all.
  std::vector<Language> languages;
  std::map<Language, std::vector<std::string>> flags;
  /// The lab's own commands; empty for the language's.
  std::vector<std::string> build;
  std::vector<std::string> run;
  std::set<std::vector<std::string>> case_commands;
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
  Recipe recipe;
  std::vector<RequiredFile> required;
  std::vector<Case> cases;
  std::vector<ManualItem> manual;
  /// Paths of wrong solutions that the lab must catch.
  std::vector<std::string> faulty;
  std::size_t faulty_line = 0;

  Vocabulary vocabulary;
  /// Text that never counts when a program is compared with itself, or searched for a number.
  std::vector<Regex> masks;
  std::vector<AsideRule> asides;
  /// Asides that open the program come before one of this many first inputs.
  std::size_t opening_inputs = 1;
  /// Clean dialogues, the most telling first. Passing one shows that Viva got into the task.
  std::vector<Case> warm_ups;
};

}  // namespace viva
