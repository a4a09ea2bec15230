#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "dialogue/runner.hpp"
#include "model/finding.hpp"
#include "model/lab.hpp"

namespace viva {

/// One submission, as far as an examination needs it.
struct Examinee {
  /// The student's own. Empty while it is open which of them count.
  FileSet sources;
  /// Its program, or why there is none.
  std::variant<Runner*, Finding> program;
  AsideAnswers given_answers;
  /// A source was handed in that is not Unicode, and its encoding had to be guessed.
  bool encoding_is_unsure = false;
  /// Those that are about this program, in the lab's order. Empty for all.
  std::vector<const Case*> cases;
  /// Takes the dialogues of a `clean-memory` case that has passed so far, and gives its finding if that is another.
  /// Without it, memory is not checked.
  std::function<std::optional<Finding>(std::vector<Transcript>)> check_memory;
};

/// By the cases' names.
using Findings = std::map<std::string, Finding>;

struct Examination {
  Findings findings;
  std::vector<std::string> notes;
};

/// Calibrates once, and examines each case that is not `known` from an earlier run. Never throws: a fault of Viva or
/// the machine is the finding of the cases that meet it.
Examination examine_all(const PreparedLab& lab, const Examinee& examinee, const Findings& known = {});

inline Finding fault_of_ours(const std::exception& error) { return {.kind = Found::our_fault, .actual = error.what()}; }

}  // namespace viva
