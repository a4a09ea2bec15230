#include <fmt/core.h>

#include <algorithm>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "code/languages/drivers.hpp"

namespace viva {
namespace {

// The driver's header is this and one of the three texts below. It is a system header, so that the lab's warning flags
// hold for the student's code alone.
constexpr const char* reporting_in_c = R"c(#pragma GCC system_header
#include <stdio.h>
extern void viva_leave(int) __asm__("_Exit") __attribute__((noreturn));
static void viva_report(const char* status, const char* text) {
  FILE* file = fopen(".viva-report", "w");
  if (file) fprintf(file, "%s\n%s", status, text), fclose(file);
}
__attribute__((noreturn)) static void viva_not_built(const char* cause) {
  viva_report("not-built", cause);
  fflush(stdout);
  viva_leave(0);
}
)c";

// In both languages, VIVA_RETURN reports the value of a call. \1 and \2 are `number_mark` and `truth_mark`.
constexpr const char* values_in_c = R"c(
static char viva_text[64];
static void viva_signed(const char* status, long long value) { sprintf(viva_text, "\2%lld", value); viva_report(status, viva_text); }
static void viva_unsigned(const char* status, unsigned long long value) { sprintf(viva_text, "\2%llu", value); viva_report(status, viva_text); }
static void viva_float(const char* status, float value) { sprintf(viva_text, "\1%.7g", value); viva_report(status, viva_text); }
static void viva_double(const char* status, double value) { sprintf(viva_text, "\1%.15g", value); viva_report(status, viva_text); }
static void viva_char(const char* status, char value) { sprintf(viva_text, "%c", value); viva_report(status, viva_text); }
static void viva_bool(const char* status, int value) { viva_report(status, value ? "\2true" : "\2false"); }
static void viva_string(const char* status, const char* value) { viva_report(status, value ? value : "nothing"); }
static void viva_other(const char* status, ...) { viva_report("unreadable", ""); }
#define VIVA_RETURN(status, call) __extension__ _Generic((call), _Bool: viva_bool, char: viva_char, \
    signed char: viva_signed, short: viva_signed, int: viva_signed, long: viva_signed, long long: viva_signed, \
    unsigned char: viva_unsigned, unsigned short: viva_unsigned, unsigned: viva_unsigned, unsigned long: viva_unsigned, \
    unsigned long long: viva_unsigned, float: viva_float, double: viva_double, long double: viva_double, \
    char*: viva_string, const char*: viva_string, default: viva_other)(status, call)
)c";

// Of the overloads of `as` that fit a type, the one with the highest Rank is chosen.
constexpr const char* values_in_cpp = R"c(
namespace viva_driver {
using std::string;
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <class T> string text(const T& value);
static bool is_readable = true;

template <class T> string put(const T& value, const char* mark, int digits = 6) {
  std::ostringstream out;
  out.precision(digits);
  out << mark << value;
  return out.str();
}
template <class T> using Only = typename std::enable_if<T::value, string>::type;
template <class T> Only<std::is_same<T, bool> > as(const T& value, Rank<6>) { return value ? "\2true" : "\2false"; }
template <class T> Only<std::is_same<T, char> > as(const T& value, Rank<6>) { return string(1, value); }
template <class T> Only<std::is_convertible<T, const char*> > as(const T& value, Rank<6>) { return value ? string(value) : "nothing"; }
template <class T> Only<std::is_integral<T> > as(const T& value, Rank<5>) { return put(+value, "\2"); }
template <class T> Only<std::is_floating_point<T> > as(const T& value, Rank<5>) { return put(value, "\1", sizeof value > 4 ? 15 : 7); }
template <class T> Only<std::is_pointer<T> > as(const T& value, Rank<5>) { is_readable &= !value; return "nothing"; }
template <class T> auto as(const T& value, Rank<4>) -> decltype(value.has_value(), string()) { return value ? text(*value) : "nothing"; }
template <class T> auto as(const T& value, Rank<3>) -> decltype(std::declval<std::ostream&>() << value, string()) { return put(value, ""); }
template <class A, class B> string as(const std::pair<A, B>& value, Rank<2>) { return "[" + text(value.first) + ", " + text(value.second) + "]"; }
template <class T> auto as(const T& value, Rank<2>) -> decltype(sizeof(typename T::mapped_type), string()) {
  string all;
  for (const auto& each : value) all += ", " + text(each.first) + ": " + text(each.second);
  return "{" + all.erase(0, 2) + "}";
}
template <class T> auto as(const T& value, Rank<1>) -> decltype(value.begin(), string()) {
  string all;
  for (const auto& each : value) all += ", " + text(each);
  return "[" + all.erase(0, 2) + "]";
}
template <class T> string as(const T&, Rank<0>) { is_readable = false; return ""; }
template <class T> string text(const T& value) { return as(value, Rank<6>()); }

// After a call that gives no value, the comma is the built-in one.
struct Result { string value; };
template <class T> Result operator,(const T& value, Result) { return Result{text(value)}; }
static void report(const char* status, const Result& result) { viva_report(is_readable ? status : "unreadable", result.value.c_str()); }
}
#define VIVA_RETURN(status, ...) viva_driver::report(status, ((__VA_ARGS__), viva_driver::Result{"nothing"}))
)c";

