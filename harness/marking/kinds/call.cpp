#include <algorithm>
#include <utility>

#include "base/formats/yaml_writer.hpp"
#include "base/text/strings.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/judge/driver_reports.hpp"
#include "marking/prepare/packing.hpp"
#include "marking/prepare/reference.hpp"
#include "running/dialogue/play.hpp"

namespace viva {
namespace {

bool holds_a_kind(const Value& value, ValueKind kind) {
  return value.kind == kind ||
         std::ranges::any_of(value.items, [&](const Value& each) { return holds_a_kind(each, kind); });
}

/// The reference's value as a lab would write it, so that a pack marks as its lab does.
Value as_expected(Value value) {
  using enum ValueKind;
  if (value.kind == object) {
    if (!value.items.empty() && value.items[0].kind == number) return {number, value.items[0].text};
    return {text, value.text};
  }
  for (Value& each : value.items) each = as_expected(std::move(each));
  if (value.kind == set) sort_values(value.items);
  return {value.kind == set ? list : value.kind, std::move(value.text), std::move(value.items)};
}

/// YAML cannot tell a 7 that is a text from one that is a number, nor a set from a list. The reference can.
void take_kinds_from(const Value& model, Value& written) {
  using enum ValueKind;
  if (model.kind == text && written.kind <= number && !written.text.empty()) written.kind = text;
  if (model.items.size() != written.items.size() || model.kind == object) return;
  const std::size_t step = written.kind == map ? 2 : 1;
  for (std::size_t at = step - 1; at < written.items.size(); at += step) {
    std::size_t like = at;
    for (std::size_t key = 0; written.kind == map && key + 1 < model.items.size(); key += 2) {
      if (unquoted(model.items[key]) == written.items[at - 1].text) like = key + 1;
    }
    take_kinds_from(model.items[like], written.items[at]);
  }
  if (model.kind == set && written.kind == list) sort_values(written.items);
}

std::string as_yaml(const Value& value) {
  using enum ValueKind;
  if (value.kind == text) return quoted_yaml(value.text);
  if (value.kind != list && value.kind != map) return unquoted(value);
  Words parts;
  for (std::size_t at = 0; at < value.items.size(); ++at) {
    const std::string key = value.kind == map ? quoted_yaml(unquoted(value.items[at++])) + ": " : "";
    parts.push_back(key + as_yaml(value.items[at]));
  }
  return value.kind == map ? "{" + join(parts, ", ") + "}" : "[" + join(parts, ", ") + "]";
}

Value arguments_left_in(const DriverReport& report) {
  Value left{ValueKind::list};
  for (const Event& event : report.events) {
    if (event.name == "left") left.items.push_back(event.values.at(0));
  }
  return left;
}

/// The arguments that the call may have changed, with `unreadable` in place of the others.
std::optional<Value> changeable_among(Value left, const std::vector<Argument>& arguments) {
  left.items.resize(arguments.size(), {ValueKind::unreadable});
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    Value& each = left.items[at];
    // Only some languages can change a text or a number, so one that the reference leaves alone is not asked about.
    const bool is_as_given =
        each.items.empty() && (each.text == arguments[at].written || each.kind == ValueKind::truth);
    if (arguments[at].kind != Argument::Kind::list && is_as_given) each = {ValueKind::unreadable};
    if (holds_a_kind(each, ValueKind::unreadable)) each = {ValueKind::unreadable};
  }
  while (!left.items.empty() && left.items.back().kind == ValueKind::unreadable) left.items.pop_back();
  return left.items.empty() ? std::nullopt : std::optional(as_expected(std::move(left)));
}

void follow_the_reference(Call& call, const Preparing& with) {
  // Only without a terminal is stdout apart from stderr.
  RunSettings apart = call.run;
  if (!apart.input) apart.input = std::make_shared<const Bytes>();
  const Transcript transcript = run_driver(apart, with.runner());
  const DriverReport report(transcript);
  const Event* raised = report.find("raised");
  const Event* returned = report.find("returned");
  if (raised != nullptr) {
    call.raises.emplace()[report.find("calling")->text(0)] = {raised->text(1)};
  } else if (returned != nullptr) {
    call.returns = as_expected(returned->values.at(0));
    if (holds_a_kind(*call.returns, ValueKind::unreadable))
      with.reject("the reference gives no value for this case. " +
                  about_the_reference({.kind = FindingKind::value_unreadable, .call = call.text}));
  }
  if (call.returns && call.returns->kind == ValueKind::nothing) {
    call.leaves = changeable_among(arguments_left_in(report), call.arguments);
    if (!call.leaves && !call.setup.empty() && transcript.turns.back().reply.empty())
      with.reject(
          "this case would check nothing: the reference returns and prints nothing, and leaves no argument that Viva "
          "can read. "
          "Put the call into 'setup', and call something that shows its effect. If it need only run, write 'returns: "
          "nothing'.");
    // A search that finds nothing has given its answer. A procedure's value is nobody's concern.
    if (with.calls_a_procedure) call.returns.reset();
    call.printing.expect({transcript.turns.back().reply});
    call.run.input = apart.input;
    call.run.limits.output = call.printing.settings.run.limits.output;
  }
  call.follows_reference = false;
  call.write_order();
  if (const Finding finding = call.examine({{}, &with.runner()}); !finding.is_pass())
    with.reject("the reference gives no value for this case. " + about_the_reference(finding));
}

}  // namespace

Finding Call::examine(const Examining& with) const {
  Transcript transcript = run_driver(run, *with.runner);
  Finding finding = judge_call(*this, transcript, with.profile.phrasing);
  finding.call = text;
  finding.transcript = std::move(transcript);
  return finding;
}

void Call::prepare(Preparing& with) {
  if (follows_reference) return follow_the_reference(*this, with);
  if (!with.prepared.needs.reference) return;
  try {
    const DriverReport report(run_driver(run, with.runner()));
    if (const Event* returned = report.find("returned"); returned != nullptr && returns)
      take_kinds_from(returned->values.at(0), *returns);
    Value left = arguments_left_in(report);
    if (leaves) left.items.resize(leaves->items.size());
    if (leaves) take_kinds_from(left, *leaves);
  } catch (const FileError&) {  // NOLINT(bugprone-empty-catch): a lab that says what it expects stands without it.
  }
}

void Call::pack(Packing& into) const {
  into.add_streams(run, printing.expected, "prints");
  if (returns) into.written["returns"] = verbatim_yaml(as_yaml(*returns));
  if (leaves) into.written["leaves"] = verbatim_yaml(as_yaml(*leaves));
  if (raises && !into.written.contains("raises")) into.written["raises"] = *raises;
}

}  // namespace viva
