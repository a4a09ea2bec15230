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

/// Players and tests judge by rules of their own, and a lab with a warm-up goes by what replies mean.
bool may_expect_one_draw(const Case& each, const Lab& lab) {
  const bool has_fixed_answers = each.as<Dialogues>() != nullptr || each.as<Streams>() != nullptr ||
                                 each.as<Call>() != nullptr || each.as<Varied>() != nullptr;
  return has_fixed_answers && !each.is_by_chance && (lab.warm_ups.empty() || each.needs.reference) &&
         (each.needs.reference || each.run()->command.empty());
}

/// True when the reference passes the case under its seed, and not under all of some others.
bool turns_on_the_seed(const Case& each, const Lab& lab, Reference& reference) try {
  constexpr std::uint32_t other_seeds = 10;
  if (!may_expect_one_draw(each, lab) || !reference.may_use_chance()) return false;
  const Profile profile = blank_profile(lab);
  const auto passes = [&](std::uint32_t offset) {
    return examine(each.reseeded(offset), profile, reference.runner_for(each)).is_pass();
  };
  for (std::uint32_t offset = 1; offset <= other_seeds; ++offset) {
    if (!passes(offset)) return passes(0);
  }
  return false;
} catch (const FileError&) {
  // A case that says what it expects stands without the reference.
  return false;
}

void prepare_case(Preparing with) {
  Case& taking = with.prepared;
  if (const auto& call = taking.target().call; call && call->follows_reference && call->rest.empty())
    with.calls_a_procedure = with.reference->has_procedure(call->name);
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

bool needs_its_reference(const Lab& lab, Builder& builder, Sandbox& sandbox) {
  const auto may_be_by_chance = [&](const Case& each) { return may_expect_one_draw(each, lab); };
  return std::ranges::any_of(lab.cases, &Case::rests_on_reference) ||
         (std::ranges::any_of(lab.cases, may_be_by_chance) && Reference(lab, builder, sandbox).may_use_chance());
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
    prepare_one(each);
    if (turns_on_the_seed(each, lab, reference)) {
      each.is_by_chance = true;
      each.heading.digest = digest_of({each.heading.digest, "by chance"});
      each.warning =
          "expects what the reference does only under this seed. A right program may draw its random numbers in "
          "another way, so one that differs needs review. Check what holds for any numbers, as a player can.";
    }
    digests[each.heading.name] = each.heading.digest;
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
