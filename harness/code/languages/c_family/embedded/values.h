/* VIVA_RETURN reports the value of a call. \1 and \2 are `number_mark` and `truth_mark`. */
static char viva_text[64];
static void viva_signed(const char* status, long long value) {
  sprintf(viva_text, "\2%lld", value);
  viva_report(status, viva_text);
}
static void viva_unsigned(const char* status, unsigned long long value) {
  sprintf(viva_text, "\2%llu", value);
  viva_report(status, viva_text);
}
static void viva_float(const char* status, float value) {
  sprintf(viva_text, "\1%.7g", value);
  viva_report(status, viva_text);
}
static void viva_double(const char* status, double value) {
  sprintf(viva_text, "\1%.15g", value);
  viva_report(status, viva_text);
}
static void viva_char(const char* status, char value) {
  sprintf(viva_text, "%c", value);
  viva_report(status, viva_text);
}
static void viva_bool(const char* status, int value) { viva_report(status, value ? "\2true" : "\2false"); }
static void viva_string(const char* status, const char* value) { viva_report(status, value ? value : "nothing"); }
static void viva_other(const char* status, ...) { viva_report("unreadable", ""); }
#define VIVA_RETURN(status, call)        \
  __extension__ _Generic((call),         \
      _Bool: viva_bool,                  \
      char: viva_char,                   \
      signed char: viva_signed,          \
      short: viva_signed,                \
      int: viva_signed,                  \
      long: viva_signed,                 \
      long long: viva_signed,            \
      unsigned char: viva_unsigned,      \
      unsigned short: viva_unsigned,     \
      unsigned: viva_unsigned,           \
      unsigned long: viva_unsigned,      \
      unsigned long long: viva_unsigned, \
      float: viva_float,                 \
      double: viva_double,               \
      long double: viva_double,          \
      char*: viva_string,                \
      const char*: viva_string,          \
      default: viva_other)(status, call)
