#include "base/model/finding.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace viva {
namespace {

struct Weight {
  const char* identifier;
  Outcome outcome;
  std::optional<Reason> reason;
};

constexpr std::array weights{
#define FINDING(name, outcome, ...) Weight{#name, Outcome::outcome __VA_OPT__(, Reason::__VA_ARGS__)},
#include "base/model/finding_kinds.inc"
#undef FINDING
};

const Weight& weight_of(FindingKind kind) { return weights.at(static_cast<std::size_t>(kind)); }

}  // namespace

const std::vector<std::string>& names_for(FindingKind /*kind*/) {
  static const auto names = [] {
    std::string identifiers;
    for (const Weight& each : weights) identifiers.append(each.identifier) += ',';
    return names_from(identifiers);
  }();
  return names;
}

Outcome outcome_of(const Finding& finding) { return weight_of(finding.kind).outcome; }

std::optional<Reason> reason_of(const Finding& finding) {
  const Weight& own = weight_of(finding.kind);
  return own.reason || !costs_points(finding) ? own.reason : weight_of(finding.cause).reason;
}

Finding because_of(FindingKind kind, Finding cause) {
  // Where the cause has one of its own that gives its reason, that is the root.
  if (weight_of(cause.kind).reason || cause.cause == FindingKind::nothing) cause.cause = cause.kind;
  cause.kind = kind;
  return cause;
}

Finding passed_limit(Resource resource, const Limits& limits) {
  switch (resource) {
    case Resource::cpu:
      if (limits.is_relative())
        return {
            .kind = FindingKind::too_slow, .expected = format_duration(limits.cpu), .count = limits.times_reference};
      return {.kind = FindingKind::out_of_cpu, .expected = format_duration(std::min(limits.cpu, limits.wall))};
    case Resource::reply:
      return {.kind = FindingKind::out_of_cpu, .expected = format_duration(limits.reply)};
    case Resource::wall:
      return {.kind = FindingKind::stood_still, .expected = format_duration(limits.wall)};
    case Resource::memory:
      return {.kind = FindingKind::out_of_memory, .expected = format_size(limits.memory)};
    case Resource::output:
      return {.kind = FindingKind::too_much_output, .expected = format_size(limits.output)};
    case Resource::files:
      return {.kind = FindingKind::too_much_in_files, .expected = format_size(limits.files)};
    case Resource::processes:
      return {.kind = FindingKind::too_many_processes, .expected = std::to_string(limits.processes)};
    case Resource::threads:
      break;
  }
  return {.kind = FindingKind::too_many_threads, .expected = std::to_string(limits.threads())};
}

}  // namespace viva
