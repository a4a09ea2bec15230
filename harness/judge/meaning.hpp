#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/vocabulary.hpp"

namespace viva {

struct Reading {
  /// The names of the meanings found: none, one, or several that contradict.
  std::vector<std::string> meanings;
  /// False when who is meant had to be inferred from another sentence.
  bool sure = false;

  bool is_definite() const { return meanings.size() == 1; }
};

/// Pairs each `what` word of the text with its own `who`, and looks the pairs up among the meanings.
Reading read_meaning(std::string_view text, const Vocabulary& vocabulary);

/// The `who` terms that the text names, in order, with repeats.
std::vector<std::string> who_is_named(std::string_view text, const Vocabulary& vocabulary);

/// The text's words as a vocabulary spells them: "Red's" is "red".
Phrase plain_words(std::string_view text, const Vocabulary& vocabulary);
/// The same without the `who` terms.
Phrase words_besides_names(std::string_view text, const Vocabulary& vocabulary);

}  // namespace viva
