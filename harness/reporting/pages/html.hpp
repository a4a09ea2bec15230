#pragma once

#include <string>
#include <string_view>

#include "reporting/evidence/evidence.hpp"

namespace viva {

/// Markup that shows `text` as it is, with what cannot be printed spelled out. Fit for a quoted attribute too.
std::string html_text(std::string_view text);

/// Each kind of span becomes a class.
std::string spans_html(const Spans& spans);

/// A whole page, which may load nothing from the network. `scripts` is where its scripts may come from, in the words
/// of a content security policy.
std::string html_document(std::string_view title, std::string_view style, std::string_view scripts,
                          std::string_view body);

}  // namespace viva
