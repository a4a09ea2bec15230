#pragma once

#include <concepts>
#include <deque>
#include <functional>
#include <optional>
#include <ranges>
#include <stdexcept>
#include <unordered_map>
#include <utility>

namespace viva::games {

/// A game for two who move in turn. `move` gives the positions one move away, as any range; `win` is true when
/// whoever just moved has won.
template <typename G>
concept Game = std::copyable<typename G::Position> && std::equality_comparable<typename G::Position> &&
               requires(const G& game, const typename G::Position& position) {
                 { game.move(position) } -> std::ranges::input_range;
                 {
                   *std::declval<std::ranges::iterator_t<decltype(game.move(position))>>()
                 } -> std::convertible_to<typename G::Position>;
                 { game.win(position) } -> std::convertible_to<bool>;
               };

/// Finds the best play. Each position is worked out once, and the length of a game is bounded by the heap, not the
/// stack. A won position ends the game whatever `move` offers, and a player who cannot move has lost.
///
/// Both questions throw std::domain_error if the search comes back to a position that it is still working out. After
/// that, or an exception from the game, the analyser can still be used.
template <Game G, typename Hash = std::hash<typename G::Position>>
class Analyzer {
 public:
  using Position = typename G::Position;

  explicit Analyzer(G game = {}) : game_(std::move(game)) {}

  /// The first of the game's moves after which the opponent must lose, if there is one.
  std::optional<Position> winning_move(const Position& position) { return solve(position).winning_move; }

  /// Whether the player to move has lost, or must lose against the best play.
  bool losing_position(const Position& position) { return !solve(position).winning_move; }

 private:
  struct Finding {
    bool settled = false;
    std::optional<Position> winning_move;
  };

  /// A position whose moves are being tried. It stays where it was made, since `next` may point into `moves`.
  struct Frame {
    using Moves = decltype(std::declval<const G&>().move(std::declval<const Position&>()));

    Frame(const G& game, Position from)
        : position(std::move(from)), moves(game.move(position)), next(std::ranges::begin(moves)) {}
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;

    const Position position;
    Moves moves;
    std::ranges::iterator_t<Moves> next;
  };

  const Finding& solve(const Position& start) {
    std::deque<Frame> path;
    try {
      if (!findings_.contains(start)) enter(start, path);
      while (!path.empty()) advance(path);
    } catch (...) {
      for (const Frame& frame : path) findings_.erase(frame.position);
      throw;
    }
    return findings_.at(start);
  }

  void enter(const Position& position, std::deque<Frame>& path) {
    const bool won = std::as_const(game_).win(position);
    if (!won) path.emplace_back(game_, position);
    findings_.emplace(position, Finding{.settled = won});
  }

  /// Settles the last position of the path, or enters a position that it depends on.
  void advance(std::deque<Frame>& path) {
    Frame& frame = path.back();
    std::optional<Position> best;
    for (; frame.next != std::ranges::end(frame.moves); ++frame.next) {
      const Position reply = *frame.next;
      const auto found = findings_.find(reply);
      if (found == findings_.end()) return enter(reply, path);
      if (!found->second.settled) throw std::domain_error("a position can come up twice, so the game may never end");
      if (!found->second.winning_move) {
        best = reply;
        break;
      }
    }
    findings_.at(frame.position) = {.settled = true, .winning_move = std::move(best)};
    path.pop_back();
  }

  G game_;
  std::unordered_map<Position, Finding, Hash> findings_;
};

}  // namespace viva::games
