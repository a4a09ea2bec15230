#include "code/languages/driver.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/language.hpp"

namespace viva {
namespace {

std::string argument_in_a_script(const Argument& argument, const ScriptWords& words) {
  using enum Argument::Kind;
  if (argument.kind == text) return text_literal(argument);
  if (argument.slot) return fmt::format("viva_number({})", *argument.slot);
  if (argument.kind == code || argument.written.starts_with('{')) return argument.written;
  if (argument.kind != list) return argument.kind == yes ? words.yes : argument.kind == no ? words.no : words.nothing;
  Words items;
  for (const Argument& item : argument.items) items.push_back(argument_in_a_script(item, words));
  return "[" + join(items, ", ") + "]";
}

/// The first error that each line of the file led to. One within a template or macro is laid at the line that used it.
std::map<std::size_t, std::string> errors_by_line(const std::string& file, const std::string& messages) {
  static const Regex error(R"((?:\berror: (.*)|(undefined reference to .*)))");
  const Regex place(R"((?:^|[ /]))" + Regex::quote(to_valid_utf8(file)) + R"(:(\d{1,9})\b)");
  std::map<std::size_t, std::string> errors;
  std::string last_error;
  std::size_t last_line = 0;
  std::size_t required_at = 0;
  for (const std::string_view line : split(messages, '\n')) {
    const std::size_t number = std::stoul(place.capture(line).value_or("0"));
    const Words words = error.all_captures(line);
    if (contains(line, "warning: ")) last_error.clear();
    if (contains(line, "required from here")) required_at = number;
    if (!words.empty()) {
      last_error = utf8_prefix(words.front(), 300);
      last_line = number > 0 ? number : required_at;
      errors.emplace(last_line, last_error);
      required_at = 0;
    }
    // Java names what it cannot find two lines later.
    if (trim(line).starts_with("symbol:") && errors[last_line] == "cannot find symbol")
      errors[last_line] += ": " + std::string(trim(trim(line).substr(7)));
    if (!last_error.empty() && contains(line, "in expansion of macro")) errors.emplace(number, last_error);
  }
  // Those that lie in other files.
  errors.erase(0);
  return errors;
}

}  // namespace

std::string string_literal(std::string_view text) {
  const std::string escaped = replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"");
  return '"' + replace_all(replace_all(escaped, "\n", "\\n"), "\r", "\\r") + '"';
}

std::string text_literal(const Argument& text) {
  std::string literal = "\"";
  for (std::size_t at = 0; at < text.written.size(); ++at) {
    if (text.written[at] == '"') literal += '\\';
    if (text.written[at] == '\\') literal += text.written[at++];
    literal += text.written[at];
  }
  return literal + '"';
}

const Definition* definition_for(const Call& call, const std::vector<Definition>& definitions) {
  const Definition* found = nullptr;
  for (const Definition& each : definitions) {
    if (each.name != call.name) continue;
    if (each.parameters.size() == call.arguments.size()) return &each;
    if (found == nullptr) found = &each;
  }
  return found;
}

bool is_used_around(const std::string& name, const Call& call) {
  std::string code = call.text.substr(call.text.find('('));
  for (const auto& [language, setup] : call.setup) code += "\n" + setup;
  return std::ranges::any_of(places_of(name, code),
                             [&](std::size_t at) { return code.substr(at + name.size(), 1) == "("; });
}

