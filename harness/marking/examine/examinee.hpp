#pragma once

#include <exception>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "base/model/finding.hpp"
#include "base/model/lab.hpp"
#include "code/sources/source_tree.hpp"
#include "running/dialogue/runner.hpp"

namespace viva {

/// One submission, as far as an examination needs it.
struct Examinee {
  /// The student's own. Empty while it is open which of them count.
  Sources sources;
  /// Its program, or why there is none.
  std::variant<Runner*, Finding> program;
  /// The same program with warm starts, or null. Only passes are taken from it.
  Runner* warm = nullptr;
  AsideAnswers given_answers;
  /// A source was handed in that is not Unicode, and its encoding had to be guessed.
  bool encoding_is_unsure = false;
  /// False for a language in which `clean-memory` means nothing.
  bool checks_memory = false;
  /// See Program::old_tool.
  std::string old_tool;
  /// Those that are about this program, in the lab's order. Empty for all.
  std::vector<const Case*> cases;
};

/// By the cases' names.
using Findings = std::map<std::string, Finding>;

inline Finding fault_of_ours(const std::exception& error) {
  return {.kind = FindingKind::our_fault, .actual = error.what()};
}

}  // namespace viva
