#include "marking/prepare/prepare.hpp"

#include <algorithm>

#include "base/formats/digest.hpp"
#include "marking/examine/calibrate.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/examine/profile.hpp"
#include "marking/judge/judge.hpp"
#include "running/dialogue/play.hpp"

namespace viva {
namespace {

/// The quickest of a few runs has the least of the machine's noise in it.
void take_time(const Lab& lab, Case& timed, Limits limits, SandboxRunner& reference) {
  constexpr int runs = 3;
  const Profile profile = timed.target().is_main() ? calibrate({lab}, {}, reference) : blank_profile(lab);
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

void prepare_case(Preparing with) {
  Case& taking = with.prepared;
  const Limits limits = taking.run() != nullptr ? taking.run()->limits : Limits{};
  if (limits.awaits_reference()) {
    Limits generous = limits;
    generous.set_cpu(std::max<std::chrono::milliseconds>(limits.cpu, std::chrono::seconds(10)));
    generous.times_reference = 0;
    taking.set_limits(generous);
  }
  std::visit([&](auto& kind) { kind.prepare(with); }, taking.kind);
  if (limits.awaits_reference()) take_time(with.lab, taking, limits, with.runner());
}

}  // namespace

Finding try_the_reference(const Lab& lab, const Dialogue& dialogue, Runner& reference) {
  const Profile profile = blank_profile(lab);
  return judge_script(dialogue, play_along(dialogue, profile, reference), profile.phrasing);
}

Transcript repeatable_output(const Lab& lab, std::size_t line, Streams streams, Runner& reference,
                             const std::string& occasion) {
  streams.expected.clear();
  streams.settings.run.limits.output = largest_stream;
  Finding first = judge_streams(streams, play(reference, streams));
  if (!first.is_pass())
    throw FileError(lab.file, line, occasion + "the reference fails this case. " + about_the_reference(first));
  streams.expect({first.transcript.turns.front().reply});
  if (const Finding again = judge_streams(streams, play(reference, streams)); !again.is_pass()) {
    throw FileError(
        lab.file, line,
        "the reference prints something else each time, so no program could match it. " + about_the_reference(again));
  }
  return std::move(first.transcript);
}

void take_written_files(Dialogue& dialogue, const Preparing& with, const std::function<Transcript()>& run) {
  std::vector<std::string> open = dialogue.run.outputs;
  std::erase_if(open, [&](const std::string& name) {
    return dialogue.writes.at(name) != ExpectedFile(std::shared_ptr<const Bytes>());
  });
  if (open.empty()) return;
  Transcript first = run();
  if (auto mishap = judge_mishap(first, dialogue.end)) {
    mishap->transcript = first;
    with.reject("the reference fails this case. " + about_the_reference(*mishap));
  }
  FileSet again = run().files;
  for (const std::string& name : open) {
    if (!first.files.contains(name)) with.reject("the reference does not write " + name + " in this case.");
    if (again[name] != first.files[name])
      with.reject("the reference writes another " + name + " each time, so no program could match it.");
    dialogue.expect_file(name, {std::move(again[name])});
  }
}

PreparedLab prepare(Lab lab, Builder& builder, Sandbox& sandbox) {
  Reference reference(lab, builder, sandbox);
  std::map<std::string, std::shared_ptr<const Player>> players;
  const auto prepare_one = [&](Case& each) {
    prepare_case({lab, each, &reference, [&]() -> SandboxRunner& { return reference.runner_for(each); },
                  builder.shortcuts(), sandbox, players});
  };
  std::map<std::string, std::string> digests;
  for (Case& each : lab.cases) {
    if (each.rests_on_reference()) each.heading.digest = digest_of({each.heading.digest, reference.digest()});
    // A verdict also rests on those of the cases that it needs, which come before it.
    for (const auto& name : each.rests_on()) each.heading.digest = digest_of({each.heading.digest, digests.at(name)});
    digests[each.heading.name] = each.heading.digest;
    prepare_one(each);
  }
  for (Case& choosing : lab.cases_for_choosing) {
    if (choosing.rests_on_reference())
      choosing.heading.digest = digest_of({choosing.heading.digest, reference.digest()});
    const auto same =
        std::ranges::find(lab.cases, choosing.heading.name, [](const Case& each) { return each.heading.name; });
    if (same != lab.cases.end()) {
      choosing.kind = same->kind;
    } else {
      prepare_one(choosing);
    }
  }
  return {std::move(lab)};
}

}  // namespace viva
