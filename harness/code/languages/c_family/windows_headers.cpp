#include "code/languages/c_family/windows_headers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/system/files.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "code/languages/c_family/c_family.hpp"

namespace viva::c_family {
namespace {

constexpr std::string_view visual_studio = R"(#include <stdio.h>
#ifndef _tmain
#define _tmain main
#define _T(text) text
typedef char _TCHAR, TCHAR;
#endif
)";

// As on Windows, a key comes from the terminal and not from what the program has buffered. The numbers are TCGETS,
// TCSETS and ICANON, whose headers define names such as ECHO and B0 that a student may use.
constexpr std::string_view reading_keys = R"(#include <stdio.h>
#include <sys/syscall.h>
#ifdef __cplusplus
extern "C" long syscall(long, ...) noexcept;
#else
extern long syscall(long, ...);
#endif
static inline int _getch(void) {
  struct { unsigned flags[4]; char rest[64]; } usual = {{0}, {0}}, by_key;
  unsigned char key = 0;
  long count;
  fflush(stdout);
  syscall(SYS_ioctl, 0, 0x5401, &usual);
  by_key = usual;
  by_key.flags[3] &= ~2U;
  syscall(SYS_ioctl, 0, 0x5402, &by_key);
  count = syscall(SYS_read, 0, &key, 1);
  syscall(SYS_ioctl, 0, 0x5402, &usual);
  return count <= 0 ? -1 : key == '\n' ? '\r' : key;
}
)";

constexpr std::string_view pausing_only = "static inline int _getch(void) { return '\\r'; }\n";

constexpr std::string_view console_calls = R"(#include <stdio.h>
static inline int getch(void) { return _getch(); }
static inline int _getche(void) { return _getch(); }
static inline int getche(void) { return _getch(); }
static inline int _kbhit(void) { return 1; }
static inline int kbhit(void) { return 1; }
static inline int _putch(int key) { return putchar(key); }
static inline int putch(int key) { return putchar(key); }
)";

constexpr std::string_view windows_calls = R"(#include <ctype.h>
#include <stdlib.h>
#include <string.h>
typedef void* HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef struct { SHORT X, Y; } COORD;
enum { STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
#define TRUE 1
#define FALSE 0
static inline HANDLE GetStdHandle(int which) { (void)which; return 0; }
static inline void Sleep(DWORD milliseconds) { (void)milliseconds; }
static inline BOOL Beep(DWORD pitch, DWORD milliseconds) { (void)pitch; (void)milliseconds; return 1; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) { (void)console; (void)colour; return 1; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { (void)console; (void)place; return 1; }
static inline BOOL SetConsoleTitle(const void* title) { (void)title; return 1; }
static inline BOOL SetConsoleTitleA(const char* title) { (void)title; return 1; }
static inline BOOL SetConsoleOutputCP(UINT page) { (void)page; return 1; }
static inline BOOL SetConsoleCP(UINT page) { (void)page; return 1; }
)";

/// A program that never looks at the key only pauses, and need not be kept waiting.
bool uses_a_key(const std::string& code) {
  static const Regex bare_call(R"(([;{}]\s*)_?getche?\s*\(\s*\))");
  static const Regex call(R"(\b_?getche?\b)");
  return call.found_in(bare_call.replace_all(code, "\\1"));
}

std::string stand_in_for(const std::string& header, const std::string& code) {
  if (header == "windows.h") return std::string(windows_calls);
  if (header != "conio.h") return std::string(visual_studio);
  const bool clears_itself = Regex(R"(\bvoid\s+clrscr\b)").found_in(code);
  return std::string(uses_a_key(code) ? reading_keys : pausing_only) + std::string(console_calls) +
         (clears_itself ? "" : "static inline void clrscr(void) {}\n");
}

}  // namespace

void supply_windows_headers(Project& project) {
  static const Regex include(
      R"((?im)^\s*#\s*include\s*["<]((?:stdafx|pch|targetver|sdkddkver|tchar|conio|windows)\.h)[">])");
  std::set<std::string> included;
  std::set<std::string> present;
  std::string code;
  for (const auto& [name, content] : project.files) present.insert(ascii_lower(fs::path(name).filename().string()));
  for (const std::string& file : project.own) {
    for (auto& header : include.all_captures(project.files.at(file))) included.insert(std::move(header));
    code += scan_source(project.files.at(file), syntax).code;
  }
  for (const auto& header : included) {
    if (present.contains(ascii_lower(header))) continue;
    const std::string guard = "VIVA_" + replace_all(ascii_lower(header), ".", "_");
    project.files[fs::path(stand_ins) / header] =
        fmt::format("#ifndef {0}\n#define {0}\n{1}#endif\n", guard, stand_in_for(ascii_lower(header), code));
    project.notes.push_back(header +
                            " does not exist on this system, so a stand-in was used. Do without it if you can.");
  }
}

bool has_stand_in_for_windows(const Project& project) {
  return std::ranges::any_of(project.files,
                             [](const auto& file) { return ascii_lower(file.first) == stand_ins + "/windows.h"; });
}

}  // namespace viva::c_family
