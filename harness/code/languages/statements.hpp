#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "base/text/strings.hpp"
#include "code/languages/source_code.hpp"

namespace viva {

/// Finds where statements end, in code with braces and without comments and strings. Code that is cut short ends them
/// all.
class Statements {
 public:
  explicit Statements(std::string_view code) : code_(code) {}

  std::size_t skip_space(std::size_t at) const {
    while (at < code_.size() && is_space(code_[at])) ++at;
    return at;
  }

  std::string_view word_at(std::size_t at) const {
    std::size_t end = at;
    while (end < code_.size() && is_name_character(code_[end])) ++end;
    return code_.substr(at, end - at);
  }

  /// Past the first pair of brackets from `at` on.
  std::size_t past_brackets(std::size_t at) const {
    for (int depth = 0; at < code_.size(); ++at) {
      depth += change_of_depth(code_[at]);
      if (depth <= 0 && change_of_depth(code_[at]) < 0) return at + 1;
    }
    return at;
  }

  std::size_t past_statement(std::size_t at, int nesting = 0) const {
    constexpr int deepest = 200;
    at = skip_space(at);
    if (at == code_.size() || code_[at] == '{' || nesting > deepest) return past_brackets(at);
    const std::string_view word = word_at(at);
    if (word == "do") return past_brackets(past_statement(at + word.size(), nesting + 1));
    if (word == "for" || word == "while" || word == "switch" || word == "if") {
      const std::size_t end = past_statement(past_brackets(at), nesting + 1);
      const std::size_t next = skip_space(end);
      return word == "if" && word_at(next) == "else" ? past_statement(next + 4, nesting + 1) : end;
    }
    for (int depth = 0; at < code_.size(); ++at) {
      depth += change_of_depth(code_[at]);
      if (depth < 0) return at;
      if (depth == 0 && code_[at] == ';') return at + 1;
    }
    return at;
  }

  std::size_t line_at(std::size_t at) const {
    return 1 + static_cast<std::size_t>(std::ranges::count(code_.substr(0, at), '\n'));
  }

 private:
  std::string_view code_;
};

}  // namespace viva
