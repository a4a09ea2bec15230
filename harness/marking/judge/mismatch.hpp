#pragma once

#include "base/model/comparison.hpp"
#include "base/model/finding.hpp"
#include "base/model/vocabulary.hpp"
#include "base/text/pattern.hpp"

namespace viva {

struct Mismatch {
  std::size_t turn;
  Pattern expected;
  Difference difference;
};

/// Says what the program did, as far as the replies show it: went on where it should have asked again, asked again
/// where it should have gone on, held a prompt back, or just printed something else.
Finding explain_mismatch(const Mismatch& mismatch, const Transcript& transcript, const Comparison& comparison,
                         const Vocabulary& vocabulary);

}  // namespace viva
