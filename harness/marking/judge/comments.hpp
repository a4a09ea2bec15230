#pragma once

#include <string>

#include "base/model/vocabulary.hpp"
#include "code/languages/source_code.hpp"

namespace viva {

/// What a student's comments say, as opposed to what they only hold: code that was commented out, an editor's header.

/// How many of them have words of the student's own.
std::size_t count_own_comments(const SourceCode& source, const Vocabulary& vocabulary);

enum class Evidence { none, some, clear };

struct Authorship {
  Evidence evidence;
  /// The comments before the first code that is not an include or an import, less those that are code themselves.
  std::string opening_comment;
};

/// Words of `lab_title` are not taken for names.
Authorship authorship_of(const SourceCode& source, const Vocabulary& vocabulary, const std::string& lab_title);

}  // namespace viva
