#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"
#include "report/style.hpp"

/// What a student reads, whole and in the parts that other formats use. All of it is safe to print.
namespace viva {

struct TextOptions {
  /// The words that play the submission, to which a case's name is added. Empty where the reader has no such command.
  std::vector<std::string> play_command;
  bool shows_passing_dialogues = false;
};
std::string feedback_text(const std::string& lab_title, const SubmissionResult& submission, const Style& style,
                          const TextOptions& options = {});

/// Equal for verdicts that went wrong in the same way, whatever the numbers involved.
std::string fault_signature(const Verdict& verdict);
/// The cases that did not pass, by fault. Each fault's first is the one to show: the case with the fewest inputs.
std::vector<std::vector<const CaseResult*>> faults_among(const std::vector<CaseResult>& cases);

/// The cases of a fault after its first. Several that are blocked by it are told in one line.
struct Folded {
  std::vector<const CaseResult*> listed;
  std::vector<const CaseResult*> blocked;
  std::string words;
  double points = 0;
};
Folded fold_blocked(const std::vector<const CaseResult*>& fault);

/// "✗ failed".
std::string outcome_label(Outcome outcome);
/// For a case that did not pass: one line, and the whole account.
std::string summary_of(const CaseResult& result);
std::string explanation(const CaseResult& result, const Style& style = Style(), const TextOptions& options = {});

/// The repairs that were made and the compiler's warnings; "" without any.
std::string notes_and_advice(const SubmissionResult& submission);
std::string score_line(const SubmissionResult& submission, const Style& style = Style());

}  // namespace viva
