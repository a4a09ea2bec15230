/* Opens the header of every driver. That is a system header, so that the lab's warning flags hold for the student's
   code alone. code/languages/driver.hpp describes the order and the report. */
#pragma GCC system_header
#include <stdio.h>
#include <sys/syscall.h>

/* A student's own function may be named dup or unlink. */
extern long viva_system(long, ...) __asm__("syscall");
extern void viva_leave(int) __asm__("_Exit") __attribute__((noreturn));

static char viva_order[1 << 20];
static FILE* viva_file;
static long viva_output = -1;
static int viva_is_calling;

/* The lines of the order are numbered from 0. Past the last one, they are empty. */
static const char* viva_order_line(int number) {
  const char* line = viva_order;
  while (number-- > 0 && line < viva_order + sizeof viva_order - 2) line += __builtin_strlen(line) + 1;
  return line;
}

static int viva_is_asked(const char* flag) { return __builtin_strstr(viva_order_line(1), flag) != NULL; }

/* Runs before the student's globals are made. */
__attribute__((constructor(101))) static void viva_open(void) {
  FILE* order = fopen(".viva-order", "r");
  size_t size = order ? fread(viva_order, 1, sizeof viva_order - 2, order) : 0;
  while (size-- > 0) viva_order[size] = viva_order[size] == '\n' ? '\0' : viva_order[size];
  if (order) fclose(order);
  viva_system(SYS_unlinkat, -100L, ".viva-order", 0L);
  viva_file = fopen(".viva-report", "a");
  if (!viva_is_asked("prints")) return;
  viva_output = viva_system(SYS_dup, 1L);
  viva_system(SYS_dup3, viva_system(SYS_openat, -100L, "/dev/null", 1L), 1L, 0L);
}

static void viva_put_bytes(const char* text, size_t size) {
  fputs(",\"", viva_file);
  for (; size > 0; --size, ++text) {
    const unsigned char c = (unsigned char)*text;
    fprintf(viva_file, c < ' ' || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
  }
  fputs("\"", viva_file);
}

static void viva_put(const char* text) { viva_put_bytes(text, __builtin_strlen(text)); }
static void viva_begin_event(const char* name) { fprintf(viva_file, "[\"%s\"", name); }
static void viva_end_event(void) { fputs("]\n", viva_file), fflush(viva_file); }
static void viva_begin_value(const char* kind) { fprintf(viva_file, ",[\"%s\"", kind); }
static void viva_end_value(void) { fputs("]", viva_file); }

static void viva_report(const char* name, const char* text) {
  viva_begin_event(name), viva_put(text), viva_end_event();
}

__attribute__((noreturn)) static void viva_unfit(const char* cause) {
  viva_report("unfit", cause);
  fflush(stdout);
  viva_leave(0);
}

/* The rest is for calls. This ends the set-up. */
static void viva_begin_call(const char* language) {
  fflush(stdout);
  if (viva_output >= 0) viva_system(SYS_dup3, viva_output, 1L, 0L);
  viva_report("calling", language);
  viva_is_calling = 1;
}

static long double viva_number(int slot) {
  long double number = 0;
  sscanf(viva_order_line(3 + slot), "%Lf", &number);
  return number;
}

/* What a function returns is its caller's to free, so a copy of its pointers outlives the call. */
static void viva_keep(const void* value, size_t size) {
  static void* volatile kept[2];
  static int count;
  if (count < 2) __builtin_memcpy(kept[count++] = __builtin_malloc(size), value, size);
}
