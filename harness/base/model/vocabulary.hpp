#pragma once

#include <string>
#include <vector>

#include "base/text/regex.hpp"

namespace viva {

/// Words in lower case, without punctuation.
using Phrase = std::vector<std::string>;

/// Something that a reply can name, and the ways to name it.
struct Term {
  std::string name;
  std::vector<Phrase> phrases;
};

/// "player 1" and "lost". `who` is empty where it does not matter who.
struct Statement {
  std::string who;
  std::string what;
  bool operator==(const Statement&) const = default;
};

/// Any one of the statements says it.
struct Meaning {
  std::string name;
  std::vector<Statement> statements;
};

/// All that Viva knows of a human language comes from the lab or from the default vocabulary, in this form.
struct Vocabulary {
  std::vector<Term> who;
  std::vector<Term> what;
  /// Words that start a new clause.
  std::vector<Phrase> joins;
  /// Words that keep their clause from being read, such as negations and conditions.
  std::vector<Phrase> unclear;
  /// Words that speak to whoever was last asked.
  std::vector<Phrase> you;
  /// Words that tell no outcome. A last reply of nothing else is known to lack one.
  std::vector<Phrase> filler;
  std::vector<Meaning> meanings;
  /// Endings that are no part of a name, as in "Red's".
  std::vector<std::string> endings;
  /// Words with which programs turn an input down. They choose the words for a failure, and never decide one.
  std::vector<Phrase> complaints;
  /// Inputs that leave the task where it is even when they are taken, such as taking none.
  std::vector<std::string> no_ops;
  /// Answers that a question at the end may be waiting for without offering them.
  std::vector<std::string> agreements;
  /// Words that show a last line to be a call for a key, and no part of the result.
  std::vector<Phrase> keys;
  /// What stands before the authors' names in a comment.
  std::vector<Regex> before_authors;
  /// What only looks like that, such as a file's name or a blank in a template.
  std::vector<Regex> not_authors;
  /// Words that are in comments and not in names.
  std::vector<Regex> not_names;
  /// Lines of comment that an editor wrote.
  std::vector<Regex> boilerplate;
};

}  // namespace viva
