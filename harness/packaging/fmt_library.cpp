// Debian has no static fmt. Compiled with its inline functions kept, this file stands in for one.
#include <fmt/format.h>
