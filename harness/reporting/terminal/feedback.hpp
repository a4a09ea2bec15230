#pragma once

#include <string>
#include <vector>

#include "base/model/result.hpp"
#include "reporting/terminal/style.hpp"

/// What a student reads, whole and in the parts that other formats use. All of it is safe to print.
namespace viva {

struct TextOptions {
  /// The words that play the submission, to which a case's name is added. Empty where the reader has no such command.
  std::vector<std::string> play_command;
  bool shows_passing_dialogues = false;
  Reader reader = Reader::has_viva;
  bool ends_with_the_score = true;
};
std::string feedback_text(const std::string& lab_title, const SubmissionResult& submission, const Style& style,
                          const TextOptions& options = {});

/// "✗ failed".
std::string outcome_label(Outcome outcome);
/// One line on a case that did not pass.
std::string summary_of(const CaseResult& result);
/// `play_command` plays the block's case; "" where the reader has no such command.
std::string painted(const Block& block, const Style& style = Style(), const std::string& play_command = "");
/// The whole account of a case: the dialogue, the message, the hint and how to try it.
std::string explanation(const CaseResult& result, const Style& style = Style(), const TextOptions& options = {});

/// The repairs that were made and the compiler's warnings; "" without any.
std::string notes_and_advice(const SubmissionResult& submission);
std::string score_line(const SubmissionResult& submission, const Style& style = Style());

}  // namespace viva
