#pragma once

#include <string>
#include <vector>

#include "base/model/result.hpp"
#include "reporting/evidence/evidence.hpp"

/// The excerpts of a run on a whole input, which has no turns to show.
namespace viva {

/// A few labelled lines each of stdin, stdout and stderr. With a difference, stdout is shown up to its place.
std::vector<Spans> stream_lines(const Verdict& verdict);

}  // namespace viva
