/* As values.h, for C++. Of the overloads of `as` that fit a type, the one with the highest Rank is chosen. */
namespace viva_driver {
using std::string;
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};
template <class T>
string text(const T& value);
static bool is_readable = true;

template <class T>
string put(const T& value, const char* mark, int digits = 6) {
  std::ostringstream out;
  out.precision(digits);
  out << mark << value;
  return out.str();
}
template <class T>
using Only = typename std::enable_if<T::value, string>::type;
template <class T>
Only<std::is_same<T, bool> > as(const T& value, Rank<6>) {
  return value ? "\2true" : "\2false";
}
template <class T>
Only<std::is_same<T, char> > as(const T& value, Rank<6>) {
  return string(1, value);
}
template <class T>
Only<std::is_convertible<T, const char*> > as(const T& value, Rank<6>) {
  return value ? string(value) : "nothing";
}
template <class T>
Only<std::is_integral<T> > as(const T& value, Rank<5>) {
  return put(+value, "\2");
}
template <class T>
Only<std::is_floating_point<T> > as(const T& value, Rank<5>) {
  return put(value, "\1", sizeof value > 4 ? 15 : 7);
}
template <class T>
Only<std::is_pointer<T> > as(const T& value, Rank<5>) {
  is_readable &= !value;
  return "nothing";
}
template <class T>
auto as(const T& value, Rank<4>) -> decltype(value.has_value(), string()) {
  return value ? text(*value) : "nothing";
}
template <class T>
auto as(const T& value, Rank<3>) -> decltype(std::declval<std::ostream&>() << value, string()) {
  return put(value, "");
}
template <class A, class B>
string as(const std::pair<A, B>& value, Rank<2>) {
  return "[" + text(value.first) + ", " + text(value.second) + "]";
}
template <class T>
auto as(const T& value, Rank<2>) -> decltype(sizeof(typename T::mapped_type), string()) {
  string all;
  for (const auto& each : value) all += ", " + text(each.first) + ": " + text(each.second);
  return "{" + all.erase(0, 2) + "}";
}
template <class T>
auto as(const T& value, Rank<1>) -> decltype(value.begin(), string()) {
  string all;
  for (const auto& each : value) all += ", " + text(each);
  return "[" + all.erase(0, 2) + "]";
}
template <class T>
string as(const T&, Rank<0>) {
  is_readable = false;
  return "";
}
template <class T>
string text(const T& value) {
  return as(value, Rank<6>());
}

// After a call that gives no value, the comma is the built-in one.
struct Result {
  string value;
};
template <class T>
Result operator,(const T& value, Result) {
  return Result{text(value)};
}
static void report(const char* status, const Result& result) {
  viva_report(is_readable ? status : "unreadable", result.value.c_str());
}
}  // namespace viva_driver
#define VIVA_RETURN(status, ...) viva_driver::report(status, ((__VA_ARGS__), viva_driver::Result{"nothing"}))
