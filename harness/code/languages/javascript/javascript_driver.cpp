#include <fmt/core.h>

#include "base/text/utf8.hpp"
#include "code/languages/drivers.hpp"
#include "code/languages/top_level.hpp"

namespace viva {
namespace {

constexpr const char* calling_in_javascript = R"js(
const place = require('path').resolve('.viva-report');
const report = (status, text = '') => require('fs').writeFileSync(place, status + '\n' + text);
const [name, code] = calls[process.argv.pop()];
let isReadable = true;

function text(value) {
  if (value === undefined || value === null) return 'nothing';
  if (typeof value === 'number' || typeof value === 'bigint') return '\x01' + value;
  isReadable &&= typeof value !== 'function';
  if (typeof value !== 'object') return String(value);
  if (value[Symbol.iterator] && !(value instanceof Map)) return '[' + Array.from(value, text).join(', ') + ']';
  if (value.toString && value.toString !== Object.prototype.toString) return String(value);
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return '{' + entries.map(([key, each]) => text(key) + ': ' + text(each)).join(', ') + '}';
}

async function call() {
  report('loading');
  const loaded = await import(require('url').pathToFileURL(file));
  report('running');
  if (globalThis.vivaEvaluate(`typeof ${name}`) === 'undefined') {
    globalThis[name] = loaded[name] ?? loaded.default?.[name] ?? (loaded.default?.name === name ? loaded.default : undefined);
    if (!globalThis[name]) return report(leftOut.includes(name) ? 'left-out' : 'missing');
  }
  const value = text(await globalThis.vivaEvaluate(code));
  report(isReadable ? 'value' : 'unreadable', value);
}

call().catch((error) => {
  if (!(error instanceof ReferenceError && leftOut.includes(error.message.split(' ')[0]))) throw error;
  report('left-out');
}).then(() => process.exit(0));
)js";

}  // namespace

Driver drive_calls_in_javascript(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls) {
  static const Regex first_name(R"(^(?:new\s+)?([\pL\pN_$]+))");
  std::string code = "const file = " + string_literal(to_valid_utf8(file)) + ";\nconst leftOut = [";
  for (const std::string& name : leave_out_the_program(sources, javascript_language()))
    code += string_literal(name) + ", ";
  code += "];\nconst calls = {};\n";
  for (const Call* call : calls) {
    code += fmt::format("calls['{}'] = [{}, {}];\n", call->key(),
                        string_literal(first_name.capture(call->function).value_or("")),
                        string_literal(call_in_a_script(*call, {"true", "false", "null"})));
  }
  // From within the file, its functions are seen although it exports none.
  sources.at(file) += "\n;globalThis.vivaEvaluate = (vivaCode) => eval(vivaCode);\n";
  const std::string entry = ".viva-driver.cjs";
  return {.entry = entry, .files = {{entry, code + calling_in_javascript}}, .user = file};
}

}  // namespace viva
