#include <stdio.h>
#if __READS_KEYS__
/* As on Windows, a key comes from the terminal and not from what the program has buffered. The numbers are TCGETS,
   TCSETS and ICANON, whose headers define names such as ECHO and B0 that a student may use. */
#include <sys/syscall.h>
#ifdef __cplusplus
extern "C" long syscall(long, ...) noexcept;
#else
extern long syscall(long, ...);
#endif
static inline int _getch(void) {
  struct {
    unsigned flags[4];
    char rest[64];
  } usual = {{0}, {0}}, by_key;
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
#else
static inline int _getch(void) { return '\r'; }
#endif
static inline int getch(void) { return _getch(); }
static inline int _getche(void) { return _getch(); }
static inline int getche(void) { return _getch(); }
static inline int _kbhit(void) { return 1; }
static inline int kbhit(void) { return 1; }
static inline int _putch(int key) { return putchar(key); }
static inline int putch(int key) { return putchar(key); }
#if !__HAS_OWN_CLRSCR__
static inline void clrscr(void) {}
#endif
