#include <fmt/core.h>

#include <algorithm>

#include "base/system/embedded.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/c_family/c_family.hpp"

namespace viva {
namespace {

const std::string driver_header = stand_ins + "/viva_driver.h";
const std::string c_stub = " viva_unfit({}); ";

/// A parameter's declaration, taken apart.
struct Parameter {
  /// Without its "&", and without the "*" or "[]" that make it an array.
  std::string type;
  bool is_reference = false;
  bool is_array = false;
  /// For an array of several dimensions, the sizes of all but the first.
  Words sizes;
};

Parameter parameter_from(const std::string& declared) {
  static const Regex parts(R"((?s)(.*?[\s*&>])\s*[\pL\pN_]+\s*((?:\[[^\]]*\]\s*)*)(?:=.*)?)");
  static const Regex size(R"(\[\s*([^\]]*?)\s*\])");
  const Words found = parts.groups(declared);
  if (found.empty()) return {};
  Parameter parameter{std::string(trim(replace_all(found[0], "&", ""))), contains(found[0], "&"), !found[1].empty()};
  if (parameter.is_array) parameter.sizes = size.all_captures(found[1].substr(found[1].find(']') + 1));
  if (!parameter.is_array && parameter.type.ends_with('*')) {
    parameter.type.pop_back();
    parameter.is_array = true;
  }
  return parameter;
}

std::string initialiser(const Argument& argument, bool of_characters) {
  using enum Argument::Kind;
  if (argument.kind == text && of_characters) return "'" + (argument.written == "'" ? "\\'" : argument.written) + "'";
  if (argument.kind == text) return text_literal(argument);
  if (argument.slot) return fmt::format("({})viva_number({})", argument.number_type(), *argument.slot);
  if (argument.kind == code) return argument.written;
  if (argument.kind != list) return argument.kind == yes ? "!0" : argument.kind == no ? "!1" : "NULL";
  Words items;
  for (const Argument& item : argument.items) items.push_back(initialiser(item, of_characters));
  return "{" + join(items, ", ") + "}";
}

/// A value is put into a variable of the type that the student asks for, be that a vector, a string or an array.
std::string variable_for(const Argument& argument, Parameter parameter, const std::string& name, bool is_template) {
  using enum Argument::Kind;
  static const Regex character(R"((const\s+)?((un)?signed\s+)?char\s*|.*<\s*char\s*>.*)");
  static const Regex constant(R"([A-Z_\d\s+*]+)");
  const bool holds_characters =
      character.matches(parameter.type) && (!parameter.is_array || (argument.kind == list && parameter.sizes.empty()));
  std::string value = initialiser(argument, holds_characters);
  if (is_template) {
    const bool is_of_texts = !argument.items.empty() && argument.items.front().kind == text;
    const std::string item = is_of_texts                                           ? "std::string"
                             : contains(value, ".") || contains(value, "(double)") ? "double"
                                                                                   : "int";
    parameter.type = argument.kind == text   ? "std::string"
                     : argument.kind != list ? "auto"
                     : parameter.is_array    ? item
                                             : "std::vector<" + item + ">";
  }
  std::string sizes;
  // A function may write past the end of the text that it is given.
  if (parameter.is_array) sizes = argument.kind == text ? fmt::format("[{}]", value.size() + 1024) : "[]";
  if (parameter.is_array && value == "{}") value = "{0}";
  for (const std::string& size : parameter.sizes) {
    const bool is_known = constant.matches(size) || argument.items.empty();
    sizes += "[" + (is_known ? size : std::to_string(argument.items.front().items.size())) + "]";
  }
  return fmt::format("{} {}{} = {}; ", parameter.type, name, sizes, value);
}

/// Reports an array by its items, since C does not know how many of them count.
std::string items_of(const std::string& array, const Argument& list, std::size_t dimensions) {
  if (dimensions == 0 || list.kind != Argument::Kind::list) return "VIVA_VALUE(" + array + ");";
  const std::string each =
      list.items.empty() ? ";"
                         : items_of(fmt::format("{}[viva_i{}]", array, dimensions), list.items.front(), dimensions - 1);
  return fmt::format(
      R"({{ int viva_i{0}; viva_begin_value("list"); for (viva_i{0} = 0; viva_i{0} < {1}; ++viva_i{0}) {2} viva_end_value(); }})",
      dimensions, list.items.size(), each);
}

/// Reports what an argument holds after the call. `passed` is how the call names it.
std::string report_of(const Argument& argument, const Parameter& parameter, const std::string& passed,
                      const std::string& setup) {
  static const Regex variable(R"(&?\s*([\pL_][\pL\pN_]*|-?[\d.]+))");
  const Words name = variable.groups(argument.slot && !passed.starts_with("viva_") ? "" : passed);
  std::string value = R"(viva_begin_value("unreadable"); viva_end_value();)";
  if (!name.empty()) value = items_of(name[0], argument, parameter.is_array ? parameter.sizes.size() + 1 : 0);
  const bool is_an_array_of_the_setup =
      !name.empty() && !contains(parameter.type, "char") &&
      Regex(R"([\w*]\s+)" + Regex::quote(name[0]) + R"(\s*\[[^\]]*\]\s*[=;])").found_in(setup);
  if (is_an_array_of_the_setup)
    value = fmt::format(
        R"({{ size_t viva_i; viva_begin_value("list"); for (viva_i = 0; viva_i < sizeof {0} / sizeof *{0}; ++viva_i) VIVA_VALUE({0}[viva_i]); viva_end_value(); }})",
        name[0]);
  if (name.empty() && argument.kind != Argument::Kind::list && (argument.slot || argument.kind != Argument::Kind::code))
    value = "VIVA_VALUE(" + passed + ");";
  return R"(viva_begin_event("left"); )" + value + " viva_end_event(); ";
}

/// The namespaces around that offset, the outermost first, as in "::stats" and "::stats::basic".
Words namespaces_around(std::string_view code, std::size_t offset) {
  static const Regex heading(R"(\bnamespace\s+([\w:]+)\s*$)");
  Words open = scopes_around(code, offset, heading);
  for (std::size_t at = 0; at < open.size(); ++at) open[at].insert(0, (at == 0 ? "" : open[at - 1]) + "::");
  return open;
}

std::string body_for(const Call& call, std::string_view scanned, const std::vector<Definition>& definitions,
                     const std::string& language) {
  // A method, or a helper in a namespace, may have the name of the function that it serves.
  std::vector<Definition> namesakes = definitions;
  std::erase_if(namesakes, [&](const Definition& each) { return each.name != call.name; });
  std::ranges::stable_sort(namesakes, {}, [&](const Definition& each) {
    static const Regex type(R"(\b(?:class|struct)\s+(\w+)[^()]*$)");
    const Words homes = namespaces_around(scanned, each.body_start);
    const bool is_a_method = !scopes_around(scanned, each.body_start, type).empty();
    const bool is_called_by_its_home = !homes.empty() && homes.back() + "::" + call.name == "::" + call.function;
    return std::pair(is_a_method && (call.function == call.name || is_called_by_its_home), homes.size());
  });
  const Definition* definition = definition_for(call, namesakes);
  static const Regex returns_nothing(R"(\bvoid\s+$)");
  static const Regex is_generic(R"(\b(?:typename|class)\s+(\w+)\s*[,>])");
  static const Regex is_a_name(R"([\pL_][\pL\pN_]*)");
  const bool is_overloaded = namesakes.size() > 1;
  const std::string setup = call.setup_in(language);
  std::string variables;
  std::string leaving;
  Words arguments;
  for (const Argument& each : call.arguments) {
    const std::size_t place = arguments.size();
    const bool is_declared = definition != nullptr && place < definition->parameters.size();
    const Parameter parameter = is_declared ? parameter_from(definition->parameters[place]) : Parameter{};
    const bool is_of_the_setup =
        each.kind == Argument::Kind::code && is_a_name.matches(each.written) && !call.setup.empty();
    // A number of another type would fit the library's max or gcd better than the student's.
    const bool needs_its_type =
        language != "c" && !is_overloaded && !parameter.is_array && (each.slot || read_number(each.written));
    const bool is_plain = parameter.type.empty() || is_of_the_setup ||
                          (each.kind != Argument::Kind::list && each.kind != Argument::Kind::text &&
                           !parameter.is_reference && !needs_its_type);
    arguments.push_back(is_plain ? initialiser(each, false) : fmt::format("viva_{}", place));
    if (call.leaves || call.follows_reference) leaving += report_of(each, parameter, arguments.back(), setup);
    if (is_plain) continue;
    const bool is_template =
        std::ranges::any_of(is_generic.all_captures(definition->before) + Words{"auto"},
                            [&](const auto& type) { return names_in(parameter.type).contains(type); });
    variables += variable_for(each, parameter, arguments.back(), is_template);
  }
  const bool is_global = is_overloaded && call.function == call.name && !trim(definition->before).empty();
  const Words homes = definition != nullptr ? namespaces_around(scanned, definition->body_start) : Words{};
  const std::string home = homes.empty() ? "" : homes.back();
  const std::string code =
      (is_global && language != "c" ? home + "::" : "") + call.function + "(" + join(arguments, ", ") + ")";
  std::string calling = fmt::format("VIVA_RETURN(({}), {})", code, call.rest);
  if (language != "c") {
    calling = "VIVA_RETURN(" + (call.rest.empty() ? code : "viva_driver::kept(" + code + ")" + call.rest) + ");";
  } else if (definition != nullptr && returns_nothing.found_in(definition->before)) {
    calling = code + call.rest + R"(; viva_begin_event("returned"); viva_string(NULL); viva_end_event();)";
  }
  const auto is_used = [&](const Definition& each) { return is_used_around(each.name, call); };
  if (definition == nullptr && call.rest.empty() && std::ranges::none_of(definitions, is_used))
    calling += R"( viva_report("borrowed", "");)";
  return fmt::format(R"({}{}{{ {}viva_begin_call("{}"); {} if (viva_is_asked("leaves")) {{ {} }} }})",
                     homes.empty() ? "" : "using namespace " + join(homes, "; using namespace ") + "; ",
                     setup.empty() ? "" : setup + "\n;", variables, language, calling, leaving);
}

/// It includes the student's file, and so sees static functions and templates too.
Driver drive_calls(const FileSet& sources, const std::string& file, const std::vector<const Call*>& calls,
                   bool is_cpp) {
  const std::string scanned = scan_file(file, sources.at(file)).code;
  const auto definitions = definitions_in(scanned, c_family::syntax);
  const std::string own = "#include \"" + driver_header + "\"\n";
  const std::string theirs = "#include \"" + to_valid_utf8(file) + "\"\n";
  // The student's macros must not reach the C++ library, but in C they may choose what its headers declare.
  std::string code = is_cpp ? own + theirs : theirs + own;
  // A number in a slot is no constant, and the lab's warnings are not meant for its own set-up.
  for (const char* warning :
       {"pragmas", "unknown-warning-option", "narrowing", "unused-variable", "unused-value", "shadow", "pedantic"})
    code += fmt::format("#pragma GCC diagnostic ignored \"-W{}\"\n", warning);
  std::string choice;
  for (const Call* call : calls) {
    const auto doubt = set_up_left_to_main(*call, file, scanned, definitions);
    code += fmt::format("static void viva_call_{}(void) {{ {}{{ {} }} }}\n", call->key,
                        doubt ? R"(viva_report("doubt", )" + string_literal(*doubt) + "); " : "",
                        body_for(*call, scanned, definitions, is_cpp ? "c++" : "c"));
    choice +=
        fmt::format("  if (!__builtin_strcmp(viva_order_line(2), \"{0}\")) VIVA_RUN(viva_call_{0});\n", call->key);
  }
  code += "#undef int\nint main(void) {\n" + choice + "  return 0;\n}\n";
  const std::string entry = is_cpp ? ".viva-driver.cpp" : ".viva-driver.c";
  return {
      .entry = entry,
      .files = {{entry, code},
                {driver_header,
                 embedded("c_family/report.h") + embedded(is_cpp ? "c_family/values.hpp" : "c_family/values.h")}},
      .user = entry,
      .stub = c_stub,
      // The linker then names the line that uses a missing function. In C, the compiler would work out abs(-2) itself.
      .flags = is_cpp ? Words{"-g1"} : Words{"-g1", "-fno-builtin"}};
}

}  // namespace

Driver drive_calls_in_c(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls) {
  return drive_calls(sources, file, calls, false);
}

Driver drive_calls_in_cpp(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls) {
  return drive_calls(sources, file, calls, true);
}

Driver drive_googletest(FileSet& sources, const UnitTests& tests) {
  // After each file of the student's, the framework's macros are put back as they were.
  static const Regex of_the_framework(R"((EXPECT|ASSERT|GTEST|ADD)_\w+|TEST(_[FP])?|FAIL)");
  std::string saving;
  std::string restoring;
  for (const std::string& name :
       names_in(scan_file(tests.file, tests.source).code + " EXPECT_EQ EXPECT_TRUE EXPECT_NEAR ASSERT_NE")) {
    if (!of_the_framework.matches(name)) continue;
    saving += fmt::format("#ifdef {0}\n#pragma push_macro(\"{0}\")\n#endif\n", name);
    restoring += fmt::format("#pragma pop_macro(\"{0}\")\n#pragma push_macro(\"{0}\")\n", name);
  }
  for (auto& [path, own] : sources) {
    if (std::ranges::any_of(names_in(own), [](const auto& name) { return of_the_framework.matches(name); }))
      own += "\n\n#ifdef VIVA_START\n" + restoring + "#endif\n";
  }
  const bool has_mocks = contains(tests.source, "gmock/");
  const std::string framework = has_mocks ? "gmock/gmock.h" : "gtest/gtest.h";
  std::string source = tests.source;
  c_family::rename_main(source, "viva_unused_main");
  const std::string code =
      embedded("c_family/googletest.cpp", {{"gtest/gtest.h", framework},
                                           {"InitGoogleTest", has_mocks ? "InitGoogleMock" : "InitGoogleTest"},
                                           {"__HEADER__", '"' + driver_header + '"'},
                                           {"__TESTS__", '"' + tests.file + '"'},
                                           {"__FILE_OF_TESTS__", string_literal(tests.file)}});
  return {.entry = ".viva-driver.cpp",
          .files = {{".viva-driver.cpp", code},
                    {driver_header, embedded("c_family/report.h") + embedded("c_family/googletest.hpp") + saving},
                    {tests.file, source}},
          .user = tests.file,
          .stub = c_stub,
          .flags = (has_mocks ? Words{"-lgmock"} : Words{}) + Words{"-lgtest", "-g1"},
          .framework = framework,
          .package = has_mocks ? "libgmock-dev" : "libgtest-dev"};
}

}  // namespace viva
