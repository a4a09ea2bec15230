#include <algorithm>

#include "base/text/strings.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "code/languages/c_family/other_compilers.hpp"
#include "code/languages/diagnostics.hpp"

namespace viva::c_family {
namespace {

std::string standard_header_of(const std::string& name, bool in_cpp) {
  static const Words of_streams{"cout", "cin", "cerr", "endl"};
  if (in_cpp && std::ranges::count(of_streams, name) > 0) return "iostream";
  if (in_cpp && (name == "string" || name == "getline")) return "string";
  if (in_cpp && (name == "vector" || name == "map" || name == "set")) return name;
  return supplement_for(name, in_cpp).value_or(Supplement{}).header;
}

}  // namespace

std::optional<Diagnosis> mistake_in_build(std::string words, const std::string& code, bool in_cpp) {
  using D = Diagnosis;
  static const Regex unknown(
      R"(^(?:'(\w+)' (?:was not declared|undeclared|is not a member of 'std'|(?:in namespace 'std' )?does not name a|has not been declared))"
      R"(|(?:unknown type name|use of undeclared identifier|no template named|no member named) '(\w+)'))");
  static const Regex include(R"((?:did you forget to|fixable by adding) '(#include <.*>)')");
  static const MistakePattern mistakes[]{
      {R"(^expected (?:[^\n]* or )?';'|^expected initializer before|^expected '=', ',', ';')",
       Mistake::missing_semicolon},
      {R"(^expected (?:declaration or statement at end of input|'\}'))", Mistake::unclosed},
      {R"(^missing terminating (.) character)", Mistake::unclosed, {&D::value}},
      {R"(^[^\n]* no member named '(\w+)'; did you mean '(\w+)')", Mistake::misspelt, {&D::name, &D::value}},
  };
  words = with_straight_quotes(words);
  if (auto known = first_mistake(mistakes, words)) {
    if (known->mistake == Mistake::unclosed && known->value.empty()) known->value = "{";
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
    return D{.mistake = Mistake::missing_std, .name = name, .value = lacks_header ? "#include <" + header + ">" : ""};
  }
  if (const auto line = include.capture(words))
    return D{.mistake = Mistake::missing_include, .name = name, .value = *line};
  Diagnosis found = unknown_name(
      name, code, {"printf", "scanf", "cout", "cin", "endl", "string", "return", "int", "true", "false", "NULL"});
  if (found.mistake == Mistake::undeclared && !header.empty() && !contains(code, "<" + header + ">"))
    return D{.mistake = Mistake::missing_include, .name = name, .value = "#include <" + header + ">"};
  return found;
}

}  // namespace viva::c_family
