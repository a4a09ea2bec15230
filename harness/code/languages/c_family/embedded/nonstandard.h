/* What other compilers know and GCC does not. A program gets this opening and those paragraphs below it that it needs.
   Each paragraph defines one name with an underscore before it, which is left out where the program leaves it out. */
#ifndef VIVA_NONSTANDARD
#define VIVA_NONSTANDARD
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
/* scanf_s takes a size after the address of each text. This passes the rest on to scanf, with the size as a width. */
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
static char* viva_line(char* line, size_t size) {
  if (!fgets(line, (int)size, stdin)) return 0;
  line[strcspn(line, "\n")] = 0;
  return line;
}
#endif

#define _scanf_s(...) viva_scan(stdin, 0, __VA_ARGS__)

#define _fscanf_s(file, ...) viva_scan(file, 0, __VA_ARGS__)

#define _sscanf_s(text, ...) viva_scan(0, text, __VA_ARGS__)

#define _printf_s printf

#define _fprintf_s fprintf

static int _sprintf_s(char* to, size_t n, const char* format, ...) {
  int made;
  va_list more;
  va_start(more, format);
  made = vsnprintf(to, n, format, more);
  va_end(more);
  return made;
}
#ifdef __cplusplus
template <size_t n, class... More>
auto _sprintf_s(char (&to)[n], const char* format, More... more) {
  return _sprintf_s(to + 0, n, format, more...);
}
#endif

#define _gets(line) viva_line(line, 65536)

static char* _gets_s(char* to, size_t n) { return viva_line(to, n); }
#ifdef __cplusplus
template <size_t n, class... More>
auto _gets_s(char (&to)[n]) {
  return _gets_s(to + 0, n);
}
#endif

static int _strcpy_s(char* to, size_t n, const char* from) {
  if (strlen(from) >= n) abort();
  strcpy(to, from);
  return 0;
}
#ifdef __cplusplus
template <size_t n, class... More>
auto _strcpy_s(char (&to)[n], const char* from) {
  return _strcpy_s(to + 0, n, from);
}
#endif

static int _strcat_s(char* to, size_t n, const char* from) {
  if (strlen(to) + strlen(from) >= n) abort();
  strcat(to, from);
  return 0;
}
#ifdef __cplusplus
template <size_t n, class... More>
auto _strcat_s(char (&to)[n], const char* from) {
  return _strcat_s(to + 0, n, from);
}
#endif

static int _strncpy_s(char* to, size_t n, const char* from, size_t most) {
  *to = 0;
  strncat(to, from, most < n ? most : n - 1);
  return 0;
}
#ifdef __cplusplus
template <size_t n, class... More>
auto _strncpy_s(char (&to)[n], const char* from, size_t most) {
  return _strncpy_s(to + 0, n, from, most);
}
#endif

static int _strncat_s(char* to, size_t n, const char* from, size_t most) {
  n -= strlen(to);
  strncat(to, from, most < n ? most : n - 1);
  return 0;
}
#ifdef __cplusplus
template <size_t n, class... More>
auto _strncat_s(char (&to)[n], const char* from, size_t most) {
  return _strncat_s(to + 0, n, from, most);
}
#endif

#define _memcpy_s(to, n, from, count) (memcpy(to, from, count), 0)

#define _strtok_s strtok_r

#define _strnlen_s strnlen

static int _fopen_s(FILE** file, const char* path, const char* mode) { return (*file = fopen(path, mode)) ? 0 : 2; }

#include <time.h>
static int _localtime_s(struct tm* to, const time_t* from) {
  *to = *localtime(from);
  return 0;
}

#include <time.h>
static int _ctime_s(char* to, size_t n, const time_t* from) {
  snprintf(to, n, "%s", ctime(from));
  return 0;
}

#define _stricmp strcasecmp

#define _strcmpi strcasecmp

#define _strnicmp strncasecmp

#define _strdup strdup

static char* _strupr(char* s) {
  size_t i, n = strlen(s);
  for (i = 0; i < n; ++i) s[i] = (char)toupper(s[i]);
  return s;
}

static char* _strlwr(char* s) {
  size_t i, n = strlen(s);
  for (i = 0; i < n; ++i) s[i] = (char)tolower(s[i]);
  return s;
}

static char* _strrev(char* s) {
  size_t i, n = strlen(s);
  for (i = 0; i < n; ++i)
    if (i < n / 2) {
      const char c = s[i];
      s[i] = s[n - 1 - i];
      s[n - 1 - i] = c;
    }
  return s;
}

static char* _itoa(int n, char* to, int base) {
  char digits[33], *d = digits, *s = to;
  unsigned u = (unsigned)n;
  if (n < 0 && base == 10) {
    *s++ = '-';
    u = 0 - u;
  }
  do *d++ = "0123456789abcdefghijklmnopqrstuvwxyz"[u % (unsigned)base];
  while (u /= (unsigned)base);
  while (d > digits) *s++ = *--d;
  *s = 0;
  return to;
}

#define _countof(array) (sizeof(array) / sizeof *(array))

typedef int _errno_t;

#define __int64 long long

#define _TRUNCATE ((size_t)-1)

#include <stdio_ext.h>
#define _fpurge (__fpurge)

#define _arc4random_uniform(below) ((unsigned)rand() % (below))
