// Authors: Sample Student A and Sample Student B
//
// The Game of Sticks. Two players share a pile and take turns to remove one, two or three sticks from it.
// Whoever takes the last stick loses.

#include <algorithm>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>

constexpr int min_pile = 10;
constexpr int max_pile = 100;
constexpr int min_take = 1;
constexpr int max_take = 3;

// Returns the whole number that `line` holds, or nothing if it holds anything else, such as "two", "2.5" or a number
// too big for an int. Spaces around the number are fine.
std::optional<int> parse_number(const std::string& line) {
  std::istringstream stream(line);
  int number = 0;
  char leftover = ' ';
  if (!(stream >> number) || stream >> leftover) {
    return std::nullopt;
  }
  return number;
}

// Shows `prompt` until the answer is a whole number from `low` to `high`. Returns nothing if the input ends first.
// Reading a line at a time means that no part of a bad answer is left behind to spoil the next one.
std::optional<int> ask_in_range(const std::string& prompt, int low, int high) {
  while (true) {
    std::cout << prompt << std::flush;
    std::string line;
    if (!std::getline(std::cin, line)) {
      std::cout << '\n';  // Finish the prompt's line.
      return std::nullopt;
    }
    const std::optional<int> number = parse_number(line);
    if (number && *number >= low && *number <= high) {
      return number;
    }
  }
}

// Asks how many sticks the game starts with.
std::optional<int> ask_pile() {
  const std::string range = "[" + std::to_string(min_pile) + "," + std::to_string(max_pile) + "]";
  return ask_in_range("Enter an initial number of sticks " + range + ": ", min_pile, max_pile);
}

// Asks `player` for a move. Nobody may take more sticks than are left.
std::optional<int> ask_take(int player, int sticks) {
  const int limit = std::min(max_take, sticks);
  const std::string name = "Player " + std::to_string(player);
  const std::string range = "(" + std::to_string(min_take) + "-" + std::to_string(limit) + ")";
  return ask_in_range(name + " - Enter the number of sticks to take " + range + ": ", min_take, limit);
}

// Says how many sticks are left.
void show_table(int sticks) {
  if (sticks == 1) {
    std::cout << "\nThere is 1 stick on the table.\n";
  } else {
    std::cout << "\nThere are " << sticks << " sticks on the table.\n";
  }
}

// Returns the player who moves after `player`.
int other_player(int player) { return player == 1 ? 2 : 1; }

// Plays one game on a pile of `sticks`. Returns the player who lost, or nothing if the input ends first.
std::optional<int> play_game(int sticks) {
  int player = 1;
  while (true) {
    show_table(sticks);
    const std::optional<int> take = ask_take(player, sticks);
    if (!take) {
      return std::nullopt;
    }
    sticks -= *take;
    if (sticks == 0) {
      return player;
    }
    player = other_player(player);
  }
}

int main() {
  std::cout << "Welcome to the game of sticks!\n\n";

  const std::optional<int> pile = ask_pile();
  if (!pile) {
    return 0;
  }

  const std::optional<int> loser = play_game(*pile);
  if (loser) {
    std::cout << "You lose, Player " << *loser << " :-(\n";
  }
  return 0;
}
