#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/model/dialogue.hpp"
#include "base/model/graph.hpp"
#include "base/model/value.hpp"
#include "base/model/variables.hpp"
#include "base/text/regex.hpp"

namespace viva {

struct Examining;
struct Finding;
struct Packing;
struct Preparing;
using Runs = std::vector<RunSettings*>;

// The kinds of case. Each has a row in reading/lab/case_reader.cpp, and these members in its file of marking/kinds/:
//   runs      The settings of each of its runs of the student's program.
//   examine   Gives the finding for one submission.
//   prepare   Takes from the reference, or makes, what is needed once for the whole class.
//   pack      Changes the written case so that it stands without the reference and the lab's folder.

/// One or several, which must all pass.
struct Dialogues {
  std::vector<Dialogue> all;

  Runs runs() {
    Runs each_run;
    for (Dialogue& each : all) each_run.push_back(&each.run);
    return each_run;
  }
  Finding examine(const Examining& with) const;
  void prepare(Preparing& with);
  void pack(Packing& into) const;
};

NAMED_ENUM(PartOfOutput, contains, ends_with, trimmed, last_words, all_numbers, last_numbers, tokens,
           tokens_in_any_case)

/// A test of part of the output, as other graders have them.
struct OutputPart {
  using Kind = PartOfOutput;
  Kind kind = Kind::contains;
  std::string text;
  /// The file that holds the text, as the lab names it; "" for none.
  std::string file;
};

/// The first two are all of the output, with wildcards and without. A Regex is found somewhere in it.
using ExpectedOutput = std::variant<Pattern, std::shared_ptr<const Bytes>, OutputPart, Regex>;

/// A case without a dialogue: the program gets its whole input at once, and its stdout is judged when it has ended.
struct Streams {
  /// The input is in its `run`, and it has no script.
  Dialogue settings;
  /// Any one of these will do. With none, any output will.
  std::vector<ExpectedOutput> expected;
  bool in_any_order = false;
  /// The expected output is still to be taken from the reference.
  bool follows_reference = false;

  /// Adds all of an output to `expected`, and makes room for it in the limit.
  void expect(Bytes output);
  void make_room_for(std::size_t bytes);

  Runs runs() { return {&settings.run}; }
  Finding examine(const Examining& with) const;
  void prepare(Preparing& with);
  void pack(Packing& into) const;
};

/// The most that one input or expected output may hold.
constexpr std::uint64_t largest_stream = 64 * megabyte;
/// The most that all inputs and expected outputs of a lab may hold together.
constexpr std::uint64_t largest_streams_in_all = 512 * megabyte;

/// A case's candidate inputs, in place of a script.
struct Exploration {
  /// What its dialogues have in common: all but a script.
  Dialogue settings;
  struct Candidates {
    /// They apply where this is found in the question; everywhere when absent.
    std::optional<Regex> asks;
    std::vector<std::string> inputs;
  };
  std::vector<Candidates> candidates;
  /// Found in the reference's replies to inputs that it refuses, for where Viva cannot tell by itself.
  std::optional<Regex> refusal;
  std::size_t budget = 100;
  std::size_t seed = 1;
  /// Where the graph is stored.
  std::string file;
  Graph graph;

  Runs runs() { return {&settings.run}; }
  Finding examine(const Examining& with) const;
  void prepare(Preparing& with);
  void pack(Packing& into) const;
};

/// See running/dialogue/player.hpp.
class Player;

/// The instructor's program, as the lab gives it.
struct PlayerSource {
  FileSet files;
  /// The file that starts it; "" where the player is a folder.
  std::string main_file;
  std::vector<std::string> flags;
  /// Where it lies on the machine, which is kept from programs.
  std::vector<std::string> paths;
  std::size_t line = 0;
  /// Equal for players that build alike.
  std::string digest;
};

/// A case in which the instructor's program decides what to type, and the verdict.
struct PlayerCase {
  /// The student's program's, and the player's own.
  RunSettings run;
  RunSettings players_run;
  PlayerSource source;
  /// Null until the lab is prepared.
  std::shared_ptr<const Player> player;

  Runs runs() { return {&run}; }
  Finding examine(const Examining& with) const;
  void prepare(Preparing& with);
  void pack(Packing& into) const;
};

/// Something to look for in code, outside comments and strings.
struct Construct {
  /// As the lab wrote it.
  std::string name;
  Regex regex;
};

struct SourceRules {
  std::vector<Construct> must_use;
  std::vector<Construct> must_use_any;
  std::vector<Construct> must_not_use;
  /// The names of functions that must call themselves.
  std::vector<std::string> recursive;
  std::size_t least_comments = 0;
  bool names_authors = false;

