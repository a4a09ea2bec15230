#include "support/sticks_programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace viva::test {
namespace {

using Question = SticksProgram::Question;
using Naming = SticksProgram::Naming;
using Count = SticksProgram::Count;
using Offer = SticksProgram::Offer;
using Fault = SticksProgram::Fault;
using Extra = SticksProgram::Extra;

class SticksGame {
 public:
  SticksGame(const SticksProgram& program, Console& console) : program_(program), console_(console) {
    if (program.naming == Naming::ordinals) names_ = {"First player", "Second player"};
    if (program.naming == Naming::letters) names_ = {"Player A", "Player B"};
    if (program.naming == Naming::built_in || program.naming == Naming::after_the_move) names_ = {"Badger", "Lynx"};
  }

  /// False when it is not to be played again.
  bool play() {
    if (program_.offer == Offer::back_to_the_start && console_.ask("Press Enter to play or Q to quit: ") == "Q")
      return quit();
    console_.say("Welcome! Whoever takes the last stick loses.");
    for (const Question question : program_.questions) ask(question);
    if (program_.tosses)
      console_.say(names_.at(side_ = static_cast<std::size_t>(console_.draw(2))) + " wins the toss.");
    while (left_ > (program_.stops_at_one ? 1 : 0)) take_turn();
    if (program_.has(Fault::asks_on_an_empty_pile) && side_ == 1) console_.ask(prompt());
    announce();
    return wants_another();
  }

 private:
  int number_within(const std::string& prompt, int least, int most) {
    for (;;) {
      if (const int number = console_.ask_number(prompt); number >= least && number <= most) return number;
    }
  }

  void ask_for_the_pile() {
    const auto is_bad = [&] { return left_ < 10 || left_ > (program_.has(Fault::refuses_100) ? 99 : 100); };
    const auto read = [&] { left_ = console_.ask_number("How many sticks are there (10-100)? "); };
    if (program_.has(Fault::never_asks)) return;
    for (read(); is_bad() && !program_.has(Fault::any_pile);) {
      object();
      read();
      if (program_.has(Fault::pile_checked_once)) return;
    }
  }

  void ask(Question question) {
    const int humans = program_.humans_come_first ? 1 : 2;
    switch (question) {
      case Question::pile:
        return ask_for_the_pile();
      case Question::menu:
        console_.say(
            fmt::format("Options:\n Play against a friend ({})\n Play against the computer ({})", humans, 3 - humans));
        computer_plays_ = number_within("Which option do you take (1-2)? ", 1, 2) != humans;
        return;
      case Question::letter_menu:
        computer_plays_ = console_.ask("Is your opponent (h)uman or a (c)omputer? ") != "h";
        return;
      case Question::unknown_menu:
        computer_plays_ =
            number_within(fmt::format("Say {} for a pal, {} for the machine: ", humans, 3 - humans), 1, 2) != humans;
        return;
      case Question::largest_take:
        largest_ = number_within("What is the maximum to take? ", 1, 9);
        return;
      case Question::unknown_largest_take:
        largest_ = number_within("Biggest grab, 2 to 9: ", 2, 9);
        return;
      case Question::names:
        for (std::string& name : names_) name = console_.ask("Enter a name: ");
        return;
      case Question::pause:
        console_.ask("Press Enter to continue");
        return;
      case Question::rules:
        if (console_.ask("Show the rules (y/n)? ") == "y") console_.say("Take 1 to 3 sticks in turn.");
        return;
      case Question::players:
        computer_plays_ = number_within("How many players? ", 1, 2) == 1;
    }
  }

  void ask_the_extra(Extra::When when, int at = 0) {
    const auto& extra = program_.extra;
    if (!extra || extra->when != when || (when <= Extra::When::at_a_count && extra->at != at)) return;
    switch (extra->kind) {
      case Extra::Kind::pause:
        console_.ask("(tap a key)");
        return;
      case Extra::Kind::hint:
        if (console_.ask("Want a tip (y/n)? ") == "y") console_.say("Leave 5.");
        return;
      case Extra::Kind::insistence:
        while (console_.ask("Go on (y/n)? ") != "y") {
        }
        return;
      case Extra::Kind::menu:
        while (number_within("1) Move 2) Help: ", 1, 2) == 2) console_.say("Take 1 to 3.");
        return;
      case Extra::Kind::name:
        console_.say("Hello, " + console_.ask("Who is watching? "));
        return;
      case Extra::Kind::new_game:
        console_.ask("Type R for a new game, or anything else to go on: ");
    }
  }

