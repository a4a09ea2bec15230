#include <fmt/core.h>

#include "base/system/embedded.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/javascript/javascript.hpp"
#include "code/languages/top_level.hpp"

namespace viva {

Driver drive_calls_in_javascript(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls) {
  static const Regex first_name(R"(^(?:new\s+)?([\pL\pN_$]+))");
  std::string left_out;
  for (const std::string& name : leave_out_the_program(sources, javascript_language()))
    left_out += string_literal(name) + ", ";
  std::string by_key;
  for (const Call* call : calls) {
    by_key +=
        fmt::format("'{}': [{}, {}],\n", call->key(), string_literal(first_name.capture(call->function).value_or("")),
                    string_literal(call_in_a_script(*call, {"true", "false", "null"})));
  }
  const std::string code = embedded(
      "javascript/driver.cjs",
      {{"'__FILE__'", string_literal(to_valid_utf8(file))}, {"'__LEFT_OUT__'", left_out}, {"__CALLS__: []", by_key}});
  // From within the file, its functions are seen although it exports none.
  sources.at(file) += "\n;globalThis.vivaEvaluate = (vivaCode) => eval(vivaCode);\n";
  const std::string entry = ".viva-driver.cjs";
  return {.entry = entry, .files = {{entry, code}}, .user = file};
}

}  // namespace viva
