#include "code/languages/c_family/missing_names.hpp"

#include <fmt/core.h>

#include <array>
#include <map>

#include "base/text/strings.hpp"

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

// scanf_s takes a size after the address of each text. This passes the rest on to scanf, with the size as a width.
constexpr const char* safe_scanning = R"c(#include <stdarg.h>
#ifndef VIVA_SCAN
#define VIVA_SCAN
static int viva_scan(FILE* file, const char* text, const char* format, ...) {
  char plain[2048], *to = plain;
  void* a[16] = {0};
  int count = 0;
  va_list given;
  va_start(given, format);
  while (*format && to < plain + 1024) {
    const char* kind;
    if ((*to++ = *format++) != '%') continue;
    kind = format + strspn(format, "*0123456789hlLzjt");
    if (!*kind) break;
    if (*kind != '%' && *format != '*' && count < 16) {
      a[count++] = va_arg(given, void*);
      if (strchr("sc[", *kind)) {
        const unsigned size = va_arg(given, unsigned);
        if (*kind != 'c' && kind == format && size > 1) to += sprintf(to, "%u", size - 1);
      }
    }
    while (format <= kind && to < plain + 2000) *to++ = *format++;
  }
  *to = 0;
  va_end(given);
#define VIVA_ALL a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11], a[12], a[13], a[14], a[15]
  return file ? fscanf(file, plain, VIVA_ALL) : sscanf(text, plain, VIVA_ALL);
}
#endif
)c";

constexpr const char* reading_a_line = R"c(#ifndef VIVA_LINE
#define VIVA_LINE
static char* viva_line(char* line, size_t size) {
  if (!fgets(line, (int)size, stdin)) return 0;
  line[strcspn(line, "\n")] = 0;
  return line;
}
#endif
)c";

/// The overload for C++ that takes an array in place of an address and its size.
std::string also_for_arrays(const std::string& name, const std::string& parameters, const std::string& arguments) {
  return fmt::format(
      "\n#ifdef __cplusplus\ntemplate <size_t n, class... More> auto {0}(char (&to)[n]{1}) {{ return {0}(to + 0, "
      "n{2}); }}\n#endif",
      name, parameters, arguments);
}

std::string string_changer(const std::string& name, const std::string& change) {
  return "static char* " + name + "(char* s) { size_t i, n = strlen(s); for (i = 0; i < n; ++i) " + change +
         " return s; }";
}

