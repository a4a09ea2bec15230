#include "marking/explain/native_faults.hpp"

#include <algorithm>
#include <set>

#include "base/text/strings.hpp"
#include "code/languages/c_family/c_traces.hpp"
#include "code/languages/diagnostics.hpp"

namespace viva {
namespace {

/// True for the bad accesses that a run without tools may survive.
bool can_go_unnoticed(Mistake mistake) {
  return is_bad_access(mistake) && mistake != Mistake::null_pointer && mistake != Mistake::bad_pointer;
}

/// Those that a value which was never returned can lead to.
bool may_follow_from_rubbish(Mistake mistake) {
  static const std::set mistakes{Mistake::unknown,         Mistake::null_pointer, Mistake::unset_pointer,
                                 Mistake::bad_pointer,     Mistake::bad_free,     Mistake::freed_twice,
                                 Mistake::used_after_free, Mistake::uncaught};
  return mistakes.contains(mistake);
}

/// A run that a tool has cut short says nothing by its last reply.
bool went_another_way(const Transcript& original, const Transcript& again, bool was_cut_short) {
  for (std::size_t turn = 0; turn + (was_cut_short ? 1 : 0) < again.turns.size(); ++turn) {
    if (again.turns[turn].reply != original.turns[turn].reply) return true;
  }
  return !was_cut_short && again.turns.size() != original.turns.size();
}

}  // namespace

bool is_bad_access(Mistake mistake) {
  static const std::set mistakes{Mistake::null_pointer,    Mistake::unset_pointer,    Mistake::bad_pointer,
                                 Mistake::index_outside,   Mistake::outside_array,    Mistake::outside_block,
                                 Mistake::empty_container, Mistake::bad_iterator,     Mistake::unset_value,
                                 Mistake::used_after_free, Mistake::freed_twice,      Mistake::bad_free,
                                 Mistake::mismatched_free, Mistake::overlapping_copy, Mistake::missing_ampersand};
  return mistakes.contains(mistake);
}

std::optional<Diagnosis> NativeFaults::of_a_crash(const Transcript& dialogue) {
  return find(dialogue, tools_.under_sanitizers(dialogue, roomier(dialogue.run.limits, 3), true), true);
}

std::optional<Diagnosis> NativeFaults::behind_wrong_output(const Transcript& dialogue) {
  return find(dialogue, tools_.under_sanitizers(dialogue, roomier(dialogue.run.limits, 1), true), false);
}

std::optional<Diagnosis> NativeFaults::before_a_hang(const Transcript& dialogue, const Instrumented::Run& run) {
  auto found = find(dialogue, run, false);
  if (found) found->bearing = Diagnosis::Bearing::earlier;
  return found;
}

std::optional<Diagnosis> NativeFaults::find(const Transcript& dialogue, const Instrumented::Run& run,
                                            bool has_crashed) {
  const auto is_no_return = [](const Trace& trace) { return trace.diagnosis.mistake == Mistake::missing_return; };
  const auto fatal = std::ranges::find_if_not(run.traces, is_no_return);
  const auto no_return =
      std::ranges::find_if(run.traces, [&](const Trace& each) { return is_no_return(each) && returns_to_a_use(each); });
  const bool has_fatal = fatal != run.traces.end();
  if (no_return != run.traces.end() && (!has_fatal || may_follow_from_rubbish(fatal->diagnosis.mistake))) {
    Diagnosis found = code_.locate(*no_return);
    found.bearing = Diagnosis::Bearing::earlier;
    return found;
  }
  std::optional<Diagnosis> found = has_fatal ? std::optional(located(*fatal)) : std::nullopt;
  if (found && run.transcript.turns.size() < dialogue.turns.size()) found->bearing = Diagnosis::Bearing::earlier;
  if (found && (found->mistake == Mistake::missing_ampersand || found->mistake == Mistake::unset_pointer)) return found;

  // What the filling of unset memory has caused did not happen in the plain run, and must not be told as if it had.
  const bool is_of_the_filling = c_family::shows_the_filling(run.report.value_or(""), found ? run.last_words() : "") ||
                                 went_another_way(dialogue, run.transcript, has_fatal) ||
                                 (found && !has_crashed && !can_go_unnoticed(found->mistake));
  const bool is_in_doubt =
      found ? found->mistake == Mistake::bad_pointer
            : has_crashed || !run.filled_unset_variables || contains(program_.build_record->messages, "uninitialized");
  if (!is_of_the_filling && !is_in_doubt) return found;
  if (auto seen = by_valgrind(dialogue);
      seen && (can_go_unnoticed(seen->mistake) || (has_crashed && (!found || is_of_the_filling))))
    return seen;
  if (!found || (!has_crashed && !can_go_unnoticed(found->mistake))) return std::nullopt;
  if (!is_of_the_filling) return found;
  // The sanitizer did see this line go outside an array, but its numbers may be the filling's.
  if (!has_crashed && c_family::shows_the_filling(run.report.value_or(""), run.last_words())) return std::nullopt;
  if (c_family::shows_the_filling(found->value, "")) found->value.clear();
  return found;
}

std::optional<Diagnosis> NativeFaults::by_valgrind(const Transcript& dialogue) try {
  if (valgrind_runs_left_-- <= 0) return std::nullopt;
  const Instrumented::Run run = tools_.under_valgrind(dialogue, false);
  if (run.traces.empty()) return std::nullopt;
  Diagnosis found = located(run.traces.front());
  if (can_go_unnoticed(found.mistake)) found.bearing = Diagnosis::Bearing::earlier;
  return found;
} catch (const MissingTool&) {
  return std::nullopt;
}

Diagnosis NativeFaults::located(const Trace& trace) {
  Diagnosis found = code_.locate(trace);
  if (found.place.line == 0) return found;
  c_family::sharpen(found, program_.build_record->messages);
  if (found.mistake == Mistake::unset_value) found.name = name_of_the_unset(found.place);
  return found;
}

bool NativeFaults::returns_to_a_use(const Trace& missing_return) const {
  const auto places = code_.places_in(missing_return.stack);
  if (places.empty() || places[0].function.empty() || places[0].function == "main") return false;
  if (places.size() == 1) return true;
  const std::string name = Regex::quote(places[0].function.substr(places[0].function.rfind(':') + 1));
  const Regex as_a_statement(R"((^|[;{}):]|\belse)\s*(\w+(\.|->|::))*)" + name + R"(\s*\(.*\)\s*;)");
  // An object is used even where the caller ignores it, since its destructor runs.
  const Regex returns_no_object(
      R"((\b(int|bool|double|float|char|long|short|unsigned|size_t)\s|[*&]|(?m:^))\s*(\w+::)*)" + name +
      R"(\s*\([^;{]*\{)");
  return !as_a_statement.found_in(code_.code_at(places[1])) ||
         !returns_no_object.found_in(code_.code_of(places[0].file));
}

/// valgrind sees the use, and knows no names. The compiler has names, but its "may be" is often wrong, so that counts
/// only for a line that uses no other variable.
std::string NativeFaults::name_of_the_unset(const Place& place) {
  static const Regex unset(R"((?:‘|')([A-Za-z]\w*)(?:’|') (is|may be) (?:used )?uninitialized)");
  static const Regex no_variables(
      R"([\w:]+\s*\(|\b(?:\d\w*|std|cout|cerr|endl|stdout|stderr|return|else|int|long|double|float|char)\b)");
  const std::set<std::string> used = names_in(no_variables.replace_all(code_.code_at(place), " "));
  std::set<std::string> suspects;
  for (const Diagnostic& warning : diagnostics_in(tools_.warnings_of_unset_variables())) {
    const auto parts = unset.find_groups(warning.message);
    const auto warned = parts ? code_.place_of({warning.file, warning.line}) : std::nullopt;
    if (warned && code_.are_in_one_function(*warned, place) && used.contains(parts->at(0)) &&
        (parts->at(1) == "is" || used.size() == 1))
      suspects.insert(parts->at(0));
  }
  return suspects.size() == 1 ? *suspects.begin() : "";
}

}  // namespace viva
