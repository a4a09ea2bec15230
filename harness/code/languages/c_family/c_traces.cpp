#include "code/languages/c_family/c_traces.hpp"

#include <csignal>
#include <set>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "code/languages/c_family/c_instruments.hpp"
#include "code/languages/c_family/other_compilers.hpp"
#include "code/languages/diagnostics.hpp"

namespace viva::c_family {
namespace {

/// The pieces of `report` that each begin with a line in which `opening` is found.
Words sections_of(const std::string& report, const Regex& opening) {
  Words sections;
  for (const std::string_view line : split(report, '\n')) {
    if (opening.found_in(line)) sections.emplace_back();
    if (!sections.empty()) sections.back().append(line).append("\n");
  }
  return sections;
}

std::vector<Stack> sanitizer_stacks_in(const std::string& text) {
  static const Regex frame(R"( +#(\d+) 0x\w+ +\((.*)\+(0x\w+)\).*)");
  std::vector<Stack> stacks;
  for (const std::string_view line : split(text, '\n')) {
    const auto parts = frame.groups(line);
    if (parts.empty()) continue;
    if (parts[0] == "0" || stacks.empty()) stacks.emplace_back();
    stacks.back().push_back({.file = parts[1], .address = parts[2]});
  }
  return stacks;
}

/// The watcher's stacks are those that no report of a fault introduces.
std::vector<Stack> watchers_stacks_in(const std::string& report) {
  static const Regex of_a_fault(std::string("(?:") + mark_of_no_return +
                                R"(|runtime error: .*)\n(?:.*\n){0,4}?(?: +#.*\n)+)");
  return sanitizer_stacks_in(of_a_fault.replace_all(report, ""));
}

std::vector<Stack> valgrind_stacks_in(const std::string& text) {
  static const Regex frame(R"(==\d+== +(at|by) 0x\w+: (.*?)(?: \((?:in (/.*)|([^()]*):(\d{1,9}))\))?)");
  std::vector<Stack> stacks;
  for (const std::string_view line : split(text, '\n')) {
    const auto parts = frame.groups(line);
    if (parts.empty()) continue;
    if (parts[0] == "at" || stacks.empty()) stacks.emplace_back();
    stacks.back().push_back({.file = parts[2] + parts[3],
                             .line = parts[4].empty() ? 0 : std::stoul(parts[4]),
                             .function = plain_function_name(parts[1])});
  }
  return stacks;
}

Trace trace_of(Diagnosis diagnosis, std::vector<Stack> stacks) {
  constexpr std::size_t calls_of_a_recursion = 25;
  stacks.resize(2);
  if (diagnosis.mistake == Mistake::endless_recursion && stacks[0].size() < calls_of_a_recursion)
    diagnosis.mistake = Mistake::stack_too_small;
  if (diagnosis.mistake == Mistake::outside_array || diagnosis.mistake == Mistake::outside_block) {
    static const Regex before("underflows|left|before");
    diagnosis.value = diagnosis.value.empty() ? "" : before.matches(diagnosis.value) ? "before" : "past";
  }
  std::erase(diagnosis.size, ',');
  return {std::move(diagnosis), std::move(stacks[0]), std::move(stacks[1])};
}

/// Why the C or C++ library gave up.
Diagnosis reason_for_abort(const std::string& last_words) {
  using D = Diagnosis;
  static const Regex thrown(R"(terminate called after throwing an instance of '(.*)'\n(?:  what\(\): ( .*))?)");
  static const MistakePattern mistakes[]{
      {R"(out-of-bounds\s+index\s+(-?\d+),\s+but\s+container\s+only\s+holds\s+(\d+))",
       Mistake::index_outside,
       {&D::value, &D::size}},
      {R"(what\(\):.* __(?:n|pos) \(which is (\d+)\) >=? (?:this->size\(\)|_Nm) \(which is (\d+)\))",
       Mistake::index_outside,
       {&D::value, &D::size}},
      {R"(Assertion '__(?:n|pos) <=? (?:this->)?size\(\)' failed)", Mistake::index_outside},
      {R"(in\s+an\s+empty\s+container|Assertion '!(?:this->)?empty\(\)' failed)", Mistake::empty_container},
      {R"(Error: attempt\s+to\s[^.]*(?:past-the-end|singular)[^.]*iterator)", Mistake::bad_iterator},
      {R"(Assertion '(?:get\(\) != pointer\(\)|_M_get\(\) != nullptr)' failed)", Mistake::null_pointer},
      {R"(what\(\): +(?:map|unordered_map|_Map_base)::at)", Mistake::missing_key},
      {R"(invalid_argument'\n +what\(\): +sto\w+)", Mistake::not_a_number},
      {R"(Assertion `(.*)' failed)", Mistake::failed_assertion, {&D::value}},
  };
  const auto exception = thrown.find_groups(last_words);
  auto known = first_mistake(mistakes, last_words);
  if (!known && !exception) return {};
  if (!known)
    return {.mistake = Mistake::uncaught,
            .value = exception->at(0) + (exception->at(1).empty() ? "" : ":" + exception->at(1))};
  if (exception) known->error = exception->at(0);
  // The library prints a negative index as the huge number that it became.
  if (known->mistake == Mistake::index_outside && known->value.size() == 20)
    known->value = std::to_string(static_cast<long long>(std::strtoull(known->value.c_str(), nullptr, 10)));
  return *known;
}

}  // namespace

std::string reports_among(const std::string& output) {
  static const Regex report(R"(:\d+:\d+: runtime error: .*\n(?:.*\n){0,4}?(?: +#\d+ 0x.*\n)+)");
  return contains(output, "runtime error") ? join(report.all_matches(to_valid_utf8(without_screen_codes(output))), "")
                                           : "";
}

std::vector<Trace> read_sanitizers(const std::string& report, const std::string& last_words) {
  using D = Diagnosis;
  static const Regex opening(std::string(": runtime error: |ERROR: AddressSanitizer|^") + mark_of_no_return);
  static const Regex column(R"(^.*:\d+:(\d{1,9}): runtime error)");
  // These do no harm by themselves, and the program goes on.
  static const Regex harmless(R"(^.*runtime error: (load of value|.*misaligned address 0x[^f]))");
  static const MistakePattern mistakes[]{
      {mark_of_no_return, Mistake::missing_return},
      {R"(runtime error: index (-?\d+) out of bounds for type '[^\['(]*\[(\d*))",
       Mistake::index_outside,
       {&D::value, &D::size}},
      {R"(runtime error: index (-?\d+) out of bounds)", Mistake::index_outside, {&D::value}},
      {"runtime error: .*null pointer|address points to the zero page", Mistake::null_pointer},
      {"runtime error: .*misaligned address 0xfefefefe", Mistake::unset_pointer},
      {"runtime error: division by zero|AddressSanitizer: FPE", Mistake::division_by_zero},
      {"AddressSanitizer: stack-overflow", Mistake::endless_recursion},
      {"AddressSanitizer: heap-use-after-free", Mistake::used_after_free},
      {"AddressSanitizer: attempting double-free", Mistake::freed_twice},
      {"AddressSanitizer: attempting free on", Mistake::bad_free},
      {R"(AddressSanitizer: \w+-param-overlap)", Mistake::overlapping_copy},
      {"AddressSanitizer: (?:SEGV|BUS|stack-use-after)", Mistake::bad_pointer},
      {R"('(.*)'.* <== Memory access at offset \d+ (?:partially )?(\w+flows))",
       Mistake::outside_array,
       {&D::name, &D::value}},
      {R"(is located \d+ bytes (?:to the )?(right|left|after|before) (?:of )?global variable '(.*?)')",
       Mistake::outside_array,
       {&D::value, &D::name}},
      {R"(is located \d+ bytes (?:to the )?(right|left|after|before|inside) (?:of )?(\d+)-byte region)",
       Mistake::outside_block,
       {&D::value, &D::size}},
      {"AddressSanitizer: [a-z-]*buffer-(?:over|under)flow", Mistake::outside_array},
  };
  std::vector<Trace> traces;
  for (const std::string& section : sections_of(report, opening)) {
    if (harmless.found_in(section)) continue;
    const bool aborted = contains(section, "AddressSanitizer: ABRT");
    traces.push_back(trace_of(aborted ? reason_for_abort(last_words) : first_mistake(mistakes, section).value_or(D{}),
                              sanitizer_stacks_in(section)));
    traces.back().column = std::stoul(column.capture(section).value_or("0"));
  }
  return traces;
}

std::vector<Trace> read_valgrind(const std::string& report) {
  using D = Diagnosis;
  static const Regex opening(R"(^==\d+== \S)");
  // The libraries keep blocks for themselves, as for a locale. One is the program's to free only if it asked for it.
  static const Regex is_kept("^.*(?:possibly lost|still reachable) in loss record");
  static const Regex is_the_callers(
      R"(^.*\n.*\n.*(?:\(/tmp/submission/|: (?:strn?dup|getdelim|getline|__fopen_internal|reallocarray) ))");
  static const MistakePattern mistakes[]{
      {R"(^.*== ([\d,]+) (?:\(.*\) )?bytes in .* (?:definitely lost|possibly lost|still reachable))",
       Mistake::leak,
       {&D::size}},
      {R"(^.*(?:depends on|Use of|points to|contains) uninitialised)", Mistake::unset_value},
      {"^.*Mismatched free", Mistake::mismatched_free},
      {R"(^.*Invalid free(?s:.*) is 0 bytes inside a block of size [\d,]+ free'd)", Mistake::freed_twice},
      {"^.*Invalid free", Mistake::bad_free},
      {"^.*Source and destination overlap", Mistake::overlapping_copy},
      {R"(^.*Invalid (?:read|write)(?s:.*)block of size [\d,]+ free'd)", Mistake::used_after_free},
      {R"(^.*Invalid (?:read|write)(?s:.*) bytes (after|before|inside) a block of size ([\d,]+))",
       Mistake::outside_block,
       {&D::value, &D::size}},
      {R"(^.*Invalid (?:read|write)(?s:.*)Address 0x[0-9a-f]{1,3} is not)", Mistake::null_pointer},
      {"^.*(?:Invalid (?:read|write)|Jump to the invalid|unaddressable byte)|Bad permissions for",
       Mistake::bad_pointer},
      {"^.*Process terminating(?s:.*)Integer divide by zero", Mistake::division_by_zero},
      {"^.*Process terminating", Mistake::unknown},
  };
  std::vector<Trace> traces;
  for (const std::string& section : sections_of(report, opening)) {
    if (is_kept.found_in(section) && !is_the_callers.found_in(section)) continue;
    if (auto mistake = first_mistake(mistakes, section))
      traces.push_back(trace_of(*mistake, valgrind_stacks_in(section)));
  }
  return traces;
}

bool shows_the_filling(const std::string& report, const std::string& last_words) {
  // Bytes of FE on the stack and of BE on the heap: as an address, or as an int after some counting.
  static const Regex filling(R"(fefefe|bebebe|\b(-1684\d{4}|42781\d{5}|-109479\d{4}|32001\d{5})\b|load of value)");
  return filling.found_in(report) || filling.found_in(last_words);
}

std::string plain_function_name(const std::string& demangled) {
  static const Regex decoration(R"(\(anonymous namespace\)::|\[abi:\w+\]|<[^<>]*>)");
  static const Regex name(R"(^(?:[^(]* )?([\w:~]+)(?:\(|$))");
  std::string plain = demangled;
  while (decoration.found_in(plain)) plain = decoration.replace_all(std::move(plain), "");
  if (contains(plain, "operator") || contains(plain, "{lambda") || plain.starts_with('_')) return "";
  return plain.starts_with(renamed_void_main) ? "main" : name.capture(plain).value_or("");
}

void sharpen(Diagnosis& diagnosis, const std::string& warnings) {
  static const Regex wants_an_address(R"(format .*type (?:‘|')[\w ]+ \*(?:’|'),? but .*type (?:‘|')[\w ]+(?:’|'))");
  static const Regex reads(R"(scanf(_s)?\s*\()");
  static const std::set of_pointers{Mistake::null_pointer, Mistake::unset_pointer, Mistake::bad_pointer,
                                    Mistake::unset_value, Mistake::unknown};
  for (const Diagnostic& warning : diagnostics_in(warnings)) {
    if (warning.line == diagnosis.place.line && diagnosis.place.file.ends_with(warning.file) &&
        of_pointers.contains(diagnosis.mistake) && reads.found_in(diagnosis.place.code) &&
        wants_an_address.found_in(warning.message))
      diagnosis.mistake = Mistake::missing_ampersand;
  }
}

}  // namespace viva::c_family

namespace viva {

const Tracing& c_tracing() {
  static const Tracing tracing{.whole_trace = R"(terminate called after throwing .*\n(?:  what\(\): .*\n)?)",
                               .watch = {.environment = c_family::sanitizer_settings(),
                                         .separator = ":",
                                         .signal = SIGUSR2,
                                         .sees_every_line = true,
                                         .start_up = std::chrono::milliseconds(20)},
                               .trail = {.most_runs = 24},
                               .read_samples = c_family::watchers_stacks_in};
  return tracing;
}

}  // namespace viva
