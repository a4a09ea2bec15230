#include "code/languages/build_slips.hpp"

#include <algorithm>
#include <map>

#include "base/text/strings.hpp"
#include "code/languages/c_family/missing_names.hpp"
#include "code/languages/diagnostics.hpp"
#include "code/languages/source_code.hpp"
#include "code/languages/traces.hpp"

namespace viva {
namespace {

/// A name that the compiler does not know is a slip for one that the code has more often, or for a `standard` one.
Diagnosis unknown_name(const std::string& name, const std::string& code, const Words& standard) {
  static const Regex word(R"(\b([A-Za-z_]\w*))");
  std::map<std::string, int> uses;
  for (const std::string& each : word.all_captures(code)) ++uses[each];
  for (const std::string& each : standard) ++uses[each];
  uses.erase(name);
  std::string best;
  for (const auto& [other, times] : uses) {
    // Short names are all alike.
    const bool is_near = ascii_lower(other) == ascii_lower(name) ||
                         (name.size() > 3 && other.size() > 3 && slips_between(name, other) == 1);
    if (is_near && (best.empty() || times > uses.at(best))) best = other;
  }
  return {.slip = best.empty() ? Slip::undeclared : Slip::misspelt, .name = name, .value = best};
}

std::string standard_header_of(const std::string& name, bool in_cpp) {
  static const Words of_streams{"cout", "cin", "cerr", "endl"};
  if (in_cpp && std::ranges::count(of_streams, name) > 0) return "iostream";
  if (in_cpp && (name == "string" || name == "getline")) return "string";
  if (in_cpp && (name == "vector" || name == "map" || name == "set")) return name;
  return c_family::supplement_for(name, in_cpp).value_or(c_family::Supplement{}).header;
}

std::optional<Diagnosis> slip_in_c_family_build(std::string words, const std::string& code, bool in_cpp) {
  using D = Diagnosis;
  static const Regex unknown(
      R"(^(?:'(\w+)' (?:was not declared|undeclared|is not a member of 'std'|(?:in namespace 'std' )?does not name a|has not been declared))"
      R"(|(?:unknown type name|use of undeclared identifier|no template named|no member named) '(\w+)'))");
  static const Regex include(R"((?:did you forget to|fixable by adding) '(#include <.*>)')");
  static const SlipPattern slips[]{
      {R"(^expected (?:[^\n]* or )?';'|^expected initializer before|^expected '=', ',', ';')", Slip::missing_semicolon},
      {R"(^expected (?:declaration or statement at end of input|'\}'))", Slip::unclosed},
      {R"(^missing terminating (.) character)", Slip::unclosed, {&D::value}},
      {R"(^[^\n]* no member named '(\w+)'; did you mean '(\w+)')", Slip::misspelt, {&D::name, &D::value}},
  };
  words = with_straight_quotes(words);
  if (auto known = first_slip(slips, words)) {
    if (known->slip == Slip::unclosed && known->value.empty()) known->value = "{";
    return known;
  }
  const auto names = unknown.find_groups(words);
  if (!names) return std::nullopt;
  const std::string name = names->at(0) + names->at(1);
  const std::string header = standard_header_of(name, in_cpp);
  const bool is_in_std = in_cpp && !header.empty() && !header.starts_with('c') && !header.ends_with(".h");
  const bool opens_std = Regex(R"(using\s+namespace\s+std\b|\bstd\s*::\s*)" + name + R"(\b)").found_in(code);
  if (contains(words, "did you mean 'std::" + name + "'") || (is_in_std && !opens_std)) {
    const bool lacks_header =
        !header.empty() && !contains(code, "<" + header + ">") && !contains(words, "did you mean 'std::");
    return D{.slip = Slip::missing_std, .name = name, .value = lacks_header ? "#include <" + header + ">" : ""};
  }
  if (const auto line = include.capture(words)) return D{.slip = Slip::missing_include, .name = name, .value = *line};
  Diagnosis found = unknown_name(
      name, code, {"printf", "scanf", "cout", "cin", "endl", "string", "return", "int", "true", "false", "NULL"});
  if (found.slip == Slip::undeclared && !header.empty() && !contains(code, "<" + header + ">"))
    return D{.slip = Slip::missing_include, .name = name, .value = "#include <" + header + ">"};
  return found;
}

}  // namespace

std::optional<Diagnosis> slip_in_c_build(const std::string& words, const std::string& code) {
  return slip_in_c_family_build(words, code, false);
}

std::optional<Diagnosis> slip_in_cpp_build(const std::string& words, const std::string& code) {
  return slip_in_c_family_build(words, code, true);
}

std::optional<Diagnosis> slip_in_java_build(const std::string& words, const std::string& code) {
  static const Regex unknown(R"(^cannot find symbol(?s:.*?)symbol: +\w+ (\w+)|^package (\w+) does not exist)");
  static const Regex of_util("Scanner|ArrayList|List|LinkedList|HashMap|Map|HashSet|Set|Random|Arrays|Collections");
  static const Regex of_io("File|FileReader|FileWriter|BufferedReader|InputStreamReader|PrintWriter|IOException");
  if (words.starts_with("';' expected")) return Diagnosis{.slip = Slip::missing_semicolon};
  if (words.starts_with("reached end of file")) return Diagnosis{.slip = Slip::unclosed, .value = "{"};
  if (words.starts_with("unclosed string literal")) return Diagnosis{.slip = Slip::unclosed, .value = "\""};
  const auto names = unknown.find_groups(words);
  if (!names) return std::nullopt;
  const std::string name = names->at(0) + names->at(1);
  if (of_util.matches(name) || of_io.matches(name)) {
    return Diagnosis{.slip = Slip::missing_include,
                     .name = name,
                     .value = (of_util.matches(name) ? "import java.util." : "import java.io.") + name + ";"};
  }
  return unknown_name(name, code, {"System", "String", "Scanner", "println", "print", "nextInt", "nextLine", "length"});
}

std::optional<Diagnosis> slip_in_python_build(const std::string& words, const std::string& /*code*/) {
  static const SlipPattern slips[]{
      {"^SyntaxError: expected ':'", Slip::missing_colon},
      {"^SyntaxError: '(.)' was never closed", Slip::unclosed, {&Diagnosis::value}},
      {"^SyntaxError: (?:unterminated string literal|EOL while scanning)", Slip::unclosed},
      {"^(?:Indentation|Tab)Error", Slip::bad_indentation},
  };
  return first_slip(slips, words);
}

std::optional<Diagnosis> slip_in_javascript_build(const std::string& words, const std::string& /*code*/) {
  if (words.starts_with("SyntaxError: missing ) after")) return Diagnosis{.slip = Slip::unclosed, .value = "("};
  if (words.starts_with("SyntaxError: Unexpected end of input")) return Diagnosis{.slip = Slip::unclosed, .value = "{"};
  return std::nullopt;
}

}  // namespace viva
