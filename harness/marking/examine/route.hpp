#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/model/asides.hpp"
#include "marking/judge/exchanges.hpp"
#include "running/dialogue/play.hpp"

namespace viva {

/// How one program is led into the task and out again. Questions are known by their shapes.
struct Route {
  Asides asides;
  struct Answer {
    /// How many inputs of the task come before it.
    std::size_t inputs;
    std::string question;
    std::string answer;
    /// It was picked from several, as at a menu.
    bool is_a_guess = false;
    bool operator==(const Answer&) const = default;
  };
  std::vector<Answer> opening;
  std::set<std::string> task_questions;
  std::set<std::string> closing_questions;
  /// What it asks only before the task is under way; asking it again means that it has started over.
  std::set<std::string> first_questions;
  /// The answers to questions that may come at any point, such as Enter at a pause.
  std::map<std::string, std::string> anywhere;
  std::vector<std::string> quit;
  /// No warm-up has shown which questions are the task's, so the rules alone tell the others.
  bool is_by_the_rules = false;
};

/// For a lab without a warm-up, whose rules leave nothing to guess.
Route route_by_the_rules(const Asides& asides);

/// A search for answers gives up after this many runs that sat out their time limit.
constexpr std::size_t most_time_outs = 3;
/// This many last lines of a reply are searched for an offer to quit.
constexpr std::size_t lines_of_a_closing_menu = 6;

/// The shape of the question that the program is asking now.
std::string current_question(const Transcript& transcript);
/// The answers that the end of the last reply offers: the h of "(h)uman", the 2 of "2) Quit", a word in quotes.
std::vector<std::string> offered_answers(const Transcript& transcript);
/// True when the rule's `asks` is found in the last `lines` lines of the last reply.
bool rule_fits(const AsideRule& rule, const Transcript& transcript, std::size_t lines);

/// What the lab's rules and the signs of an ending say of a question that is not known to be the task's.
Advice advice_for_new_question(const Position& position, const Route& route, const Phrasing& phrasing);

/// Follows a route through one dialogue.
class RouteGuide {
 public:
  RouteGuide(const Route& route, const Phrasing& phrasing) : route_(route), phrasing_(phrasing) {}
  Advice operator()(const Position& position);

 private:
  Advice by_the_rules(const Position& position);

  const Route& route_;
  const Phrasing& phrasing_;
  std::size_t next_ = 0;
  std::map<const AsideRule*, std::size_t> times_answered_;
};

}  // namespace viva
