#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "base/model/dialogue.hpp"
#include "base/text/regex.hpp"

namespace viva {

/// A test of part of the output, as other graders have them.
struct OutputPart {
  enum class Kind { contains, ends_with, trimmed, last_words, all_numbers, last_numbers };
  Kind kind = Kind::contains;
  std::string text;
};

template <>
struct Spellings<OutputPart::Kind> {
  static constexpr std::array names{"contains", "ends-with", "trimmed", "last-words", "all-numbers", "last-numbers"};
};

/// The first two are all of the output, with wildcards and without. A Regex is found somewhere in it.
using ExpectedOutput = std::variant<Pattern, std::shared_ptr<const Bytes>, OutputPart, Regex>;

/// A case without a dialogue: the program gets its whole input at once, and its stdout is judged when it has ended.
struct Streams {
  /// The input is in its `run`, and it has no script.
  Dialogue settings;
  /// Any one of these will do. Empty while it is still to be taken from the reference.
  std::vector<ExpectedOutput> expected;
  bool in_any_order = false;

  /// Adds all of an output to `expected`, and makes room for it in the limit.
  void expect(Bytes output);
  /// Its input, and each expected output that is literal.
  std::vector<const Bytes*> data() const;
};

/// The most that one input or expected output may hold.
constexpr std::uint64_t largest_stream = 64 * megabyte;

}  // namespace viva
