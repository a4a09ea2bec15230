#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/model/case_kinds.hpp"
#include "base/model/finding.hpp"
#include "base/model/vocabulary.hpp"
#include "marking/judge/exchanges.hpp"
#include "marking/judge/task_length.hpp"

namespace viva {

// Passes that come before the judge. Each takes out of the dialogue the checks that fail for one cause which need not
// be the program's fault, so that those hide no later fault. It gives the first doubt that remains of them.

/// A program that holds its window open may print a call for a key after its last reply.
std::optional<Finding> excuse_last_prompt(Dialogue& dialogue, const Transcript& transcript, const Task& task,
                                          const Phrasing& phrasing);

/// Where the encoding of a source had to be guessed, letters outside ASCII may come out otherwise than for its author.
std::optional<Finding> excuse_misread_letters(Dialogue& dialogue, const Transcript& transcript, const Task& task,
                                              const Phrasing& phrasing);
/// Whether such letters are all that keeps a whole output from being the expected one.
bool is_misread(ExpectedOutput expected, const std::string& output, const Streams& streams, const Phrasing& phrasing);

/// The last line of a reply, where it could be the "Press Enter" of a program that holds its window open.
struct LastPrompt {
  /// The reply without it.
  std::string before;
  bool names_a_key = false;
  /// The cursor stays on its line.
  bool is_open = false;
};

/// Nothing when the last line has a digit, and so is more likely a result.
std::optional<LastPrompt> last_prompt_in(std::string_view reply, const Vocabulary& vocabulary);

/// The prompt of that exchange, if the program only held its window open after it.
std::optional<LastPrompt> held_prompt_of(const Exchange& exchange, const Transcript& transcript,
                                         const Vocabulary& vocabulary);

/// True when the reply's last line has text and no line break.
bool ends_in_an_open_line(std::string_view reply);

}  // namespace viva
