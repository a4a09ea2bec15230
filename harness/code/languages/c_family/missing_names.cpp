#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/system/embedded.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "code/languages/c_family/other_compilers.hpp"

namespace viva::c_family {
namespace {

struct Header {
  const char* name;
  /// With a space before and after each.
  std::string_view names;
};

/// What comes with <iostream> or <stdlib.h> in Visual Studio or on a Mac. <iomanip>, <fstream>, <sstream>, <map> and
/// <set> do not.
constexpr std::array implicit_headers{
    Header{"limits.h",
           " CHAR_BIT CHAR_MAX CHAR_MIN INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN SHRT_MAX SHRT_MIN "
           "UINT_MAX ULLONG_MAX ULONG_MAX "},
    Header{"stdint.h",
           " INT32_MAX INT32_MIN INT64_MAX INT64_MIN SIZE_MAX int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t "
           "uint64_t "},
    Header{"cfloat", " DBL_EPSILON DBL_MAX DBL_MIN FLT_EPSILON FLT_MAX FLT_MIN "},
    Header{"cmath",
           " INFINITY M_E M_PI NAN acos asin atan atan2 cbrt ceil cos cosh exp fabs floor fmax fmin fmod hypot isinf "
           "isnan log log10 log2 lround modf pow powf round roundf sin sinh sqrt sqrtf tan tanh trunc "},
    Header{"cstring",
           " memcmp memcpy memmove memset strcat strchr strcmp strcpy strcspn strlen strncat strncmp strncpy strrchr "
           "strstr strtok "},
    Header{"ctime", " clock difftime localtime mktime strftime time "},
    Header{"limits", " numeric_limits "},
    Header{"algorithm",
           " all_of any_of binary_search clamp copy_if count count_if find find_if for_each is_sorted max_element "
           "min_element next_permutation none_of remove_if replace reverse rotate shuffle sort stable_sort transform "
           "unique upper_bound "},
    Header{"array", " array "},
    Header{"functional", " function "},
    Header{"memory", " make_shared make_unique shared_ptr unique_ptr "},
    Header{"tuple", " make_tuple tie tuple "},
    Header{"unordered_map", " unordered_map "},
    Header{"vector", " vector "},
};

}  // namespace

std::optional<Supplement> supplement_for(const std::string& name, bool in_cpp) {
  for (const Header& header : implicit_headers) {
    const bool is_of_c = contains(header.name, ".h");
    if (!contains(header.names, " " + name + " ") || !(in_cpp || is_of_c)) continue;
    const std::string include = fmt::format("#include <{}>\n", header.name);
    return Supplement{header.name, is_of_c ? include : "#ifdef __cplusplus\n" + include + "#endif\n"};
  }
  static const Regex paragraph(R"((?:.+\n)+)");
  static const auto paragraphs = paragraph.all_matches(embedded("c_family/nonstandard.h"));
  const Regex defined(" _" + name.substr(name.starts_with('_') ? 1 : 0) + R"(\b)");
  const auto found = std::find_if(paragraphs.begin() + 1, paragraphs.end(),
                                  [&](const std::string& each) { return defined.found_in(each); });
  if (found == paragraphs.end()) return std::nullopt;
  return Supplement{"", paragraphs.front() + defined.replace_all(*found, " " + name)};
}

}  // namespace viva::c_family
