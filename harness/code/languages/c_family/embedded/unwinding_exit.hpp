/* Goes before each source, for `with_an_exit_that_unwinds`. */
#ifndef exit
#include <stdlib.h>

#include <algorithm>
#include <cstdlib>
extern "C" __attribute__((noreturn)) void viva_exit(int) __asm__("exit");
namespace std {
using ::viva_exit;
}
#define exit viva_exit
#endif
#line 1
