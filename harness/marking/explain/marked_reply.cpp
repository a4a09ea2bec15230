#include "marking/explain/marked_reply.hpp"

#include <algorithm>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"

namespace viva {

MarkedReply MarkedReply::followed_by(std::string_view output) const {
  static const Regex form(R"((?s)([<>+=])([^\t]*):(\d{1,9})((?:\t.*)?))");
  const TrailMark& running = marks[mark_before(text.size())];
  MarkedReply next{.marks = {{running.sign == '+' ? '+' : '<', running.file, running.line}}};
  for (std::size_t start = 0; (start = output.find('\x1E')) != std::string_view::npos;) {
    const std::size_t end = output.find('\x1F', start);
    const auto parts = end == std::string_view::npos ? Words{} : form.groups(output.substr(start + 1, end - start - 1));
    next.text += output.substr(0, parts.empty() ? start + 1 : start);
    output.remove_prefix((parts.empty() ? start : end) + 1);
    if (parts.empty()) continue;
    const auto values = split(parts[3], '\t');
    next.marks.push_back(
        {parts[0].front(), parts[1], std::stoul(parts[2]), {values.begin() + 1, values.end()}, next.text.size()});
  }
  next.text += output;
  return next;
}

std::size_t MarkedReply::mark_before(std::size_t offset) const {
  auto mark = std::ranges::upper_bound(marks, offset, {}, &TrailMark::offset) - 1;
  while (mark->sign == '=') --mark;
  return static_cast<std::size_t>(mark - marks.begin());
}

}  // namespace viva
