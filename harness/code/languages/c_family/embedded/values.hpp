/* As values.h, for C++. Of the overloads of `put` that fit a type, the one with the highest Rank is chosen. */
#include <cxxabi.h>

#include <sstream>
#include <tuple>
#include <typeinfo>

namespace viva_driver {

template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};

template <class T>
void put(const T& value);

static void scalar(const char* kind, const std::string& text) {
  viva_begin_value(kind), viva_put_bytes(text.data(), text.size()), viva_end_value();
}

template <class T>
void streamed(const char* kind, const T& value, int digits = 6) {
  std::ostringstream out;
  out.precision(digits);
  out << value;
  scalar(kind, out.str());
}

template <class T>
using Only = typename std::enable_if<T::value>::type;

template <class T>
Only<std::is_same<T, bool> > put(const T& value, Rank<7>) {
  scalar("c-truth", value ? "true" : "false");
}
template <class T>
Only<std::is_same<T, char> > put(const T& value, Rank<7>) {
  scalar("text", std::string(1, value));
}
template <class T>
Only<std::is_convertible<T, const char*> > put(const T& value, Rank<7>) {
  const char* text = value;
  scalar(text ? "text" : "nothing", text ? text : "");
}
template <class T>
Only<std::is_same<typename T::traits_type, std::char_traits<char> > > put(const T& value, Rank<6>) {
  streamed("text", value);
}
template <class T>
Only<std::integral_constant<bool, std::is_integral<T>::value && sizeof(T) <= 8> > put(const T& value, Rank<5>) {
  streamed("c-number", +value);
}
template <class T>
Only<std::is_floating_point<T> > put(const T& value, Rank<5>) {
  streamed("number", value, sizeof value > 4 ? 15 : 7);
}
template <class T>
Only<std::is_pointer<T> > put(const T& value, Rank<5>) {
  scalar(value ? "unreadable" : "nothing", "");
}
template <class T>
auto put(const T& value, Rank<4>) -> decltype(value.has_value(), void()) {
  value ? put(*value) : scalar("nothing", "");
}

template <class T>
void items(const char* kind, const T& all) {
  viva_begin_value(kind);
  for (const auto& each : all) put(each);
  viva_end_value();
}
template <class T, size_t N>
void put(const T (&all)[N], Rank<4>) {
  items("list", all);
}
template <size_t N, class T>
Only<std::integral_constant<bool, N == std::tuple_size<T>::value> > fields(const T&) {}
template <size_t N, class T>
Only<std::integral_constant<bool, (N < std::tuple_size<T>::value)> > fields(const T& all) {
  put(std::get<N>(all)), fields<N + 1>(all);
}
template <class... T>
void put(const std::tuple<T...>& all, Rank<4>) {
  viva_begin_value("list"), fields<0>(all), viva_end_value();
}
template <class A, class B>
void put(const std::pair<A, B>& both, Rank<4>) {
  viva_begin_value("list"), fields<0>(both), viva_end_value();
}
template <class T>
auto put(const T& all, Rank<4>) -> decltype(sizeof(typename T::mapped_type), void()) {
  viva_begin_value("map");
  for (const auto& each : all) put(each.first), put(each.second);
  viva_end_value();
}
template <class T>
auto put(const T& all, Rank<3>) -> decltype(sizeof(typename T::key_type), void()) {
  items("set", all);
}
/* A student's own << for a vector must not make an object of it. */
template <class T>
auto put(const T& all, Rank<2>) -> decltype(all.begin(), all.get_allocator(), void()) {
  items("list", all);
}
template <class T>
auto put(const T& value, Rank<1>) -> decltype(std::declval<std::ostream&>() << value, void()) {
  streamed("object", value);
}
template <class T>
auto put(const T& all, Rank<0>) -> decltype(all.begin(), void()) {
  items("list", all);
}
struct Anything {
  template <class T>
  Anything(const T&) {}
};
static void put(Anything, ...) { scalar("unreadable", ""); }

template <class T>
void put(const T& value) {
  put(value, Rank<7>());
}

template <class T>
T&& kept(T&& value) {
  if (std::is_trivially_destructible<typename std::remove_reference<T>::type>::value)
    viva_keep(__builtin_addressof(value), sizeof value);
  return static_cast<T&&>(value);
}

// After a call that gives no value, the comma is the built-in one.
struct NoValue {};
struct Reported {};
template <class T>
Reported operator,(const T& value, NoValue) {
  viva_begin_event("returned"), put(kept(value)), viva_end_event();
  return Reported();
}
static void finish(Reported) {}
static void finish(NoValue) { viva_begin_event("returned"), scalar("nothing", ""), viva_end_event(); }

/* Without its namespace. */
static void put_name(const std::type_info& type) {
  char* whole = abi::__cxa_demangle(type.name(), 0, 0, 0);
  const std::string name = whole ? whole : type.name();
  const size_t colon = name.rfind(':', name.find('<'));
  viva_put(name.c_str() + (colon == name.npos ? 0 : colon + 1));
  __builtin_free(whole);
}

static void put_classes(const std::type_info& type) {
  put_name(type);
  if (const auto* single = dynamic_cast<const abi::__si_class_type_info*>(&type)) put_classes(*single->__base_type);
  const auto* several = dynamic_cast<const abi::__vmi_class_type_info*>(&type);
  for (unsigned i = 0; several && i < several->__base_count; ++i) put_classes(*several->__base_info[i].__base_type);
}

static void report_exception(const char* message) {
  if (!viva_is_calling) throw;
  viva_begin_event("raised"), viva_put(message), put_classes(*abi::__cxa_current_exception_type()), viva_end_event();
}

/* An exception that is not asked for stays uncaught, which shows where it was thrown. */
static void run(void (*work)()) {
  if (!viva_is_asked("catch")) return work();
  try {
    work();
  } catch (const abi::__forced_unwind&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    report_exception(error.what());
  } catch (...) {
    report_exception("");
  }
}

}  // namespace viva_driver

#define VIVA_VALUE(...) viva_driver::put(__VA_ARGS__)
#define VIVA_RETURN(...) viva_driver::finish(((__VA_ARGS__), viva_driver::NoValue()))
#define VIVA_RUN(work) viva_driver::run(work)
