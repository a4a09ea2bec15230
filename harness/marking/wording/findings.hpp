#pragma once

#include <string>
#include <vector>

#include "base/model/note.hpp"
#include "base/model/verdict.hpp"

namespace viva {

/// Whom a finding is about: a student is told of "your program", and a lab's author of the reference.
enum class Subject { student, reference };

/// The one place where findings become sentences. They are safe to print.
std::string word(const Finding& finding, Subject subject = Subject::student);

Verdict verdict_on(Finding finding);
/// The same for notes.
std::string word(const Note& note);
std::vector<std::string> word(const Notes& notes);

/// The input as a sentence names it: 3, "two words", an empty line.
std::string input_name(const std::string& input);

}  // namespace viva
