#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/model/comparison.hpp"
#include "base/model/run_settings.hpp"

/// The kinds of case in which a driver of Viva's starts the student's code.
namespace viva {

/// The file in which a driver says what happened: a word on the first line, and then its particulars. Printed text is
/// never read for that, since the student's code can print anything.
inline const std::string driver_report = ".viva-report";

/// In a value that a driver reports, these stand before a number, and before one that may mean true or false.
constexpr char number_mark = '\1';
constexpr char truth_mark = '\2';

/// One argument of a call. A text, list, truth value or null is written in the syntax of the student's language.
/// Anything else is code, and stays as the lab wrote it.
struct Argument {
  enum class Kind { code, text, list, yes, no, nothing };
  Kind kind = Kind::code;
  /// Of a text, what stands between its quotes.
  std::string written;
  std::vector<Argument> items;
};

/// One call of a function of the student's, and the value that it must give.
struct Call {
  /// Its one argument picks this call among those that the driver knows.
  RunSettings run;
  /// As the lab wrote it: `function`, then the arguments in brackets, then `rest`.
  std::string text;
  std::string function;
  std::vector<Argument> arguments;
  std::string rest;
  /// The last name in `function`.
  std::string name;
  /// Absent until it is taken from the reference.
  std::optional<std::string> returns;
  std::optional<Tolerance> tolerance;

  const std::string& key() const { return run.arguments.front(); }
};

/// The instructor's file of tests, each of which is run by itself.
struct UnitTests {
  RunSettings run;
  /// Without a folder.
  std::string file;
  std::string source;
};

}  // namespace viva
