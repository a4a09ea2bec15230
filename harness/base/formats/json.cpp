#include "base/formats/json.hpp"

#include <cmath>

namespace viva {

std::string to_text(const Json& json) { return json.dump(1, ' ', true, Json::error_handler_t::replace) + "\n"; }

std::string to_line(const Json& json) { return json.dump(-1, ' ', true, Json::error_handler_t::replace); }

Json json_number(double value) { return value == std::floor(value) ? Json(std::llround(value)) : Json(value); }

}  // namespace viva