constexpr const char* running_googletest = R"c(
static int viva_run(char** arguments, const std::string& file) {
  const std::string wanted = arguments[1];
  int count = 1;
  testing::VIVA_START(&count, arguments);
  testing::UnitTest& all = *testing::UnitTest::GetInstance();
  const testing::TestInfo* chosen = nullptr;
  std::string text;
  for (int i = 0; i < all.total_test_suite_count(); ++i) {
    for (int k = 0; k < all.GetTestSuite(i)->total_test_count(); ++k) {
      const testing::TestInfo* test = all.GetTestSuite(i)->GetTestInfo(k);
      const std::string name = std::string(test->test_suite_name()) + "." + test->name();
      // A student's own tests earn nothing.
      if (test->file() == file && name.find("DISABLED_") == name.npos) text += name + "\n";
      if (name == wanted) chosen = test;
    }
  }
  if (!chosen) return viva_report("listed", text.c_str()), 0;
  testing::GTEST_FLAG(filter) = wanted;
  delete all.listeners().Release(all.listeners().default_result_printer());
  const bool failed = RUN_ALL_TESTS() != 0;
  text = "";
  for (int i = 0; i < chosen->result()->total_part_count() && text.empty(); ++i) {
    const testing::TestPartResult& part = chosen->result()->GetTestPartResult(i);
    if (!part.failed()) continue;
    if (part.file_name()) text = part.file_name() + (":" + std::to_string(part.line_number())) + ": ";
    text += part.message();
  }
  viva_report(failed ? "failed" : chosen->result()->Passed() ? "passed" : "skipped", text.c_str());
  return 0;
}
)c";

const std::string driver_header = stand_ins + "/viva_driver.h";
const std::string c_stub = " viva_not_built({}); ";

/// A parameter's declaration, taken apart.
struct Parameter {
  /// Without its "&", and without the "*" or "[]" that make it an array.
  std::string type;
  bool is_reference = false;
  bool is_array = false;
  /// For an array of several dimensions, the sizes of all but the first.
  Words sizes;
};

Parameter parameter_from(const std::string& declared) {
  static const Regex parts(R"((?s)(.*?[\s*&>])\s*[\pL\pN_]+\s*((?:\[[^\]]*\]\s*)*)(?:=.*)?)");
  static const Regex size(R"(\[\s*([^\]]*?)\s*\])");
  const Words found = parts.groups(declared);
  if (found.empty()) return {};
  Parameter parameter{std::string(trim(replace_all(found[0], "&", ""))), contains(found[0], "&"), !found[1].empty()};
  if (parameter.is_array) parameter.sizes = size.all_captures(found[1].substr(found[1].find(']') + 1));
  if (!parameter.is_array && parameter.type.ends_with('*')) {
    parameter.type.pop_back();
    parameter.is_array = true;
  }
  return parameter;
}

std::string initialiser(const Argument& argument, bool of_characters) {
  using enum Argument::Kind;
  if (argument.kind == text && of_characters) return "'" + (argument.written == "'" ? "\\'" : argument.written) + "'";
  if (argument.kind == text) return text_literal(argument);
  if (argument.kind == code) return argument.written;
  if (argument.kind != list) return argument.kind == yes ? "!0" : argument.kind == no ? "!1" : "NULL";
  Words items;
  for (const Argument& item : argument.items) items.push_back(initialiser(item, of_characters));
  return "{" + join(items, ", ") + "}";
}

/// A value is put into a variable of the type that the student asks for, be that a vector, a string or an array.
std::string variable_for(const Argument& argument, Parameter parameter, const std::string& name, bool is_template) {
  using enum Argument::Kind;
  static const Regex character(R"((const\s+)?((un)?signed\s+)?char\s*|.*<\s*char\s*>.*)");
  static const Regex constant(R"([A-Z_\d\s+*]+)");
  const bool holds_characters =
      character.matches(parameter.type) && (!parameter.is_array || (argument.kind == list && parameter.sizes.empty()));
  std::string value = initialiser(argument, holds_characters);
  if (is_template) {
    const bool is_of_texts = !argument.items.empty() && argument.items.front().kind == text;
    const std::string item = is_of_texts ? "std::string" : contains(value, ".") ? "double" : "int";
    parameter.type = argument.kind == text   ? "std::string"
                     : argument.kind != list ? "auto"
                     : parameter.is_array    ? item
                                             : "std::vector<" + item + ">";
  }
  std::string sizes;
  // A function may write past the end of the text that it is given.
  if (parameter.is_array) sizes = argument.kind == text ? fmt::format("[{}]", value.size() + 1024) : "[]";
  if (parameter.is_array && value == "{}") value = "{0}";
  for (const std::string& size : parameter.sizes) {
    const bool is_known = constant.matches(size) || argument.items.empty();
    sizes += "[" + (is_known ? size : std::to_string(argument.items.front().items.size())) + "]";
  }
  return fmt::format("{} {}{} = {}; ", parameter.type, name, sizes, value);
}

