#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/text/regex.hpp"

namespace viva {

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
};

}  // namespace viva
