#include "marking/prepare/prepare.hpp"

#include <algorithm>

#include "base/formats/digest.hpp"
#include "marking/examine/calibrate.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/examine/functions.hpp"
#include "marking/examine/held_window.hpp"
#include "marking/examine/profile.hpp"
#include "marking/judge/driver_reports.hpp"
#include "marking/judge/script_judge.hpp"
#include "marking/judge/stream_judge.hpp"
#include "marking/prepare/graph_file.hpp"
#include "marking/prepare/players.hpp"
#include "marking/prepare/walk.hpp"
#include "running/dialogue/play.hpp"

namespace viva {
namespace {

void take_graph(const Lab& lab, Case& exploring, Reference& reference) {
  auto& exploration = std::get<Exploration>(exploring.kind);
  const std::size_t line = exploring.line;
  const std::string& digest = reference.digest();
  if (auto stored = stored_graph(exploration, digest)) {
    exploration.graph = std::move(*stored);
    return;
  }
  if (digest.empty()) {
    throw FileError(
        lab.file, line,
        "exploring takes the lab's 'reference', or a graph walked with these settings in " + exploration.file + ".");
  }
  try {
    exploration.graph = walk(exploration, lab.vocabulary, reference.runner_for(exploring));
  } catch (const std::invalid_argument& error) {
    throw FileError(lab.file, line, std::string("the reference cannot be explored: ") + error.what());
  }
  try {
    replace_file(exploration.file, graph_to_json(exploration, digest));
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): a read-only lab is walked on each run instead.
  }
}

void take_replies(const Lab& lab, std::size_t line, Dialogue& following, Runner& reference) {
  const auto require_pass = [&](const Finding& finding, const std::string& cause) {
    if (finding.is_pass()) return;
    throw FileError(lab.file, line,
                    cause + about_the_reference(finding) +
                        (reason_of(finding) == Reason::still_waiting ? " If that is meant, add 'end: waits'." : ""));
  };
  const Finding first = try_the_reference(lab, following, reference);
  require_pass(first, "the reference fails this case. ");
  const Transcript model = without_the_hold(first.transcript, lab.vocabulary);
  for (const Turn& turn : model.turns) following.script[turn.step].checks = {literal_pattern(turn.reply)};
  following.follows_reference = false;
  require_pass(try_the_reference(lab, following, reference),
               "the reference prints something else each time, so no program could match it. ");
}

void follow_the_reference(const Lab& lab, Case& following, Runner& reference) {
  if (auto* streams = std::get_if<Streams>(&following.kind))
    return streams->expect({repeatable_output(lab, following.line, *streams, reference).turns.front().reply});
  take_replies(lab, following.line, std::get<Dialogue>(following.kind), reference);
}

void take_value(const Lab& lab, Case& calling, Runner& reference) {
  auto& call = std::get<Call>(calling.kind);
  call.returns = plain_value(reported_as("value", run_driver(call.run, reference)).value_or(""));
  if (const Finding finding = examine_call(call, reference); !finding.is_pass())
    throw FileError(lab.file, calling.line,
                    "the reference gives no value for this case. " + about_the_reference(finding));
}

/// The quickest of a few runs has the least of the machine's noise in it.
void take_time(const Lab& lab, Case& timed, Limits limits, SandboxRunner& reference) {
  constexpr int runs = 3;
  const Profile profile = timed.is_on_main_program() ? calibrate({lab}, {}, reference) : blank_profile(lab);
  auto quickest = std::chrono::milliseconds::max();
  for (int run = 0; run < runs; ++run) {
    reference.take_longest_time();
    if (const Finding finding = examine(timed, profile, reference); !finding.is_pass())
      throw FileError(lab.file, timed.line,
                      "the reference fails this case, so it cannot be timed. " + about_the_reference(finding));
    quickest = std::min(quickest, reference.take_longest_time());
  }
  limits.set_reference_cpu(quickest);
  timed.set_limits(limits);
}

/// Tests that do not even run with the reference are the lab's fault, and must cost no student anything.
void try_tests(const Lab& lab, const Case& testing, Runner& reference) {
  const Finding finding = examine_tests(*testing.as<UnitTests>(), reference);
  if (!finding.is_pass())
    throw FileError(lab.file, testing.line, "the reference does not pass these tests. " + about_the_reference(finding));
}

void take_from_reference(const Lab& lab, Case& taking, Reference& reference) {
  const Limits limits = taking.run() != nullptr ? taking.run()->limits : Limits{};
  if (limits.awaits_reference()) {
    Limits generous = limits;
    generous.set_cpu(std::max<std::chrono::milliseconds>(limits.cpu, std::chrono::seconds(10)));
    generous.times_reference = 0;
    taking.set_limits(generous);
  }
  if (taking.as<Exploration>() != nullptr) {
    take_graph(lab, taking, reference);
  } else if (taking.as<UnitTests>() != nullptr) {
    if (!lab.reference.empty()) try_tests(lab, taking, reference.runner_for(taking));
  } else if (taking.rests_on_reference() && taking.as<Call>() != nullptr) {
    take_value(lab, taking, reference.runner_for(taking));
  } else if (taking.rests_on_reference()) {
    follow_the_reference(lab, taking, reference.runner_for(taking));
  }
  if (limits.awaits_reference()) take_time(lab, taking, limits, reference.runner_for(taking));
}

}  // namespace

Finding try_the_reference(const Lab& lab, const Dialogue& dialogue, Runner& reference) {
  const Profile profile = blank_profile(lab);
  return judge_script(dialogue, play_along(dialogue, profile, reference), profile.speech);
}

Transcript repeatable_output(const Lab& lab, std::size_t line, Streams streams, Runner& reference) {
  streams.expected.clear();
  streams.settings.run.limits.output = largest_stream;
  Finding first = judge_streams(streams, play(reference, streams));
  if (!first.is_pass()) throw FileError(lab.file, line, "the reference fails this case. " + about_the_reference(first));
  streams.expect({first.transcript.turns.front().reply});
  if (const Finding again = judge_streams(streams, play(reference, streams)); !again.is_pass()) {
    throw FileError(
        lab.file, line,
        "the reference prints something else each time, so no program could match it. " + about_the_reference(again));
  }
  return std::move(first.transcript);
}

PreparedLab prepare(Lab lab, Builder& builder, Sandbox& sandbox) {
  build_players(lab, builder.shortcuts(), sandbox);
  Reference reference(lab, builder, sandbox);
  std::map<std::string, std::string> digests;
  for (Case& each : lab.cases) {
    if (each.rests_on_reference()) each.heading.digest = digest_of({each.heading.digest, reference.digest()});
    // A verdict also rests on those of the cases that it needs, which come before it.
    for (const auto& name : each.rests_on()) each.heading.digest = digest_of({each.heading.digest, digests.at(name)});
    digests[each.heading.name] = each.heading.digest;
    take_from_reference(lab, each, reference);
  }
  for (Case& telling : lab.telling_cases) {
    if (!telling.rests_on_reference()) continue;
    telling.heading.digest = digest_of({telling.heading.digest, reference.digest()});
    const auto same =
        std::ranges::find(lab.cases, telling.heading.name, [](const Case& each) { return each.heading.name; });
    if (same != lab.cases.end()) {
      telling.kind = same->kind;
    } else {
      take_from_reference(lab, telling, reference);
    }
  }
  return {std::move(lab)};
}

}  // namespace viva
