#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reporting/evidence/evidence.hpp"

namespace viva {

/// Colours text for a terminal, or leaves it plain. Nothing is ever said by colour alone.
class Style {
 public:
  explicit Style(bool coloured = false) : coloured_(coloured) {}

  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string faint(std::string_view text) const { return paint("2", text); }
  std::string good(std::string_view text) const { return paint("32", text); }
  std::string bad(std::string_view text) const { return paint("31", text); }
  std::string doubtful(std::string_view text) const { return paint("33", text); }
  std::string painted(const Spans& spans) const;

 private:
  std::string paint(std::string_view code, std::string_view text) const;

  bool coloured_;
};

/// Whole lines, broken at spaces. The first starts with `label`, the others with as many spaces.
std::string wrapped(std::string_view label, std::string_view text);

/// Sentences for the end of a run, each with the students that it is about.
using Remarks = std::map<std::string, std::vector<std::string>>;
/// A paragraph for each sentence, after a blank line.
std::string remarks_text(const Remarks& remarks);

}  // namespace viva