  void object() {
    static const std::array<const char*, 3> objections{"That is not allowed.", "Nice try!", "Come on now."};
    if (program_.objection < SticksProgram::Objection::silent)
      console_.say(objections.at(
          program_.objection == SticksProgram::Objection::plain ? 0 : static_cast<std::size_t>(console_.draw(3))));
    ask_the_extra(Extra::When::after_a_refusal);
  }

  const std::string& label() const { return names_.at(program_.has(Fault::label_never_changes) ? 0 : side_); }

  std::string prompt() const {
    const bool names_nobody = program_.naming == Naming::after_the_move || program_.naming == Naming::never;
    return names_nobody ? "How many do you take? " : label() + ", how many do you take? ";
  }

  bool is_allowed(int take) const {
    const bool at_the_end = program_.has(Fault::takes_zero_at_the_end) && left_ <= 2;
    if (take <= 0) return at_the_end || program_.has(take == 0 ? Fault::takes_zero : Fault::takes_negative);
    if (take > largest_ + (program_.has(Fault::takes_four) ? 1 : 0)) return false;
    if (take == left_ && take > 1) return !program_.has(Fault::refuses_the_last_few);
    return take <= left_ || program_.has(Fault::overtakes) || (program_.has(Fault::second_overtakes) && side_ == 1);
  }

  void take_turn() {
    ask_the_extra(Extra::When::at_a_turn, turns_++);
    ask_the_extra(Extra::When::at_a_count, left_);
    ask_the_extra(Extra::When::on_every_turn);
    if (program_.count == Count::before_the_move)
      console_.say(fmt::format(fmt::runtime(left_ == 1 ? "There is {} stick." : "There are {} sticks."), left_));
    if (program_.count == Count::bars) console_.say(std::string(static_cast<std::size_t>(left_), '|'));
    const bool is_the_computers = computer_plays_ && side_ == 1;
    int take = is_the_computers ? std::min(left_, 2) : console_.ask_number(prompt());
    while (!is_allowed(take) && !is_the_computers) {
      object();
      if (program_.has(Fault::loses_turn) || (program_.has(Fault::second_loses_turn) && side_ == 1)) {
        side_ = 1 - side_;
        return;
      }
      take = console_.ask_number(program_.objection == SticksProgram::Objection::in_the_question ? "Oops, go again: "
                                                                                                 : prompt());
      if (program_.has(Fault::take_checked_once)) break;
    }
    left_ -= last_take_ = take;
    if (program_.naming == Naming::after_the_move) console_.say(fmt::format("{} took {}.", label(), take));
    if (program_.count == Count::after_the_move) console_.say(fmt::format("That leaves {}.", left_));
    side_ = 1 - side_;
  }

  void announce() {
    std::size_t loser = left_ == 1 ? side_ : 1 - side_;
    if (program_.has(Fault::reversed) || (program_.has(Fault::wrong_after_a_sweep) && left_ == 0 && last_take_ > 1))
      loser = 1 - loser;
    if (program_.has(Fault::always_the_second)) loser = 1;
    console_.say(program_.has(Fault::no_result)
                     ? "Game over."
                     : fmt::format(fmt::runtime(program_.result), fmt::arg("loser", names_.at(loser)),
                                   fmt::arg("winner", names_.at(1 - loser))));
  }

  bool wants_another() {
    switch (program_.offer) {
      case Offer::yes_or_no:
        return console_.ask("Play again (y/n)? ") == "y" || quit();
      case Offer::digits:
        return console_.ask_number("Another game? 1 = yes, 0 = no: ") != 0 || quit();
      case Offer::in_other_words:
        return console_.ask("Once more, yes or no? ") != "no" || quit();
      case Offer::ends_unless_yes:
        return console_.ask("Fancy a return match? ") == "yes" || quit();
      case Offer::back_to_the_start:
        return true;
      case Offer::none:
        break;
    }
    return quit();
  }

  bool quit() {
    if (program_.has(Fault::crashes_on_quitting)) console_.throw_error("NameError: name 'score' is not defined");
    return false;
  }

