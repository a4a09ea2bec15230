#include "code/languages/language.hpp"

#include <algorithm>

#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"

namespace viva {
namespace {

const Language* with_extension(std::string_view path, const Words Language::* extensions) {
  const std::string lower = ascii_lower(path);
  for (const std::string_view spelling : {path, std::string_view(lower)}) {
    for (const Language* language : all_languages()) {
      if (std::ranges::any_of(language->*extensions, [&](const auto& each) { return spelling.ends_with(each); }))
        return language;
    }
  }
  return nullptr;
}

}  // namespace

const std::vector<const Language*>& all_languages() {
  // Declares and calls the function that gives a language's record, such as java_language().
#define LANGUAGE(name)                        \
  [] {                                        \
    extern const Language& name##_language(); \
    return &name##_language();                \
  }()
  static const std::vector languages{LANGUAGE(cpp), LANGUAGE(c), LANGUAGE(python), LANGUAGE(java),
                                     LANGUAGE(javascript)};
#undef LANGUAGE
  return languages;
}

std::vector<const Language*> languages_among(const Words& names) {
  std::vector<const Language*> languages;
  for (const std::string& name : names) languages.push_back(language_named(name));
  return names.empty() ? all_languages() : languages;
}

std::string titles_of(const std::vector<const Language*>& languages) {
  Words titles;
  for (const Language* language : languages) titles.push_back(language->title);
  return listed(titles, "or");
}

const Language* language_named(std::string_view name) {
  const auto found = std::ranges::find_if(
      all_languages(), [&](const Language* language) { return std::ranges::count(language->names, name) > 0; });
  return found == all_languages().end() ? nullptr : *found;
}

const Language* language_of(std::string_view path) { return with_extension(path, &Language::extensions); }

const Language* language_of_code(std::string_view path) {
  const Language* language = language_of(path);
  return language != nullptr ? language : with_extension(path, &Language::header_extensions);
}

bool is_in_node_modules(std::string_view path) {
  return path.starts_with("node_modules/") || contains(path, "/node_modules/");
}

SourceCode scan_file(std::string_view path, std::string_view content) {
  return scan_source(to_valid_utf8(decode_saved_text(content)), language_of_code(path)->syntax);
}

}  // namespace viva
