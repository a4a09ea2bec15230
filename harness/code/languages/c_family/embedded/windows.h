#include <ctype.h>
#include <stdlib.h>
#include <string.h>
typedef void* HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef struct {
  SHORT X, Y;
} COORD;
enum { STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
#define TRUE 1
#define FALSE 0
static inline HANDLE GetStdHandle(int which) {
  (void)which;
  return 0;
}
static inline void Sleep(DWORD milliseconds) { (void)milliseconds; }
static inline BOOL Beep(DWORD pitch, DWORD milliseconds) {
  (void)pitch;
  (void)milliseconds;
  return 1;
}
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) {
  (void)console;
  (void)colour;
  return 1;
}
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) {
  (void)console;
  (void)place;
  return 1;
}
static inline BOOL SetConsoleTitle(const void* title) {
  (void)title;
  return 1;
}
static inline BOOL SetConsoleTitleA(const char* title) {
  (void)title;
  return 1;
}
static inline BOOL SetConsoleOutputCP(UINT page) {
  (void)page;
  return 1;
}
static inline BOOL SetConsoleCP(UINT page) {
  (void)page;
  return 1;
}
