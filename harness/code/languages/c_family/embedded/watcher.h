/* The watcher is appended to each source file and must compile as any C or C++, so it includes nothing and its names
   are weak. After the signal, it prints the stack at each new place in the outermost call that is still running: the
   endless loop lies there, whatever it calls. */
#ifndef VIVA_WATCHER
#define VIVA_WATCHER
#ifdef __clang__
#define VIVA_UNTRACED no_sanitize("address", "coverage")
#elif __IS_RECENT__
#define VIVA_UNTRACED no_sanitize_address, no_sanitize_coverage
#else
#define VIVA_UNTRACED no_sanitize_address
#endif
#ifdef __cplusplus
extern "C" {
#endif
extern void __sanitizer_print_stack_trace(void);
extern void* viva_on_signal(int, void (*)(int)) __asm__("bsd_signal");
__attribute__((weak)) volatile int viva_is_watching = 0;
__attribute__((weak, VIVA_UNTRACED)) void __sanitizer_cov_trace_pc(void) {
  static void *viva_seen[300], *viva_top;
  static int viva_count;
  int viva_at = 0;
  if (!viva_is_watching || (char*)__builtin_frame_address(0) < (char*)viva_top) return;
  viva_top = __builtin_frame_address(0);
  while (viva_at < viva_count && viva_seen[viva_at] != __builtin_return_address(0)) ++viva_at;
  if (viva_at < viva_count || viva_count == 300) return;
  viva_seen[viva_count++] = __builtin_return_address(0);
  __sanitizer_print_stack_trace();
}
__attribute__((VIVA_UNTRACED)) static void viva_watch(int viva_signal) {
  __sanitizer_print_stack_trace();
  viva_is_watching = viva_signal;
}
__attribute__((constructor, VIVA_UNTRACED)) static void viva_listen(void) { viva_on_signal(__SIGNAL__, viva_watch); }
#ifdef __cplusplus
}
#endif
#endif
