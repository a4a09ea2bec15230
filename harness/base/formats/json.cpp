#include "base/formats/json.hpp"

#include <cmath>

namespace viva {

Json parse_json(std::string_view text, const Json::parser_callback_t& keep, bool may_throw) {
  return Json::parse(text, keep, may_throw);
}

Json parse_json(std::istream& stream, const Json::parser_callback_t& keep) { return Json::parse(stream, keep); }

std::string to_text(const Json& json) { return json.dump(1, ' ', true, Json::error_handler_t::replace) + "\n"; }

std::string to_line(const Json& json) { return json.dump(-1, ' ', true, Json::error_handler_t::replace); }

Json json_number(double value) { return value == std::floor(value) ? Json(std::llround(value)) : Json(value); }

}  // namespace viva