  Runs runs() { return {}; }
  Finding examine(const Examining& with) const;
  void prepare(Preparing& /*with*/) {}
  void pack(Packing& /*into*/) const {}
};

/// The case that a submission builds.
struct Builds {
  Runs runs() { return {}; }
  Finding examine(const Examining& with) const;
  void prepare(Preparing& /*with*/) {}
  void pack(Packing& /*into*/) const {}
};

/// One argument of a call. A text, list, truth value or null is written in the syntax of the student's language.
/// Anything else is code, and stays as the lab wrote it.
struct Argument {
  enum class Kind { code, text, list, yes, no, nothing };
  Kind kind = Kind::code;
  /// Of a text, what stands between its quotes.
  std::string written;
  std::vector<Argument> items;
  /// Set for a number that the driver takes from its order, so that one build serves any such number.
  std::optional<std::size_t> slot;

  /// For one with a slot: "int", "long" or "double".
  std::string number_type() const;
};

/// By the usual name of a language; "" stands for every one.
template <typename Thing>
using ByLanguage = std::map<std::string, Thing>;

/// Null where there is none.
template <typename Thing>
const Thing* for_language(const ByLanguage<Thing>& all, const std::string& language) {
  const auto found = all.find(all.contains(language) ? language : "");
  return found == all.end() ? nullptr : &found->second;
}

/// One call of a function of the student's, and what must come of it.
struct Call {
  RunSettings run;
  /// As the lab wrote it: `function`, then the arguments in brackets, then `rest`.
  std::string text;
  std::string function;
  std::vector<Argument> arguments;
  std::string rest;
  /// The last name in `function`.
  std::string name;
  /// The instructor's code, which runs first.
  ByLanguage<std::string> setup;
  /// Picks this call among those that a driver knows. Calls that differ only in the `numbers` of their slots share it.
  std::string key;
  std::vector<std::string> numbers;

  std::optional<Value> returns;
  /// The exceptions of which one must be raised. Any will do where there is no name.
  std::optional<ByLanguage<std::vector<std::string>>> raises;
  /// A list of its first arguments as they are afterwards.
  std::optional<Value> leaves;
  /// What it must print, and how that and the values are compared.
  Streams printing;
  /// Nothing is expected yet, and the reference is to say what is.
  bool follows_reference = false;

  std::string setup_in(const std::string& language) const;
  /// Puts into `run` what the driver must know of the above.
  void write_order();

  Runs runs() { return {&run}; }
  Finding examine(const Examining& with) const;
  void prepare(Preparing& with);
  void pack(Packing& into) const;
};

/// The instructor's file of tests, each of which earns its share.
struct UnitTests {
  RunSettings run;
  /// Without a folder.
  std::string file;
  std::string source;
  /// The file from which its framework takes fixtures, if the lab has one.
  FileSet fixtures;
  /// By a test's name or the end of it. Any other has 1.
  std::map<std::string, double> weights;

  Runs runs() { return {&run}; }
  Finding examine(const Examining& with) const;
  void prepare(Preparing& with);
  void pack(Packing& into) const;
};

/// A case that is tried on many inputs, which must all pass.
struct Varied {
  using Kind = std::variant<Dialogues, Streams, Call>;
  struct Draw {
    /// Empty in a pack, which holds the draws and not the variables.
    Picks picks;
    Kind kind;
  };

  /// The keys of a case whose text may use the variables, and whether each holds code.
  static inline const std::map<std::string, bool> keys_with_variables{
      {"args", false}, {"input", false}, {"stdin", false}, {"steps", false}, {"call", true}, {"setup", true}};

  std::vector<Variable> variables;
  std::vector<Draw> draws;
  /// The case as it is written, for any values. Throws FileError.
  std::function<Kind(const Picks&)> read;
  /// The same with what the reference expects, or nothing where that fails. Null until the lab is prepared, and in a
  /// pack.
  std::function<std::optional<Kind>(const Picks&)> prepared;

  Runs runs();
  Finding examine(const Examining& with) const;
  void prepare(Preparing& with);
  void pack(Packing& into) const;
};

using CaseKind =
    std::variant<Dialogues, Streams, Exploration, PlayerCase, SourceRules, Builds, Call, UnitTests, Varied>;

}  // namespace viva
