/* Is appended to each file that has been given marks; code/languages/traces.hpp describes them. It must compile as any
   C or C++, so it includes nothing and its names are weak. */
#ifndef VIVA_TRAIL
#define VIVA_TRAIL
extern struct viva_stream* viva_stdout __asm__("stdout");
extern int viva_print(struct viva_stream*, const char*, ...) __asm__("fprintf");
extern int viva_flush(struct viva_stream*) __asm__("fflush");

__attribute__((weak)) const char* viva_place = ":0";
__attribute__((weak)) int viva_is_silent = 0;

/* Without the flush, what the line writes to stderr would come before its mark. */
static void viva_mark(char viva_sign) {
  viva_print(viva_stdout, "\036%c%s\037", viva_sign, viva_place);
  viva_flush(viva_stdout);
}

static int viva_is_worn(const char* viva_line, int viva_runs) {
  static const char* viva_lines[8191];
  static int viva_counts[8191];
  unsigned long viva_slot = (unsigned long)viva_line % 8191;
  while (viva_lines[viva_slot] && viva_lines[viva_slot] != viva_line) viva_slot = (viva_slot + 1) % 8191;
  viva_lines[viva_slot] = viva_line;
  if (viva_counts[viva_slot] > 500) return 1;
  viva_counts[viva_slot] += viva_runs;
  viva_is_silent = 0;
  return viva_counts[viva_slot] > 500;
}

__attribute__((weak)) void viva_reach(const char* viva_line, char viva_sign) {
  const int viva_is_over = viva_is_worn(viva_line, viva_sign == '>');
  viva_place = viva_line;
  if (!viva_is_silent) viva_mark(viva_is_over ? '+' : viva_sign);
  viva_is_silent = viva_is_over;
}

__attribute__((weak)) void viva_return_to(const char** viva_caller) { viva_reach(*viva_caller, '<'); }
#endif
