#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/model/diagnosis.hpp"
#include "base/model/file_set.hpp"
#include "code/languages/traces.hpp"
#include "code/sources/source_tree.hpp"

namespace viva {

/// Turns what tools say of any file into places in the student's own. No other file is ever named.
class OwnCode {
 public:
  /// `all` has the files beside which the program ran: the lab's too, and those that a repair has copied.
  OwnCode(const Sources& sources, const FileSet& all) : sources_(sources), all_(all) {}

  /// Nothing for a frame of a library or of the lab.
  std::optional<Place> place_of(const Frame& frame) const;
  /// The innermost first.
  std::vector<Place> places_in(const Stack& stack) const;
  /// Whether it lies in a file that came with the lab.
  bool is_of_the_lab(const Frame& frame) const;

  /// With the innermost line of the student's, if there is one, and the name of an array that was indexed there.
  Diagnosis locate(const Trace& trace) const;
  /// Where a program was stuck, from the stacks that it showed over a while.
  std::optional<Diagnosis> locate_hang(const std::vector<Stack>& samples, bool has_every_line) const;

  /// Without comments and strings.
  const std::string& code_of(const std::string& file) const { return sources_.at(file)->scanned.code; }
  std::string code_at(const Place& place) const;
  bool mentions(const std::string& name) const;
  /// What stands between the quotes of every string.
  std::vector<std::string> strings() const;

  bool are_in_one_function(const Place& one, const Place& other) const;
  /// The lines of the statement that this line is a part of.
  std::vector<Place> statement_at(const Place& place) const;

 private:
  std::optional<std::string> file_meant_by(const std::string& printed) const;
  Place at_line(Place place, std::size_t line) const;
  std::optional<Loop> loop_around(const Place& first, std::size_t last_line, bool passes_counted_ones) const;

  const Sources& sources_;
  const FileSet& all_;
};

/// A path that a confined program or tool printed, from the program's folder if it lies in there.
std::string from_the_programs_folder(const std::string& path);

}  // namespace viva
