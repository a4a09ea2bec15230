// What a program is denied where the warden cannot see it: by Landlock, by a filter of its own, or by a lack of the
// machine's.
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <clocale>
#include <cstdlib>
#include <cstring>

#include "running/preload/parts.hpp"
#include "running/preload/replacing.hpp"

namespace viva::preload {
namespace {

/// Keeps the first one.
void note_denial(const char* what, const char* name = "") {
  if (shared == nullptr || shared->denial.front() != '\0') return;
  std::size_t size = 0;
  for (const char* part : {what, name}) {
    while (*part != '\0' && size + 1 < shared->denial.size()) shared->denial[size++] = *part++;
  }
}

/// A program that asks for a locale mostly wants letters beyond ASCII, which this one has.
template <typename Ask>
auto locale_or_stand_in(const char* name, Ask ask) {
  const auto locale = ask(name);
  if (locale != nullptr || name == nullptr || *name == '\0' || shared == nullptr || is_python_busy_with_itself())
    return locale;
  note_denial("the locale ", name);
  return ask("C.UTF-8");
}

}  // namespace

void note_failure_to_write(const char* path) {
  // The run's own files are as the program has made them.
  const bool is_outside = path != nullptr && (path[0] == '/' || path[0] == '.');
  if (is_outside && (errno == EACCES || errno == EROFS)) note_denial("writing to ", path);
}

/// Without namespaces, the filter only pretends to set most modes.
REPLACE(int, chmod, (const char* path, unsigned mode)) {
  const int result = ORIGINAL(chmod)(path, mode);
  struct stat status{};
  if (result == 0 && kernel(SYS_newfstatat, AT_FDCWD, path, &status, 0) == 0 &&
      ((status.st_mode ^ mode) & S_IRWXU) != 0)
    note_denial("chmod()");
  return result;
}

/// Nobody has logged in on the run's terminal.
REPLACE(char*, getlogin, ()) { return std::getenv("LOGNAME"); }

REPLACE(int, getlogin_r, (char* name, std::size_t size)) {
  const char* const login = replaced_getlogin();
  if (login == nullptr || std::strlen(login) >= size) return ERANGE;
  std::memcpy(name, login, std::strlen(login) + 1);
  return 0;
}

REPLACE(int, kill, (int process, int signal)) {
  const int result = ORIGINAL(kill)(process, signal);
  if (result != 0 && errno == EPERM) note_denial("kill()");
  return result;
}

/// Java tries out each kind of socket as soon as a program opens a file. The warden need not hear of those.
REPLACE(int, socket, (int family, int type, int protocol)) {
  Dl_info caller{};
  const bool is_a_trial = runtime == Runtime::java && ::dladdr(__builtin_return_address(0), &caller) != 0 &&
                          std::strstr(caller.dli_fname, "/libnet.so") != nullptr;
  return is_a_trial ? with_errno(EACCES) : ORIGINAL(socket)(family, type, protocol);
}

REPLACE(char*, setlocale, (int category, const char* name)) {
  return locale_or_stand_in(name, [&](const char* each) { return ORIGINAL(setlocale)(category, each); });
}

/// C++'s library calls `newlocale` by this name.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
REPLACE(void*, __newlocale, (int categories, const char* name, void* base)) {
  return locale_or_stand_in(name, [&](const char* each) { return ORIGINAL(__newlocale)(categories, each, base); });
}

REPLACE(void*, newlocale, (int categories, const char* name, void* base)) {
  return replaced___newlocale(categories, name, base);
}

}  // namespace viva::preload
