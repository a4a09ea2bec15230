#pragma once

#include <string>

#include "base/model/file_set.hpp"
#include "base/model/finding.hpp"
#include "base/model/vocabulary.hpp"
#include "code/languages/source_code.hpp"
#include "code/sources/source_tree.hpp"

namespace viva {

/// What a student's comments say, as opposed to what they only hold: code that was commented out, an editor's header.

/// How many of them have words of the student's own.
std::size_t count_own_comments(const SourceCode& source, const Vocabulary& vocabulary);

enum class SignOfNames { none, some, clear };

struct Authorship {
  SignOfNames evidence;
  /// The comments before the first code that is not an include or an import, less those that are code themselves.
  std::string opening_comment;
};

/// Words of `lab_title` are not taken for names.
Authorship authorship_of(const SourceCode& source, const Vocabulary& vocabulary, const std::string& lab_title);

/// Whether the function of that name calls itself, directly or through others, or leaves its work to a helper that
/// does.
Finding judge_recursion(const std::string& name, const Sources& sources);

}  // namespace viva
