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
  Words open;
  for (std::size_t from = 0, at = 0; (at = code.find_first_of("{};", from)) < offset; from = at + 1) {
    if (code[at] == '{') open.push_back(type.capture(code.substr(from, at - from)).value_or(""));
    if (code[at] == '}' && !open.empty()) open.pop_back();
  }
  return join(open, ".");
}

std::string java_body_for(const Call& call, const Definition* definition, const std::string& code) {
  Words arguments;
  for (const Argument& each : call.arguments) {
    const bool is_declared = definition != nullptr && arguments.size() < definition->parameters.size();
    arguments.push_back(java_value(each, is_declared ? java_type_of(definition->parameters[arguments.size()]) : ""));
  }
  const auto modifiers = names_in(definition != nullptr ? definition->before : "");
  std::string owner;
  if (definition != nullptr && call.function == call.name) {
    const std::string type = classes_around(code, definition->body_start - 1);
    owner = type == call.name ? "new " : modifiers.contains("static") ? type + "." : "new " + type + "().";
  }
  const std::string expression = owner + call.function + "(" + join(arguments, ", ") + ")" + call.rest;
  return modifiers.contains("void") ? expression + "; return null;" : "return " + expression + ";";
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

Driver drive_calls_in_java(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls) {
  static const Regex package(R"(\b(package\s+[^\s;]+\s*;))");
  std::string& source = sources.at(file);
  name_a_compact_class(source, fs::path(file).stem());
  const std::string code = scan_source(source, java_language().syntax).code;
  const auto definitions = definitions_in(code, java_language().syntax);
  std::string bodies;
  std::string choice;
  for (const Call* call : calls) {
    const Definition* definition = definition_for(*call, definitions);
    for (const std::size_t at : places_of("private", definition != nullptr ? definition->before : ""))
      source.replace(definition->start + at, 7, 7, ' ');
    bodies += fmt::format("  static Object call_{}() throws Throwable {{ {} }}\n", call->key(),
                          java_body_for(*call, definition, code));
    choice += fmt::format("    if (key.equals(\"{0}\")) return call_{0}();\n", call->key());
  }
  const std::string driver = embedded(
      "java/VivaDriver.java",
      {{"/*PACKAGE*/", package.capture(code).value_or("")}, {"/*CALLS*/\n", bodies}, {"/*CHOICE*/\n", choice}});
  const std::string entry = fs::path(file).replace_filename("VivaDriver.java");
  return {.entry = entry, .files = {{entry, driver}}, .user = entry, .stub = R"( throw report("not-built", {}); )"};
}

}  // namespace viva
