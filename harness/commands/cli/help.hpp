#pragma once

#include <string>
#include <vector>

#include "commands/cli/installation.hpp"

namespace CLI {
class App;
}

/// Other views of the command line's one definition, so that none can fall behind it.
namespace viva {

/// The manual page, in roff.
std::string man_page(const CLI::App& app, const Installation& installation);

/// What a shell can offer for the last of `words`, which follow the program's name. One to a line; a line with just
/// "/" asks for file names too.
std::string completions(const CLI::App& app, const std::vector<std::string>& words, const Installation& installation);

}  // namespace viva