  const SticksProgram& program_;
  Console& console_;
  std::array<std::string, 2> names_{"Player 1", "Player 2"};
  int left_ = program_.fixed_pile;
  int largest_ = 3;
  int last_take_ = 0;
  int turns_ = 0;
  std::size_t side_ = 0;
  bool computer_plays_ = false;
};

/// Features that would hide a fault, or make a right program ambiguous, give way.
void reconcile(SticksProgram& program) {
  if (program.has(Fault::asks_on_an_empty_pile)) program.stops_at_one = false;
  // Told 2, such a program plays a right game.
  if (program.has(Fault::takes_four))
    std::ranges::replace(program.questions, Question::unknown_largest_take, Question::largest_take);
  if (program.has(Fault::label_never_changes)) program.naming = Naming::digits;
  if (program.has(Fault::crashes_on_quitting) && program.offer == Offer::back_to_the_start)
    program.offer = Offer::yes_or_no;
  const bool speaks_to_the_last = program.result.find('{') == std::string::npos;
  const bool has_a_fault_in_it =
      program.has(Fault::reversed) || program.has(Fault::always_the_second) || program.has(Fault::wrong_after_a_sweep);
  if (speaks_to_the_last && (program.stops_at_one || has_a_fault_in_it)) program.result = "{loser}, you lose.";
}

}  // namespace

void SticksProgram::operator()(Console& console) const {
  while (SticksGame(*this, console).play()) {
  }
}

SticksProgram generated_sticks_program(std::uint32_t seed) {
  static const std::vector<std::string> results{"{loser} loses.",
                                                "{winner} wins!",
                                                "You lose, {loser} :-(",
                                                "{loser}, you took the last stick. You lost.",
                                                "{loser} took the last stick.\n{winner} is the winner.",
                                                "Winner: {winner}   Loser: {loser}",
                                                "Congratulations {winner}!",
                                                "{loser} picked up the last one and has lost the game",
                                                "Game over!\nThe loser is {loser}",
                                                "{winner} beats {loser}.",
                                                "Sorry {loser}, you are out.",
                                                "That was the last stick. You lose!"};
  std::mt19937 random(seed);
  const auto below = [&](std::size_t count) { return random() % count; };
  const auto one_of = [&]<typename Item>(std::initializer_list<Item> items) {
    return items.begin()[below(items.size())];
  };
  SticksProgram program{.humans_come_first = below(3) > 0,
                        .naming = below(60) == 0 ? Naming::never : static_cast<Naming>(below(5)),
                        .count = static_cast<Count>(below(3)),
                        .objection = static_cast<SticksProgram::Objection>(below(4)),
                        .result = results[below(results.size())],
                        .offer = below(2) == 0 ? Offer::none : static_cast<Offer>(below(6)),
                        .tosses = below(15) == 0,
                        .stops_at_one = below(5) == 0};
  const auto perhaps_ask = [&](std::size_t one_in, Question question) {
    if (below(one_in) == 0)
      program.questions.insert(
          program.questions.begin() + static_cast<std::ptrdiff_t>(below(program.questions.size() + 1)), question);
  };
  perhaps_ask(2, one_of({Question::menu, Question::letter_menu, Question::unknown_menu, Question::players}));
  perhaps_ask(5, one_of({Question::largest_take, Question::unknown_largest_take}));
  perhaps_ask(5, Question::names);
  perhaps_ask(5, one_of({Question::pause, Question::rules}));
  for (std::size_t count = below(3); count > 0; --count)
    program.faults.insert(static_cast<Fault>(below(static_cast<std::size_t>(Fault::crashes_on_quitting) + 1)));
  if (below(8) == 0)
    program.extra = Extra{.when = static_cast<Extra::When>(below(4)), .at = static_cast<int>(below(14))};
  program.fixed_pile = 10 + static_cast<int>(below(21));
  reconcile(program);
  return program;
}

std::set<std::string> tags_for(Fault fault) {
  if (fault == Fault::take_checked_once) return {"take-range", "overtake"};
  const std::array<std::pair<Fault, const char*>, 8> last_with_the_tag{{{Fault::never_asks, "pile-range"},
                                                                        {Fault::takes_zero_at_the_end, "take-range"},
                                                                        {Fault::second_overtakes, "overtake"},
                                                                        {Fault::second_loses_turn, "same-player"},
                                                                        {Fault::refuses_the_last_few, "countdown"},
                                                                        {Fault::label_never_changes, "alternation"},
                                                                        {Fault::no_result, "result"},
                                                                        {Fault::crashes_on_quitting, "termination"}}};
  return {std::ranges::find_if(last_with_the_tag, [&](const auto& entry) { return fault <= entry.first; })->second};
}

}  // namespace viva::test
