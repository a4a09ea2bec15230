/* VIVA_VALUE adds a value to the event that is being reported. */
static char viva_text[64];

static void viva_scalar(const char* kind, const char* text) {
  viva_begin_value(kind), viva_put(text), viva_end_value();
}
static void viva_signed(long long value) { sprintf(viva_text, "%lld", value), viva_scalar("c-number", viva_text); }
static void viva_unsigned(unsigned long long value) {
  sprintf(viva_text, "%llu", value), viva_scalar("c-number", viva_text);
}
static void viva_float(float value) { sprintf(viva_text, "%.7g", value), viva_scalar("number", viva_text); }
static void viva_double(double value) { sprintf(viva_text, "%.15g", value), viva_scalar("number", viva_text); }
static void viva_char(char value) { viva_begin_value("text"), viva_put_bytes(&value, value != 0), viva_end_value(); }
static void viva_bool(int value) { viva_scalar("c-truth", value ? "true" : "false"); }
static void viva_string(const char* value) { viva_scalar(value ? "text" : "nothing", value ? value : ""); }
static void viva_pointer(const void* value) { viva_scalar(value ? "unreadable" : "nothing", ""); }

/* Each branch must compile for any type, so only the chosen one gets the value. */
#define VIVA_AS(type, put, value) \
  type:                           \
  put(_Generic((value), type: (value), default: 0))
#define VIVA_IS_POINTER(value) (__builtin_classify_type(value) == __builtin_classify_type(viva_text + 0))

#define VIVA_VALUE(value)                                                                                        \
  __extension__ _Generic((value),                                                                                \
      VIVA_AS(_Bool, viva_bool, value),                                                                          \
      VIVA_AS(char, viva_char, value),                                                                           \
      VIVA_AS(signed char, viva_signed, value),                                                                  \
      VIVA_AS(short, viva_signed, value),                                                                        \
      VIVA_AS(int, viva_signed, value),                                                                          \
      VIVA_AS(long, viva_signed, value),                                                                         \
      VIVA_AS(long long, viva_signed, value),                                                                    \
      VIVA_AS(unsigned char, viva_unsigned, value),                                                              \
      VIVA_AS(unsigned short, viva_unsigned, value),                                                             \
      VIVA_AS(unsigned, viva_unsigned, value),                                                                   \
      VIVA_AS(unsigned long, viva_unsigned, value),                                                              \
      VIVA_AS(unsigned long long, viva_unsigned, value),                                                         \
      VIVA_AS(float, viva_float, value),                                                                         \
      VIVA_AS(double, viva_double, value),                                                                       \
      VIVA_AS(long double, viva_double, value),                                                                  \
      VIVA_AS(char*, viva_string, value),                                                                        \
      VIVA_AS(const char*, viva_string, value),                                                                  \
      default: __builtin_choose_expr(VIVA_IS_POINTER(value),                                                     \
                                     viva_pointer(__builtin_choose_expr(VIVA_IS_POINTER(value), (value), NULL)), \
                                     viva_scalar("unreadable", "")))

#define VIVA_RETURN(call, rest)                                           \
  {                                                                       \
    __typeof__(call) viva_result = call;                                  \
    __typeof__(((void)0, viva_result rest)) viva_part = viva_result rest; \
    viva_keep(&viva_result, sizeof viva_result);                          \
    viva_begin_event("returned");                                         \
    VIVA_VALUE(viva_part);                                                \
    viva_end_event();                                                     \
  }
#define VIVA_RUN(work) work()