std::optional<std::string> set_up_left_to_main(const Call& call, const std::string& file, std::string code,
                                               const std::vector<Definition>& definitions) {
  const auto main = std::ranges::find_if(
      definitions, [](const Definition& each) { return each.name == "main" || each.name.ends_with("_main"); });
  if (main == definitions.end()) return std::nullopt;
  std::set<std::string> reached = names_in(call.text);
  for (std::size_t count = 0; std::exchange(count, reached.size()) != reached.size();) {
    for (const Definition& each : definitions) {
      if (reached.contains(each.name)) reached.merge(names_in(each.body_in(code)));
    }
  }
  for (const auto& [language, setup] : call.setup)
    std::erase_if(reached, [&](const auto& name) { return !places_of(name, setup).empty(); });
  const std::string whole = code;
  for (const Definition& each : definitions)
    code.replace(each.start, each.body_end - each.start, each.body_end - each.start, ' ');
  static const Regex before_a_statement(R"((?s)(.*[;{})])?\s*(\w+\.)?)");
  static const Regex assignment(R"(^\s*(\[[^;=]*\]\s*)?=[^=])");
  const std::string_view body = main->body_in(whole);
  for (const std::string& name : names_in(code)) {
    for (const std::size_t at : places_of(name, reached.contains(name) ? body : "")) {
      if (before_a_statement.matches(body.substr(0, at)) && assignment.found_in(body.substr(at + name.size())))
        return fmt::format("{}:{}", to_valid_utf8(file),
                           std::ranges::count(whole.substr(0, main->body_start + at), '\n') + 1);
    }
  }
  return std::nullopt;
}

std::string string_literals(const Words& texts) {
  Words literals;
  for (const std::string& each : texts) literals.push_back(string_literal(to_valid_utf8(each)));
  return join(literals, ", ");
}

std::string calls_in_a_script(const std::vector<const Call*>& calls, const std::string& language,
                              const ScriptWords& words) {
  static const Regex first_name(R"(^(?:new\s+)?([\pL\pN_$]+))");
  static const Regex is_not_one_value(R"(^(\w+\s*=[^=>]|\*|\.\.\.))");
  std::string table;
  for (const Call* call : calls) {
    Words arguments;
    for (const Argument& each : call->arguments) {
      const std::string code = argument_in_a_script(each, words);
      arguments.push_back(is_not_one_value.found_in(code) || code.empty() ? code : "viva_keep(" + code + ")");
    }
    table += fmt::format("\"{}\": [{}],\n", call->key,
                         string_literals({first_name.capture(call->function).value_or(""), call->setup_in(language),
                                          call->function + "(" + join(arguments, ", ") + ")" + call->rest}));
  }
  return table;
}

bool stub_what_fails(const Driver& driver, Project& project, const std::string& messages) {
  if (driver.stub.empty()) return false;
  std::string& source = project.files.at(driver.user);
  const std::string before = source;
  const auto errors = errors_by_line(driver.user, messages);
  const Syntax& syntax = language_of(driver.user)->syntax;
  const std::vector<Definition> functions = definitions_in(scan_source(source, syntax).code, syntax);
  const auto line_at = [&](std::size_t at) {
    return static_cast<std::size_t>(std::ranges::count(std::string_view(before).substr(0, at), '\n')) + 1;
  };
  // From the last, so that the offsets of the others still hold.
  std::size_t untouched = source.size();
  for (auto each = functions.rbegin(); each != functions.rend(); ++each) {
    const std::size_t first = line_at(each->body_start);
    const std::size_t last = line_at(each->body_end);
    const auto error = errors.lower_bound(first);
    if (error == errors.end() || error->first > last || each->body_end > untouched) continue;
    source.replace(each->body_start, each->body_end - each->body_start,
                   replace_all(driver.stub, "{}", string_literal(error->second)) + std::string(last - first, '\n'));
    untouched = each->start;
  }
  if (source != before || syntax.is_like_c) return source != before;
  // An import or a field may name what the student did not write. Without it, only the tests that use it fail.
  static const Regex declaration(R"(\s*[^{}\s].*;\s*)");
  const auto lines = split(before, '\n');
  for (const auto& [number, error] : errors) {
    if (number > lines.size() || !error.starts_with("cannot find symbol")) continue;
    const std::string_view line = lines[number - 1];
    if (declaration.matches(line) && !contains(line, "class ") && !contains(line, "}"))
      source.replace(static_cast<std::size_t>(line.data() - before.data()), line.size(), line.size(), ' ');
  }
  return source != before;
}

}  // namespace viva