/// A definition of each function that is not standard, by its usual name. All are written for `name`, since Microsoft's
/// are also spelt with an underscore before them.
std::map<std::string, std::string> definitions_under(const std::string& name) {
  using namespace std::string_literals;
  const std::string as = "#define " + name;
  return {
      {"scanf_s", safe_scanning + as + "(...) viva_scan(stdin, 0, __VA_ARGS__)"},
      {"fscanf_s", safe_scanning + as + "(file, ...) viva_scan(file, 0, __VA_ARGS__)"},
      {"sscanf_s", safe_scanning + as + "(text, ...) viva_scan(0, text, __VA_ARGS__)"},
      {"printf_s", as + " printf"},
      {"fprintf_s", as + " fprintf"},
      {"sprintf_s", "#include <stdarg.h>\nstatic int " + name +
                        "(char* to, size_t n, const char* format, ...) { int made; va_list more; va_start(more, "
                        "format); made = vsnprintf(to, n, format, more); va_end(more); return made; }" +
                        also_for_arrays(name, ", const char* format, More... more", ", format, more...")},
      {"gets", reading_a_line + as + "(line) viva_line(line, 65536)"},
      {"gets_s", reading_a_line + "static char* "s + name + "(char* to, size_t n) { return viva_line(to, n); }" +
                     also_for_arrays(name, "", "")},
      {"strcpy_s",
       "static int " + name +
           "(char* to, size_t n, const char* from) { if (strlen(from) >= n) abort(); strcpy(to, from); return 0; }" +
           also_for_arrays(name, ", const char* from", ", from")},
      {"strcat_s", "static int " + name +
                       "(char* to, size_t n, const char* from) { if (strlen(to) + strlen(from) >= n) abort(); "
                       "strcat(to, from); return 0; }" +
                       also_for_arrays(name, ", const char* from", ", from")},
      {"strncpy_s", "static int " + name +
                        "(char* to, size_t n, const char* from, size_t most) { *to = 0; strncat(to, from, most < n ? "
                        "most : n - 1); return 0; }" +
                        also_for_arrays(name, ", const char* from, size_t most", ", from, most")},
      {"strncat_s", "static int " + name +
                        "(char* to, size_t n, const char* from, size_t most) { n -= strlen(to); strncat(to, from, most "
                        "< n ? most : n - 1); return 0; }" +
                        also_for_arrays(name, ", const char* from, size_t most", ", from, most")},
      {"memcpy_s", as + "(to, n, from, count) (memcpy(to, from, count), 0)"},
      {"strtok_s", as + " strtok_r"},
      {"strnlen_s", as + " strnlen"},
      {"fopen_s",
       "static int " + name +
           "(FILE** file, const char* path, const char* mode) { return (*file = fopen(path, mode)) ? 0 : 2; }"},
      {"localtime_s", "#include <time.h>\nstatic int " + name +
                          "(struct tm* to, const time_t* from) { *to = *localtime(from); return 0; }"},
      {"ctime_s", "#include <time.h>\nstatic int " + name +
                      "(char* to, size_t n, const time_t* from) { snprintf(to, n, \"%s\", ctime(from)); return 0; }"},
      {"stricmp", as + " strcasecmp"},
      {"strcmpi", as + " strcasecmp"},
      {"strnicmp", as + " strncasecmp"},
      {"strdup", as + " strdup"},
      {"strupr", string_changer(name, "s[i] = (char)toupper(s[i]);")},
      {"strlwr", string_changer(name, "s[i] = (char)tolower(s[i]);")},
      {"strrev",
       string_changer(name, "if (i < n / 2) { const char c = s[i]; s[i] = s[n - 1 - i]; s[n - 1 - i] = c; }")},
      {"itoa",
       "static char* " + name +
           "(int n, char* to, int base) { char digits[33], *d = digits, *s = to; unsigned u = (unsigned)n; if (n < 0 "
           "&& base == 10) { *s++ = '-'; u = 0 - u; } do *d++ = \"0123456789abcdefghijklmnopqrstuvwxyz\"[u % "
           "(unsigned)base]; while (u /= (unsigned)base); while (d > digits) *s++ = *--d; *s = 0; return to; }"},
      {"countof", as + "(array) (sizeof(array) / sizeof *(array))"},
      {"errno_t", "typedef int " + name + ";"},
      {"_int64", as + " long long"},
      {"TRUNCATE", as + " ((size_t)-1)"},
      {"fpurge", "#include <stdio_ext.h>\n" + as + " __fpurge"},
      {"arc4random_uniform", as + "(below) ((unsigned)rand() % (below))"},
  };
}

}  // namespace

std::optional<Supplement> supplement_for(const std::string& name, bool in_cpp) {
  for (const Header& header : implicit_headers) {
    const bool is_of_c = contains(header.name, ".h");
    if (!contains(header.names, " " + name + " ") || !(in_cpp || is_of_c)) continue;
    const std::string include = fmt::format("#include <{}>\n", header.name);
    return Supplement{header.name, is_of_c ? include : "#ifdef __cplusplus\n" + include + "#endif\n"};
  }
  const auto definitions = definitions_under(name);
  const auto found = definitions.find(name.substr(name.starts_with('_') ? 1 : 0));
  if (found == definitions.end()) return std::nullopt;
  return Supplement{
      "", "#include <ctype.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n" + found->second + "\n"};
}

}  // namespace viva::c_family
