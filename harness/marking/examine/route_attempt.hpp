#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "marking/examine/route.hpp"

namespace viva {

/// Guides one attempt at a warm-up, and notes each point at which it could have done otherwise.
class RouteAttempt {
 public:
  struct Option {
    Advice advice;
    /// How unlikely it is; the first option of a fork costs nothing.
    int cost = 0;
    bool is_a_guess = false;
  };
  using Fork = std::vector<Option>;

  /// Takes the options in `choices` at the first forks, and the first option from then on.
  RouteAttempt(const Asides& asides, const AsideAnswers& given, const Phrasing& phrasing,
               std::vector<std::size_t> choices)
      : given_(given), phrasing_(phrasing), choices_(std::move(choices)), route_{asides} {}

  Advice operator()(const Position& position);
  const std::vector<Fork>& forks() const { return forks_; }
  std::optional<Route::Answer> last_guess() const;
  /// The way that it took. Nothing when it answered a question of the task as an aside, which proves nothing.
  std::optional<Route> route() const;

 private:
  Option choose(Fork fork);
  Fork opening_options(const Position& position) const;
  Advice at_opening(const Position& position, const std::string& question);
  Advice under_way(const Position& position, const std::string& question);

  const AsideAnswers& given_;
  const Phrasing& phrasing_;
  std::vector<std::size_t> choices_;
  std::vector<Fork> forks_;
  Route route_;
  /// What was decided for each question met once the task was under way.
  std::map<std::string, Advice> decided_;
  /// The questions at which the task's opening inputs were typed.
  std::vector<std::string> opening_questions_;
};

}  // namespace viva
