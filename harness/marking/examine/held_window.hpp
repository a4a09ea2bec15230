#pragma once

#include "base/model/dialogue.hpp"
#include "base/model/transcript.hpp"
#include "base/model/vocabulary.hpp"
#include "running/dialogue/runner.hpp"

/// A last read that only holds the window open: Enter ends the program, and no other answer makes a difference.
namespace viva {

/// The dialogue played on to the program's end, if such a read is all that is left. Otherwise `played` as it is.
Transcript past_a_held_window(const Dialogue& dialogue, Transcript played, const Vocabulary& vocabulary,
                              Runner& runner);

/// As if the program had not held its window, for a reference that others are to match.
Transcript without_the_hold(Transcript transcript, const Vocabulary& vocabulary);

/// The same for what a person typed, who may have pressed Enter there or stopped.
Transcript as_typed_without_the_hold(Transcript typed, const Vocabulary& vocabulary, Runner& runner);

/// The question at which a player's run seems to have only held the window open.
std::optional<std::string> question_that_held(const Transcript& run, const Vocabulary& vocabulary, Runner& runner);

}  // namespace viva
