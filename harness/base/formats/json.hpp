#pragma once

#include <iosfwd>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace viva {

/// Keeps keys in the order in which they were added.
using Json = nlohmann::ordered_json;

/// Json::parse, which takes seconds to compile in each unit that calls it.
Json parse_json(std::string_view text, const Json::parser_callback_t& keep = nullptr, bool may_throw = true);
Json parse_json(std::istream& stream, const Json::parser_callback_t& keep);

/// Indented. Bytes that are not UTF-8 become U+FFFD, and all but ASCII is escaped, so that it is safe on a terminal.
std::string to_text(const Json& json);
/// The same without any line break.
std::string to_line(const Json& json);

/// A whole number is written without decimals.
Json json_number(double value);

}  // namespace viva
