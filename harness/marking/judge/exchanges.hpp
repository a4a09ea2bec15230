#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/model/transcript.hpp"
#include "base/model/vocabulary.hpp"
#include "base/text/regex.hpp"

/// Ways to look at replies without knowing their wording.
namespace viva {

/// One input of the task, and all that followed until the next: replies to asides included, those to quitting not.
struct Exchange {
  std::size_t step;
  /// The turn of its input.
  std::size_t turn;
  std::string reply;
  std::string input;
};

std::vector<Exchange> exchanges_of(const Transcript& transcript);

/// What is known of how one program speaks.
struct Phrasing {
  Vocabulary vocabulary;
  std::vector<Regex> masks;
  /// The shapes of the lines of its warm-up; empty without one.
  std::set<std::string> usual_lines;
  /// Its source was not UTF-8, so letters outside ASCII may have come out otherwise than they did for its author.
  bool encoding_is_unsure = false;

  /// Those who take turns, and how many inputs come before the first one's turn. Empty where the lab has no turns.
  std::vector<std::string> order;
  std::size_t first_turn = 0;
  /// Where the replies show whose turn it is.
  enum class Turns { not_shown, in_the_question, after_the_move };
  Turns turns = Turns::not_shown;

  /// The reply without screen codes and masked text.
  std::string without_masked_text(std::string_view reply) const;
};

/// The lines that are not blank, without screen codes and with single spaces.
std::vector<std::string> shown_lines(std::string_view reply);
/// The last line with a word in it, or else the last line.
std::string question_in(std::string_view reply);
void add_shapes(std::string_view reply, std::set<std::string>& shapes);

bool has_any_of(std::string_view text, const std::vector<Phrase>& phrases);
/// True when the text has one of the vocabulary's complaints.
bool sounds_like_a_complaint(std::string_view text, const Vocabulary& vocabulary);
/// True when `after` ends like `before` but for its question, as when a turn passes with nothing done.
bool only_the_question_changed(std::string_view before, std::string_view after);
/// True when `after` says nothing that `before` had not said.
bool only_repeats(std::string_view before, std::string_view after);

}  // namespace viva
