#pragma once

#include "model/script.hpp"
#include "model/verdict.hpp"

namespace viva {

struct Mismatch {
  std::size_t turn;
  Pattern expected;
  Difference difference;
};

/// Says what the program did, as far as the replies show it: went on where it should have asked again, asked again
/// where it should have gone on, held a prompt back, or just printed something else.
Verdict explain_mismatch(const Mismatch& mismatch, const Transcript& transcript, const Comparison& comparison);

/// The last line that a reply shows, which is its question.
std::string question_in(std::string_view reply);
/// True when the reply has words with which programs turn an input down.
bool sounds_like_a_complaint(std::string_view reply);

}  // namespace viva
