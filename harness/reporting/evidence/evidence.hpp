#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/model/result.hpp"

namespace viva {

/// A piece of a quoted line and what it is, which the terminal and the pages each show in their own way.
struct Span {
  enum class Kind { plain, faint, typed, wanted, unwanted };
  Kind kind = Kind::plain;
  /// With nothing that cannot be printed.
  std::string text;
};

using Spans = std::vector<Span>;

/// One part of what explains a verdict.
struct Block {
  enum class Kind {
    /// `lines` of the dialogue or of the student's code.
    screen,
    /// Viva's own `text`.
    sentence,
    /// The `text` of a compiler or a runtime.
    quotation,
    /// Two `lines`, the expected and the printed one, aligned at their first difference. They never look the same.
    difference,
    /// A `text` that leads into `lines` of the student's code.
    trail,
    /// A `text`, and perhaps the student's line in `lines`.
    advice,
    hint,
    /// In `text`: what to do to see the fault for oneself, and a command that does it.
    steps,
    replay,
  };

  Kind kind;
  std::string text;
  std::vector<Spans> lines;
  /// Where the lines of a difference part, from 0; absent when one of them is blank or missing.
  std::optional<std::size_t> column;
};

/// In the order in which they are read. The terminal and the pages only paint them.
using Evidence = std::vector<Block>;

/// Students who only have a link cannot be told to type a command of Viva's.
enum class Reader { has_viva, has_a_link };

/// For a case that did not pass.
Evidence evidence_for(const CaseResult& result, Reader reader = Reader::has_viva);

}  // namespace viva
