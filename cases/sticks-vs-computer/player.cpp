// Plays Sticks against a student's computer. With the argument "legal" it judges whether the computer keeps to the
// rules, and with "wins" whether it finds a winning move from every pile that has one.

#include <functional>
#include <iterator>
#include <set>

#include "analyzer.hpp"
#include "piles.hpp"
#include "protocol.hpp"
#include "reading.hpp"

namespace {

constexpr int least_pile = 10;
constexpr int most_pile = 100;
constexpr int most_take = 3;

viva::games::Analyzer<viva::games::Sticks> analyzer;

std::string sticks(int count) { return std::to_string(count) + (count == 1 ? " stick" : " sticks"); }

bool is_legal(int take, int pile) { return take >= 1 && take <= std::min(most_take, pile); }

/// The takes from `pile` that would leave a pile which the reply shows.
std::set<int> takes_shown(const Reading& reading, int pile) {
  std::set<int> takes;
  for (const auto* piles : {&reading.piles_as_at_first, &reading.piles_by_their_words}) {
    for (const int shown : *piles) {
      if (shown < pile) takes.insert(pile - shown);
    }
    if (!takes.empty()) break;
  }
  return takes;
}

/// What the computer took from `pile`. Nothing where the reply does not tell, or can be read in two ways.
std::optional<int> take_in(const Reading& reading, int pile) {
  std::set<int> takes = takes_shown(reading, pile);
  if (const auto said = reading.computers_take) {
    // A program may count the user's forced last move too, or never show less than 0.
    const bool is_all_gone = takes.contains(pile) && pile - *said <= 1;
    return takes.empty() || takes.contains(*said) || is_all_gone ? said : std::nullopt;
  }
  // A number that could be a take is too weak a proof of a pile that shrank too much.
  const auto is_doubtful = [&](int take) {
    return !is_legal(take, pile) && (takes.size() > 1 || (take <= pile && pile - take <= most_take));
  };
  std::set<int> sure;
  std::ranges::remove_copy_if(takes, std::inserter(sure, sure.end()), is_doubtful);
  return sure.size() == 1 ? std::optional(*sure.begin()) : std::nullopt;
}

class Game {
 public:
  using Choice = std::function<int(int pile)>;
  using Watcher = std::function<void(int pile, int take)>;

  explicit Game(int pile) : pile_(pile), heard_(opening(pile)), reader_(heard_.reply, pile) {}

  void play(const Choice& choose, const Watcher& watch) {
    const Reading first = reader_.read(heard_.reply);
    question_ = first.question;
    // The computer may begin. But this reply may also hold the rules, so it has to show the smaller pile.
    if (take_in(first, pile_)) {
      if (takes_shown(first, pile_).empty()) give("review", "The player cannot tell whether the computer has begun.");
      follow_the_computer(watch);
    }
    while (pile_ > 0 && !heard_.ended) {
      const int take = choose(pile_);
      pile_ -= take;
      heard_ = type(take);
      if (pile_ > 0) follow_the_computer(watch);
    }
    // One stick leaves no choice, so a program need not ask.
    if (pile_ > 1) give("fail", "Your program ended the game with " + sticks(pile_) + " left.");
    if (heard_.ended) return;
    if (reader_.read(heard_.reply).question == question_)
      give("fail", "Your program asks for another move when no sticks are left.");
    give("review", "The game is over, but the program asks something that the player does not know.");
  }

 private:
  static Heard opening(int pile) {
    static int games = 0;
    if ((++games == 1 ? listen() : start(games)).ended) give("fail", "Your program ended before it asked for a pile.");
    return type(pile);
  }

  void follow_the_computer(const Watcher& watch) {
    std::optional<int> take = take_in(reader_.read(heard_.reply), pile_);
    if (!take && pile_ == 1) take = 1;
    if (!take && heard_.ended && pile_ > most_take + 1) return;
    if (!take)
      give("review", "The player cannot tell from this reply what the computer took from " + sticks(pile_) + ".");
    if (!is_legal(*take, pile_)) {
      give("fail", "The computer took " + std::to_string(*take) + " of " + sticks(pile_) + ". It must take " +
                       (pile_ == 1 ? "1." : "1 to " + std::to_string(std::min(most_take, pile_)) + "."));
    }
    watch(pile_, *take);
    pile_ -= *take;
  }

  int pile_;
  Heard heard_;
  Reader reader_;
  std::string question_;
};

int best_take(int pile) { return pile - analyzer.winning_move(pile).value_or(pile - 1); }

/// The best play keeps the computer in lost positions, where a formula for the winning move gives 0.
void judge_legality() {
  const auto any_move = [](int /*pile*/, int /*take*/) {};
  for (const int pile : {least_pile, 11, 12, 23, most_pile}) Game(pile).play(best_take, any_move);
  for (int take = 1; take <= most_take; ++take) {
    for (const int pile : {least_pile, 16}) Game(pile).play([&](int left) { return std::min(take, left); }, any_move);
  }
}

void judge_strategy() {
  std::set<int> untried;
  for (int pile = 1; pile < most_pile; ++pile) {
    if (!analyzer.losing_position(pile)) untried.insert(pile);
  }
  const auto towards_untried = [&](int pile) {
    int fallback = 1;
    for (int take = std::min(most_take, pile - 1); take > 0; --take) {
      if (untried.contains(pile - take)) return take;
      if (!analyzer.losing_position(pile - take)) fallback = take;
    }
    return fallback;
  };
  const auto require_the_win = [&](int pile, int take) {
    untried.erase(pile);
    if (analyzer.losing_position(pile) || (take < pile && analyzer.losing_position(pile - take))) return;
    give("fail", "With " + sticks(pile) + " left, the computer could force a win by taking " +
                     std::to_string(best_take(pile)) + ". It took " + std::to_string(take) + ".");
  };
  // Short games come first, since they are easier to follow.
  for (int game = 0; !untried.empty(); ++game) {
    if (game == 40) give("review", "The player could not bring the computer to " + sticks(*untried.begin()) + ".");
    Game(game < 3 ? least_pile : std::clamp(*untried.rbegin() + 2, least_pile, most_pile))
        .play(towards_untried, require_the_win);
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 2 && argv[1] == std::string("wins")) {
    judge_strategy();
  } else {
    judge_legality();
  }
  give("pass");
}
