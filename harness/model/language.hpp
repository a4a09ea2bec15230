#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "model/names.hpp"
#include "text/source_code.hpp"

namespace viva {

enum class Language { cpp, c, python, java, javascript };

template <>
struct Spellings<Language> {
  static constexpr std::array names{"c++", "c", "python", "java", "javascript"};
};

inline constexpr std::array all_languages{Language::cpp, Language::c, Language::python, Language::java,
                                          Language::javascript};

/// "C++", "JavaScript".
std::string title_of(Language language);
/// By the file's extension, in any letter case. Headers have none.
std::optional<Language> language_of(std::string_view path);
Syntax syntax_of(Language language);
bool is_header(std::string_view path);

}  // namespace viva