std::string body_for(const Call& call, const Definition* definition, bool is_cpp) {
  static const Regex returns_nothing(R"(\bvoid\s+$)");
  static const Regex is_generic(R"(\b(?:typename|class)\s+(\w+)\s*[,>])");
  std::string body;
  Words arguments;
  for (const Argument& each : call.arguments) {
    const std::size_t place = arguments.size();
    const bool is_declared = definition != nullptr && place < definition->parameters.size();
    const Parameter parameter = is_declared ? parameter_from(definition->parameters[place]) : Parameter{};
    const bool is_plain =
        each.kind != Argument::Kind::list && each.kind != Argument::Kind::text && !parameter.is_reference;
    arguments.push_back(is_plain || parameter.type.empty() ? initialiser(each, false) : fmt::format("viva_{}", place));
    if (is_plain || parameter.type.empty()) continue;
    const bool is_template =
        std::ranges::any_of(is_generic.all_captures(definition->before) + Words{"auto"},
                            [&](const auto& type) { return names_in(parameter.type).contains(type); });
    body += variable_for(each, parameter, arguments.back(), is_template);
  }
  const std::string code = call.function + "(" + join(arguments, ", ") + ")" + call.rest;
  if (!is_cpp && definition != nullptr && returns_nothing.found_in(definition->before))
    return body + code + R"(; viva_report("value", "nothing");)";
  const bool is_own = definition != nullptr || !call.rest.empty();
  return body + fmt::format(R"(VIVA_RETURN("{}", {});)", is_own ? "value" : "borrowed", code);
}

/// It includes the student's file, and so sees static functions and templates too.
Driver drive_calls(const FileSet& sources, const std::string& file, const std::vector<const Call*>& calls,
                   bool is_cpp) {
  const auto definitions = definitions_in(scan_file(file, sources.at(file)).code, c_family::syntax);
  const std::string own = "#include \"" + driver_header + "\"\n";
  const std::string theirs = "#include \"" + to_valid_utf8(file) + "\"\n";
  // The student's macros must not reach the C++ library, but in C they may choose what its headers declare.
  std::string code = is_cpp ? "#include <sstream>\n" + own + theirs : theirs + own;
  std::string choice;
  for (const Call* call : calls) {
    code += fmt::format("static void viva_call_{}(void) {{ {} }}\n", call->key(),
                        body_for(*call, definition_for(*call, definitions), is_cpp));
    choice += fmt::format("  if (!__builtin_strcmp(viva_words[1], \"{0}\")) viva_call_{0}();\n", call->key());
  }
  code += "#undef int\nint main(int viva_count, char** viva_words) {\n" + choice +
          "  return viva_count < 2 || !viva_words;\n}\n";
  const std::string entry = is_cpp ? ".viva-driver.cpp" : ".viva-driver.c";
  return {
      .entry = entry,
      .files = {{entry, code}, {driver_header, std::string(reporting_in_c) + (is_cpp ? values_in_cpp : values_in_c)}},
      .user = entry,
      .stub = c_stub,
      // The linker then names the line that uses a missing function.
      .flags = {"-g1"}};
}

}  // namespace

Driver drive_calls_in_c(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls) {
  return drive_calls(sources, file, calls, false);
}

Driver drive_calls_in_cpp(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls) {
  return drive_calls(sources, file, calls, true);
}

Driver drive_googletest(FileSet& /*sources*/, const UnitTests& tests) {
  const bool has_mocks = contains(tests.source, "gmock/");
  const std::string framework = has_mocks ? "gmock/gmock.h" : "gtest/gtest.h";
  std::string source = tests.source;
  c_family::rename_main(source, "viva_unused_main");
  const std::string code = fmt::format(R"(#ifdef VIVA_PRECOMPILED
#include VIVA_PRECOMPILED
#endif
#include <{0}>
#define VIVA_START {1}
#include "{2}"
#include "{3}"
int main(int, char** viva_words) {{ return viva_run(viva_words, {4}); }}
)",
                                       framework, has_mocks ? "InitGoogleMock" : "InitGoogleTest", driver_header,
                                       tests.file, string_literal(tests.file));
  return {.entry = ".viva-driver.cpp",
          .files = {{".viva-driver.cpp", code},
                    {driver_header, std::string(reporting_in_c) + running_googletest},
                    {tests.file, source}},
          .user = tests.file,
          .stub = c_stub,
          .flags = (has_mocks ? Words{"-lgmock"} : Words{}) + Words{"-lgtest", "-g1"},
          .framework = framework,
          .package = has_mocks ? "libgmock-dev" : "libgtest-dev"};
}

}  // namespace viva
