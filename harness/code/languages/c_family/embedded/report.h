/* Opens the header of every driver. That is a system header, so that the lab's warning flags hold for the student's
   code alone. */
#pragma GCC system_header
#include <stdio.h>
extern void viva_leave(int) __asm__("_Exit") __attribute__((noreturn));
static void viva_report(const char* status, const char* text) {
  FILE* file = fopen(".viva-report", "w");
  if (file) fprintf(file, "%s\n%s", status, text), fclose(file);
}
__attribute__((noreturn)) static void viva_not_built(const char* cause) {
  viva_report("not-built", cause);
  fflush(stdout);
  viva_leave(0);
}
