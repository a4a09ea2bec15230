// What a reply says of the pile and of the computer's move. It knows some English, and learns from the first reply
// how a program shows the pile in any other language.
#pragma once

#include <algorithm>
#include <cctype>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

/// Words in lower case, numbers, and "." for the end of a sentence.
using Words = std::vector<std::string>;

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_one_of(const std::string& word, const std::string& list) {
  return (" " + list + " ").find(" " + word + " ") != std::string::npos;
}

inline std::optional<int> number_in(const std::string& word) {
  if (is_digit(word.back()) && word.size() < 9) return std::stoi(word);
  const Words names{"zero", "one", "two", "three", "four"};
  const auto name = std::ranges::find(names, word);
  return name == names.end() ? std::nullopt : std::optional(static_cast<int>(name - names.begin()));
}

/// Without the ranges that prompts name: "1-3", "1 to 3", "1, 2 or 3".
inline Words words_of(const std::string& line) {
  Words words;
  for (std::size_t at = 0; at < line.size();) {
    const auto is_letter = [&](std::size_t i) { return std::isalpha(static_cast<unsigned char>(line[i])) != 0; };
    const bool has_sign = line[at] == '-' && is_digit(line[at + 1]) && (at == 0 || line[at - 1] == ' ');
    std::size_t end = at + 1;
    if (has_sign || is_digit(line[at])) {
      while (is_digit(line[end])) ++end;
    } else if (is_letter(at)) {
      while (is_letter(end)) ++end;
    }
    std::string word = line.substr(at, end - at);
    for (char& c : word) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    if (is_one_of(word, ". ! ?")) word = ".";
    if (is_letter(at) || is_digit(word.back()) || word == "." || word == "-") words.push_back(word);
    at = end;
  }
  Words kept;
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::size_t last = i;
    for (std::size_t next = i + 1; words[i] == "1" && next < words.size() && next <= last + 3; ++next) {
      if (is_one_of(words[next], "2 3") || (words[next] == "1" && words[next - 1] == "-")) last = next;
      if (last != next && !is_one_of(words[next], "- . to or and")) break;
    }
    if (last == i && words[i] != "-") kept.push_back(words[i]);
    i = last;
  }
  return kept;
}

/// What stays of a line when its numbers, and so its plurals, change.
inline std::string shape_of(const Words& words) {
  std::string shape;
  for (const std::string& word : words) shape += (is_digit(word.back()) ? "#" : word.substr(0, 4)) + " ";
  return shape;
}

struct Reading {
  /// The sizes of the pile that are shown in the way of the first reply, and those that English words point to.
  std::vector<int> piles_as_at_first;
  std::vector<int> piles_by_their_words;
  std::optional<int> computers_take;
  /// The shape of the last line.
  std::string question;
};

class Reader {
 public:
  /// From the reply to the size of the pile.
  Reader(const std::string& reply, int pile) {
    for (const std::string& line : lines_of(reply)) {
      const Words words = words_of(line);
      const auto place = std::ranges::find(words, std::to_string(pile));
      if (place != words.end()) slots_.push_back({shape_of(words), static_cast<std::size_t>(place - words.begin())});
      draws_bars_ |= bars_in(line) == pile;
    }
  }

  Reading read(const std::string& reply) const {
    Reading reading;
    for (const std::string& line : lines_of(reply)) {
      const Words words = words_of(line);
      reading.question = shape_of(words);
      if (draws_bars_ && bars_in(line) > 0) reading.piles_as_at_first.push_back(bars_in(line));
      for (std::size_t i = 0; i < words.size(); ++i) {
        const auto number = number_in(words[i]);
        if (!number) continue;
        const auto is_here = [&](const Slot& slot) { return slot.place == i && slot.shape == reading.question; };
        if (is_computers_take(words, i)) {
          if (!reading.computers_take) reading.computers_take = number;
        } else if (std::ranges::any_of(slots_, is_here)) {
          reading.piles_as_at_first.push_back(*number);
        } else if (is_a_pile(words, i)) {
          reading.piles_by_their_words.push_back(*number);
        }
      }
    }
    return reading;
  }

 private:
  struct Slot {
    std::string shape;
    std::size_t place;
  };

  static std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
      if (line.find_first_not_of(' ') != std::string::npos) lines.push_back(line);
    }
    return lines;
  }

  static int bars_in(const std::string& line) {
    return line.find_first_not_of("| ") == std::string::npos ? static_cast<int>(std::ranges::count(line, '|')) : 0;
  }

  /// The place of the nearest word before `place` that is not in `skipped`.
  static std::optional<std::size_t> before(const Words& words, std::size_t place, const std::string& skipped) {
    while (place-- > 0) {
      if (!is_one_of(words[place], skipped)) return place;
    }
    return std::nullopt;
  }

  static bool is_computers_take(const Words& words, std::size_t place) {
    const std::string verbs =
        "take takes took taken taking remove removes removed pick picks picked choose chooses chose chosen select "
        "selects selected grab grabs grabbed draws drew";
    const auto verb = before(words, place, "away up out");
    if (!verb || !is_one_of(words[*verb], verbs)) return false;
    const auto subject = before(words, *verb, verbs + " to will ll has have is am m now then player decides decided");
    return subject && is_one_of(words[*subject], "computer cpu ai bot robot machine opponent pc i");
  }

  static bool is_a_pile(const Words& words, std::size_t place) {
    const std::string things = "stick sticks s match matches";
    std::size_t next = place + 1;
    while (next < words.size() && is_one_of(words[next], things + " is are on in the")) ++next;
    const auto lead = before(words, place, things + " now is are has of only");
    // "Computer takes 2 sticks on the table" and "Player 1 left" speak of something else.
    if (lead && is_one_of(words[*lead], "take takes took player")) return false;
    if (next < words.size() && is_one_of(words[next], "left remain remains remaining table pile board")) return true;
    return lead ? is_one_of(words[*lead], "left remaining leaving leaves pile table there") : place > 0;
  }

  std::vector<Slot> slots_;
  bool draws_bars_ = false;
};
