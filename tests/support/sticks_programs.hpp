#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "support/in_memory.hpp"

namespace viva::test {

/// A Game of Sticks as a student might write it, for the in-memory runner. By default it is plain and right.
struct SticksProgram {
  enum class Question {
    pile,
    menu,
    letter_menu,
    unknown_menu,
    largest_take,
    unknown_largest_take,
    names,
    pause,
    rules,
    players
  };
  enum class Naming { digits, ordinals, letters, built_in, after_the_move, never };
  enum class Count { before_the_move, bars, after_the_move };
  enum class Objection { plain, at_random, silent, in_the_question };
  enum class Offer { none, yes_or_no, digits, in_other_words, ends_unless_yes, back_to_the_start };
  enum class Fault {
    any_pile,
    refuses_100,
    pile_checked_once,
    never_asks,
    takes_four,
    takes_zero,
    takes_negative,
    takes_zero_at_the_end,
    take_checked_once,
    overtakes,
    second_overtakes,
    loses_turn,
    second_loses_turn,
    refuses_the_last_few,
    label_never_changes,
    reversed,
    always_the_second,
    wrong_after_a_sweep,
    no_result,
    asks_on_an_empty_pile,
    crashes_on_quitting,
  };

  std::vector<Question> questions{Question::pile};
  bool humans_come_first = true;
  Naming naming = Naming::digits;
  Count count = Count::before_the_move;
  Objection objection = Objection::plain;
  /// With {loser} and {winner}.
  std::string result = "{loser} loses.";
  Offer offer = Offer::none;
  bool tosses = false;
  bool stops_at_one = false;
  std::set<Fault> faults;
  /// A question in mid-game that changes nothing.
  struct Extra {
    enum class Kind { pause, hint, insistence, menu, name, new_game };
    enum class When { at_a_turn, at_a_count, after_a_refusal, on_every_turn };
    Kind kind = Kind::pause;
    When when = When::after_a_refusal;
    /// The turn, from 0, or the number of sticks.
    int at = 0;
  };
  std::optional<Extra> extra;
  /// For `never_asks`.
  int fixed_pile = 21;

  bool has(Fault fault) const { return faults.contains(fault); }
  void operator()(Console& console) const;
};

/// The same for one seed on every machine. A third are right, and the others have one or two faults.
SticksProgram generated_sticks_program(std::uint32_t seed);

/// The tags of the lab that a fault should cost.
std::set<std::string> tags_for(SticksProgram::Fault fault);

}  // namespace viva::test
