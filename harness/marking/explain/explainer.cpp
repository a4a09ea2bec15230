#include "marking/explain/explainer.hpp"

#include <algorithm>
#include <csignal>
#include <set>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "running/dialogue/play.hpp"

namespace viva {
namespace {

const Language* language_behind(const Program& program, const Sources& sources) {
  if (program.language != nullptr) return program.language;
  const auto source = std::ranges::find_if(sources, [](const auto& file) { return is_source(file.first); });
  return source == sources.end() ? nullptr : language_of(source->first);
}

std::optional<Trace> trace_in(const std::string& words) {
  for (const Language* language : all_languages()) {
    const auto read = language->tracing().read_crash;
    if (auto trace = read != nullptr ? read(words) : std::nullopt) return trace;
  }
  return std::nullopt;
}

/// The slow tools run only a few times, so they go first to what the student will read: one case of each kind of fault,
/// the shortest.
std::vector<const Case*> in_order_of_interest(const Lab& lab, const Findings& findings, const Findings& known) {
  std::vector<const Case*> cases;
  for (const Case& each : lab.cases) {
    const std::string& name = each.heading.name;
    if (findings.contains(name) && !known.contains(name) && !findings.at(name).transcript.turns.empty())
      cases.push_back(&each);
  }
  std::ranges::stable_sort(cases, {}, [&](const Case* each) {
    return std::pair(each->heading.visible, findings.at(each->heading.name).turn);
  });
  std::set<std::tuple<FindingKind, std::string, std::string>> kinds;
  std::set<const Case*> repeats;
  for (const Case* each : cases) {
    const Finding& finding = findings.at(each->heading.name);
    const std::string printed = finding.difference ? finding.difference->actual.value_or("") : "";
    if (!kinds.emplace(finding.root(), finding.call.substr(0, finding.call.find('(')), shape_of(printed)).second)
      repeats.insert(each);
  }
  std::ranges::stable_sort(cases, {},
                           [&](const Case* each) { return std::pair(each->heading.visible, repeats.contains(each)); });
  return cases;
}

}  // namespace

Explainer::Explainer(const Program& program, const Sources& sources, Builder& builder, Sandbox& sandbox)
    : program_(program),
      sources_(sources),
      sandbox_(sandbox),
      language_(language_behind(program, sources)),
      code_(sources, *program.launch.files),
      tools_(program, builder, sandbox),
      native_(program, code_, tools_) {
  if (language_ != nullptr && (!is_native() || program.build_record))
    trails_.emplace(program, *language_, sources, code_, tools_, sandbox);
}

void Explainer::explain(const Lab& lab, Findings& findings, const Findings& known) {
  for (const Case* each : in_order_of_interest(lab, findings, known)) {
    Finding& finding = findings.at(each->heading.name);
    try {
      if (trails_ && !finding.is_pass() && !finding.diagnosis && each->reported) explain(*each, finding);
    } catch (const std::exception& error) {
      // The finding stands without it.
      if (finding.for_staff.empty())
        finding.for_staff = "Viva could not look for the line: " + visible_line(error.what(), 400);
    }
    hide_the_labs_frames(finding.transcript);
  }
}

void Explainer::explain(const Case& failed, Finding& finding) {
  const FindingKind fault = finding.root();
  // What followed the reply that went wrong cannot have caused it.
  const Transcript dialogue = run_up_to(finding.transcript, finding.turn);
  // One run of tests is many calls, and the trail would not tell which of them failed.
  if (failed.target().use != Target::Use::tested) trails_->follow(finding, dialogue);
  if (finding.diagnosis) return;
  auto same = std::ranges::find_if(
      done_, [&](const Diagnosed& other) { return other.fault == fault && other.dialogue == dialogue; });
  if (same == done_.end()) same = done_.insert(same, {fault, dialogue, diagnose(fault, dialogue)});
  if (same->found && same->found->place.line > 0) finding.diagnosis = same->found;
}

std::optional<Diagnosis> Explainer::diagnose(FindingKind fault, const Transcript& dialogue) {
  switch (fault) {
    case FindingKind::uncaught_error:
      return from_the_runtimes_trace(dialogue);
    case FindingKind::died_of_signal: {
      auto found = is_native() ? native_.of_a_crash(dialogue) : std::nullopt;
      if (found && dialogue.ending == Ending{Signalled{SIGFPE}} && is_bad_access(found->mistake))
        found->bearing = Diagnosis::Bearing::earlier;
      return found;
    }
    case FindingKind::out_of_memory:
      if (!std::holds_alternative<Exceeded>(dialogue.ending))
        return is_native() ? native_.of_a_crash(dialogue) : from_the_runtimes_trace(dialogue);
      [[fallthrough]];
    case FindingKind::out_of_cpu:
    case FindingKind::stood_still:
    case FindingKind::too_much_output:
      return of_a_hang(dialogue);
    case FindingKind::too_slow: {
      auto found = of_a_hang(dialogue);
      // Nothing suggests that it would never have ended.
      if (found) found->mistake = Mistake::at_line;
      return found;
    }
    default:
      auto found = is_native() && reason_of({.kind = fault}) == Reason::wrong_output
                       ? native_.behind_wrong_output(dialogue)
                       : std::nullopt;
      if (found) found->bearing = Diagnosis::Bearing::advice;
      return found;
  }
}

std::optional<Diagnosis> Explainer::from_the_runtimes_trace(const Transcript& dialogue) {
  const auto trace = trace_in(last_words_of(dialogue));
  if (!trace) return std::nullopt;
  const Tracing& tracing = language_->tracing();
  const auto again = [&] { return watch(program_, tracing.watch, dialogue, dialogue.run.limits, sandbox_); };
  Diagnosis found = code_.locate(*trace);
  if (found.place.line == 0 && !is_native()) {
    // A runtime may print only the innermost calls, unless it is told otherwise.
    if (const auto longer = trace_in(again().last_words())) found = code_.locate(*longer);
  } else if (tracing.read_values != nullptr && found.mistake != Mistake::endless_recursion) {
    tracing.read_values(again().report.value_or(""), found);
  }
  return found;
}

Explainer::HangReport Explainer::look_at_a_hang(const Transcript& dialogue, std::chrono::milliseconds time) {
  const Tracing& tracing = language_->tracing();
  Limits limits = dialogue.run.limits;
  limits.cpu = limits.wall = time + tracing.watch.start_up;
  limits.files += 8 * megabyte;
  // It goes on growing while it tells where it is.
  if (dialogue.ending == Ending{Exceeded{Resource::memory}}) limits.memory = limits.memory / 2 + 32 * megabyte;
  std::optional<Instrumented::Run> sanitized;
  if (is_native()) sanitized = tools_.under_sanitizers(dialogue, limits, true);
  const WatchedRun run =
      sanitized ? WatchedRun(*sanitized) : watch(program_, tracing.watch, dialogue, limits, sandbox_);
  if (!run.is_stuck_like(dialogue)) {
    if (std::holds_alternative<Exceeded>(run.transcript.ending)) return {.got_there = false};
    return {sanitized ? native_.before_a_hang(dialogue, *sanitized) : std::nullopt};
  }
  if (sanitized) return {code_.locate_hang(sanitized->samples, sanitized->filled_unset_variables)};
  return {code_.locate_hang(tracing.read_samples(run.report.value_or("") + run.last_words()),
                            tracing.watch.sees_every_line)};
}

std::optional<Diagnosis> Explainer::of_a_hang(const Transcript& dialogue) {
  using namespace std::chrono_literals;
  // A glance may catch a loop that would have ended, so it counts only where a long look has found the same before.
  if (!known_hangs_.empty()) {
    const auto found = look_at_a_hang(dialogue, 50ms).diagnosis;
    if (found && std::ranges::count(known_hangs_, found->place) > 0) return found;
  }
  if (long_looks_left_-- <= 0) return std::nullopt;
  const Limits& limits = dialogue.run.limits;
  const auto limit =
      dialogue.ending == Ending{Exceeded{Resource::reply}} ? 2 * limits.reply : std::min(limits.cpu, limits.wall);
  HangReport report = look_at_a_hang(dialogue, limit / 2);
  if (!report.got_there) report = look_at_a_hang(dialogue, 3 * limit);
  if (report.diagnosis) known_hangs_.push_back(report.diagnosis->place);
  return report.diagnosis;
}

void Explainer::hide_the_labs_frames(Transcript& transcript) const {
  if (!is_exit(transcript.ending) || is_success(transcript.ending)) return;
  // A case may bring files of its own.
  FileSet files = transcript.run.support_files();
  for (const auto& [name, content] : *program_.launch.files) {
    if (is_code(name)) files.emplace(name, content);
  }
  const OwnCode code(sources_, files);
  std::string reply = without_screen_codes(transcript.last_words());
  for (const Language* language : all_languages()) {
    const auto frames_in = language->tracing().frames_in;
    for (const Frame& frame : frames_in != nullptr ? frames_in(last_words_of(transcript)) : Stack{}) {
      if (code.is_of_the_lab(frame) && contains(reply, frame.text))
        transcript.last_words() = reply = replace_all(reply, frame.text, "");
    }
  }
}

}  // namespace viva
