#include "marking/examine/examiner.hpp"
#include "marking/judge/judge.hpp"
#include "marking/prepare/packing.hpp"
#include "marking/prepare/reference.hpp"

namespace viva {

Finding Call::examine(const Examining& with) const {
  Transcript transcript = run_driver(run, *with.runner);
  Finding finding = judge_call(*this, transcript);
  finding.call = text;
  finding.transcript = std::move(transcript);
  return finding;
}

void Call::prepare(Preparing& with) {
  if (returns) return;
  returns = plain_value(reported_as("value", run_driver(run, with.runner())).value_or(""));
  if (const Finding finding = examine({{}, &with.runner()}); !finding.is_pass())
    with.reject("the reference gives no value for this case. " + about_the_reference(finding));
}

void Call::pack(Packing& into) const {
  if (!into.written.contains("returns")) into.written["returns"] = *returns;
}

}  // namespace viva
