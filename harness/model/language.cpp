#include "model/language.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace viva {
namespace {

bool has_extension(std::string_view path, std::initializer_list<std::string_view> extensions) {
  const std::string lower = ascii_lower(path);
  return std::ranges::any_of(extensions, [&](std::string_view extension) { return lower.ends_with(extension); });
}

}  // namespace

std::string title_of(Language language) {
  constexpr std::array titles{"C++", "C", "Python", "Java", "JavaScript"};
  return titles.at(static_cast<std::size_t>(language));
}

std::optional<Language> language_of(std::string_view path) {
  if (path.ends_with(".C") || has_extension(path, {".cpp", ".cc", ".cxx", ".c++"})) return Language::cpp;
  if (has_extension(path, {".c"})) return Language::c;
  if (has_extension(path, {".py"})) return Language::python;
  if (has_extension(path, {".java"})) return Language::java;
  if (has_extension(path, {".js", ".mjs", ".cjs"})) return Language::javascript;
  return std::nullopt;
}

Syntax syntax_of(Language language) {
  constexpr std::array syntaxes{Syntax::c_family, Syntax::c_family, Syntax::python, Syntax::java, Syntax::javascript};
  return syntaxes.at(static_cast<std::size_t>(language));
}

bool is_header(std::string_view path) { return has_extension(path, {".h", ".hpp", ".hh", ".hxx"}); }

}  // namespace viva
