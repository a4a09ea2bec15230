#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "code/languages/traces.hpp"

namespace viva {

/// One mark of a trail. code/languages/traces.hpp describes the signs.
struct TrailMark {
  char sign = '<';
  std::string file;
  std::size_t line = 0;
  std::vector<std::string> values;
  /// How many bytes of the reply come before it.
  std::size_t offset = 0;
};

/// A reply of a program that leaves a trail, taken apart.
struct MarkedReply {
  std::string text;
  /// The first is the line that was running when the reply began.
  std::vector<TrailMark> marks{TrailMark{}};

  /// The reply to the next input.
  MarkedReply followed_by(std::string_view output) const;
  /// The index of the mark whose line printed that byte.
  std::size_t mark_before(std::size_t offset) const;
};

}  // namespace viva
