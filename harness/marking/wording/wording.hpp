#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/model/diagnosis.hpp"
#include "base/model/finding.hpp"
#include "base/model/note.hpp"
#include "base/model/verdict.hpp"

namespace viva {

/// Whom a finding is about: a student is told of "your program", and a lab's author of the reference.
enum class Subject { student, reference };

/// What is said of a kind, with blanks such as {input} that `word` fills in.
std::string sentence_for(FindingKind kind, const Finding& finding);
/// The one place where findings become sentences. They are safe to print.
std::string word(const Finding& finding, Subject subject = Subject::student);

Verdict verdict_on(Finding finding);
/// The same for notes.
std::string word(const Note& note);
std::vector<std::string> word(const Notes& notes);

/// The input as a sentence names it: 3, "two words", an empty line.
std::string input_name(const std::string& input);

/// "sticks.cpp:13, in main".
std::string place_name(const Place& place);

/// What went wrong in the diagnosis's place, in a sentence or two; "" where only the place is known.
std::string remark_on(const Diagnosis& diagnosis);

/// A sentence that names the first differing character and its place.
std::string describe(const Difference& difference, std::string_view whole = "the reply");

/// Students read what a wildcard stands for, and never its regular expression.

/// "⟨2 digits⟩:⟨2 digits⟩" for \d{2}:\d{2}. The expression must be valid.
std::string wildcard_in_words(std::string_view regex);

/// With each wildcard in its expected line, or in its rule for the source, put into words.
Finding with_wildcards_in_words(Finding finding);

/// Each test by its name, which is its finding's `call`, and under each that did not pass, why.
std::string list_of_tests(const std::vector<Finding>& tests, const std::vector<std::string>& disabled);

}  // namespace viva
