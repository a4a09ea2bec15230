#include <fmt/core.h>

#include "base/system/embedded.hpp"
#include "base/text/strings.hpp"
#include "code/languages/java/java.hpp"

namespace viva {
namespace {

/// The value as the student's parameter of that type wants it.
std::string java_value(const Argument& argument, const std::string& type) {
  using enum Argument::Kind;
  static const Regex number(R"(-?[\d.]+)");
  static const Regex collection(R"((?:[\w.]*\.)?(\w+)\s*<\s*(?:\? extends )?(.*)>)");
  const std::string primitive = ascii_lower(type);
  if (argument.kind == text && primitive.starts_with("char") && !contains(type, "Seq")) {
    if (type.ends_with("[]")) return text_literal(argument) + ".toCharArray()";
    return "'" + (argument.written == "'" ? "\\'" : argument.written) + "'";
  }
  if (argument.kind == text) return text_literal(argument);
  const bool is_a_number = argument.slot || (argument.kind == code && number.matches(argument.written));
  if (is_a_number && (type.ends_with("BigInteger") || type.ends_with("BigDecimal"))) {
    const std::string decimal = argument.slot ? fmt::format("number({})", *argument.slot)
                                              : "new java.math.BigDecimal(" + string_literal(argument.written) + ")";
    return decimal + (type.ends_with("BigInteger") ? ".toBigIntegerExact()" : "");
  }
  if (argument.slot) {
    const bool is_wider = primitive == "long" || primitive == "float" || primitive == "double";
    return fmt::format("number({}).{}Value()", *argument.slot, is_wider ? primitive : argument.number_type());
  }
  if (argument.kind == code) {
    const bool needs_suffix = primitive == "long" || primitive == "float" || primitive == "double";
    return argument.written + (needs_suffix && number.matches(argument.written) ? primitive.substr(0, 1) : "");
  }
  if (argument.kind != list) return argument.kind == yes ? "true" : argument.kind == no ? "false" : "null";
  const Words parts = collection.groups(type);
  const std::string item = type.ends_with("[]") ? type.substr(0, type.size() - 2) : parts.empty() ? "int" : parts[1];
  Words items;
  for (const Argument& each : argument.items) items.push_back(java_value(each, item));
  if (parts.empty()) return fmt::format("new {}[]{{{}}}", item, join(items, ", "));
  const bool is_abstract = parts[0] == "List" || parts[0] == "Collection" || parts[0] == "Iterable";
  return fmt::format("new {}<>(Arrays.asList({}))",
                     is_abstract         ? "ArrayList"
                     : parts[0] == "Set" ? "LinkedHashSet"
                                         : parts[0],
                     join(items, ", "));
}

std::string java_type_of(const std::string& parameter) {
  static const Regex parts(R"((?s)(?:final\s+)?(.*?[\s\]>.])\s*[\pL\pN_$]+\s*([\[\]\s]*))");
  const Words found = parts.groups(parameter);
  return found.empty() ? ""
                       : replace_all(replace_all(trim(found[0]), "...", "[]"), " [", "[") + std::string(trim(found[1]));
}

/// The classes around that offset, as in "Outer.Inner".
std::string classes_around(std::string_view code, std::size_t offset) {
  static const Regex type(R"(\b(?:class|interface|enum|record)\s+([\pL\pN_$]+))");
  return join(scopes_around(code, offset, type), ".");
}

/// The lab's code may use the static members of the student's class by their bare names, as that class does.
std::string with_its_class(std::string text, const std::string& type, const std::string& code) {
  static const Regex member(R"(\bstatic\s[^;=(){}]*?([\pL\pN_$]+)\s*[=;(])");
  static const Regex inner_class(R"(\bstatic\s+(?:final\s+)?class\s+([\pL\pN_$]+))");
  for (const std::string& name : member.all_captures(code) + inner_class.all_captures(code)) {
    const std::string scanned = scan_source(text, java_language().syntax).code;
    const auto places = places_of(name, scanned);
    const bool is_its_own = Regex(R"([\w\]>] +)" + Regex::quote(name) + R"(\s*[=;:])").found_in(scanned);
    for (auto at = places.rbegin(); at != places.rend() && !is_its_own; ++at) {
      if (!trim_end(std::string_view(scanned).substr(0, *at)).ends_with('.')) text.insert(*at, type + ".");
    }
  }
  return text;
}

std::string java_body_for(const Call& call, const Definition* definition, const std::string& code,
                          const std::string& package) {
  static const Regex is_plain(R"([\pL_$][\pL\pN_$]*|-?[\d.]+)");
  const std::string type = definition != nullptr ? classes_around(code, definition->body_start - 1) : "";
  const auto in_its_class = [&](const std::string& text) {
    const std::string outermost = classes_around(code, code.find('{') + 1);
    return with_its_class(text, type.empty() ? outermost : type.substr(0, type.find('.')), code);
  };
  std::string body = in_its_class(call.setup_in("java"));
  if (!body.empty()) body += "\n;";
  Words arguments;
  for (Argument each : call.arguments) {
    const std::size_t place = arguments.size();
    const std::string declared = definition != nullptr && place < definition->parameters.size()
                                     ? java_type_of(definition->parameters[place])
                                     : "";
    const bool is_a_variable = each.kind == Argument::Kind::code && is_plain.matches(each.written);
    if (each.kind == Argument::Kind::code) each.written = in_its_class(each.written);
    const std::string value = java_value(each, declared);
    const bool is_made_here =
        each.kind == Argument::Kind::list || value.ends_with(".toCharArray()") || value.starts_with("new ");
    arguments.push_back(is_made_here ? fmt::format("keep({}, {})", place, value) : value);
    if (!is_made_here)
      body += fmt::format("keep({}, {}); ", place,
                          is_a_variable || each.kind != Argument::Kind::code ? value : "UNREADABLE");
  }
  const auto modifiers = names_in(definition != nullptr ? definition->before : "");
  std::string owner;
  if (definition != nullptr && call.function == call.name)
    owner = type == call.name ? "new " : modifiers.contains("static") ? type + "." : "new " + type + "().";
  const std::string expression = owner + call.function + "(" + join(arguments, ", ") + ")" + call.rest;
  body += "begin(" + string_literal(type.empty() ? "" : package + replace_all(type, ".", "$")) + "); ";
  return body + (modifiers.contains("void") ? expression + "; return null;" : "return " + expression + ";");
}

/// No other file can name the class of a compact source, so it is written out. The lines keep their numbers.
void name_a_compact_class(std::string& source, const std::string& name) {
  static const Regex imports(R"(^((?:\s*import\b[^;]*;)*))");
  const std::string code = scan_source(source, java_language().syntax).code;
  if (!is_a_compact_source(code)) return;
  source.insert(imports.capture(code).value_or("").size(), " class " + name + " { ");
  source = "import module java.base; " + source + "\n}\n";
}

}  // namespace

std::string java_package_of(const std::string& code) {
  static const Regex package(R"(\bpackage\s+([^\s;]+)\s*;)");
  const auto name = package.capture(code);
  return name ? *name + "." : "";
}

std::string java_driver(const std::string& name, const std::string& package,
                        std::map<std::string_view, std::string> blanks) {
  blanks["/*PACKAGE*/"] = package.empty() ? "" : "package " + package.substr(0, package.size() - 1) + ";";
  return embedded("java/" + name, blanks) + embedded("java/VivaReport.java");
}

Driver drive_calls_in_java(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls) {
  std::string& source = sources.at(file);
  name_a_compact_class(source, fs::path(file).stem());
  const std::string code = scan_source(source, java_language().syntax).code;
  const std::string package = java_package_of(code);
  const auto definitions = definitions_in(code, java_language().syntax);
  std::string bodies;
  std::string choice;
  for (const Call* call : calls) {
    const Definition* definition = definition_for(*call, definitions);
    for (const std::size_t at : places_of("private", definition != nullptr ? definition->before : ""))
      source.replace(definition->start + at, 7, 7, ' ');
    for (const std::size_t at : places_of("private", call->setup.empty() ? "" : code)) {
      if (trim(std::string_view(code).substr(at + 7)).starts_with("static")) source.replace(at, 7, 7, ' ');
    }
    const auto doubt = set_up_left_to_main(*call, file, code, definitions);
    bodies += fmt::format("  static Object call_{}() throws Throwable {{ {}{} }}\n", call->key,
                          doubt ? R"(VivaReport.report("doubt", )" + string_literal(*doubt) + "); " : "",
                          java_body_for(*call, definition, code, package));
    choice += fmt::format("    if (key.equals(\"{0}\")) return call_{0}();\n", call->key);
  }
  const std::string entry = fs::path(file).replace_filename("VivaDriver.java");
  return {
      .entry = entry,
      .files = {{entry, java_driver("VivaDriver.java", package, {{"/*CALLS*/\n", bodies}, {"/*CHOICE*/\n", choice}})}},
      .user = entry,
      .stub = " throw unfit({}); "};
}

}  // namespace viva
