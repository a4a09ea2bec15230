#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/model/vocabulary.hpp"
#include "marking/judge/exchanges.hpp"

namespace viva {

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
