#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/model/vocabulary.hpp"

namespace viva {

struct Reading {
  /// The names of the meanings found: none, one, or several that contradict.
  std::vector<std::string> meanings;
  /// False when who is meant had to be inferred from another sentence.
  bool sure = false;
  /// Without a meaning: a `what` that is said of nobody, or "".
  std::string unattached;

  bool is_definite() const { return meanings.size() == 1; }
};

/// Who typed the input that a text replies to.
struct LastAsked {
  /// "" when that is not known.
  std::string who;
  /// False when the program may have gone on to the next one without asking.
  bool is_still_addressed = false;
};

/// Pairs each `what` word of the text with its own `who`, and looks the pairs up among the meanings.
Reading read_meaning(std::string_view text, const Vocabulary& vocabulary, const LastAsked& last_asked = {});

/// The text's words that are in no list of the vocabulary and are no numbers, each once.
Phrase unknown_words(std::string_view text, const Vocabulary& vocabulary);

/// The `who` terms that the text names, in order, with repeats.
std::vector<std::string> who_is_named(std::string_view text, const Vocabulary& vocabulary);

/// The text's words as a vocabulary spells them: "Red's" is "red".
Phrase plain_words(std::string_view text, const Vocabulary& vocabulary);
/// The same without the `who` terms.
Phrase words_besides_names(std::string_view text, const Vocabulary& vocabulary);

}  // namespace viva
