#include "marking/judge/driver_reports.hpp"

#include <algorithm>

#include "base/formats/json.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "marking/judge/judge.hpp"

namespace viva {
namespace {

Value value_from(const Json& json, int depth = 0) {
  constexpr int deepest = 100;
  if (json.is_string()) return {ValueKind::text, json};
  if (!json.is_array() || json.empty() || !json[0].is_string() || depth > deepest) return {ValueKind::unreadable};
  const std::string kind = json[0];
  const bool is_of_c = kind.starts_with("c-");
  Value value{.kind = from_name<ValueKind>(kind.substr(is_of_c ? 2 : 0)).value_or(ValueKind::unreadable),
              .is_of_c = is_of_c};
  for (auto each = json.begin() + 1; each != json.end(); ++each) {
    if (each->is_string()) value.text = *each;
    if (!each->is_string()) value.items.push_back(value_from(*each, depth + 1));
  }
  if (value.kind == ValueKind::map && value.items.size() % 2 == 1) return {ValueKind::unreadable};
  return value;
}

std::optional<Finding> judge_exception(const Call& call, const DriverReport& report) {
  const Event* raised = report.find("raised");
  const std::string language = report.find("calling")->text(0);
  const auto* named = for_language(*call.raises, language);
  const std::vector<std::string> wanted = named != nullptr ? *named : std::vector<std::string>{};
  if (language == "c") return Finding{FindingKind::cannot_raise};
  if (raised == nullptr) {
    const auto& values = report.find("returned")->values;
    return Finding{
        .kind = FindingKind::nothing_raised, .actual = shown(values.empty() ? Value{} : values[0]), .names = wanted};
  }
  // Its own class and those above it follow its message.
  for (std::size_t at = 1; at < raised->values.size(); ++at) {
    const std::string type = raised->text(at);
    const auto is_it = [&](const std::string& name) {
      return name == type || name.ends_with("." + type) || name.ends_with("::" + type);
    };
    if (wanted.empty() ? raised->text(1) != "SystemExit" : std::ranges::any_of(wanted, is_it)) return std::nullopt;
  }
  const std::string message = raised->text(0).empty() ? "" : " (" + raised->text(0) + ")";
  return Finding{.kind = FindingKind::wrong_exception, .actual = raised->text(1) + message, .names = wanted};
}

/// The first fault in what it returned or left, or else the first doubt.
std::optional<Finding> judge_values(const Call& call, const DriverReport& report, const std::string& printed) {
  std::vector<Value> given;
  for (const Event& event : report.events) {
    if ((event.name == "returned" || event.name == "left") && !event.values.empty()) given.push_back(event.values[0]);
  }
  std::vector<Value> expected = call.leaves.value_or(Value{}).items;
  expected.insert(expected.begin(), call.returns.value_or(Value{ValueKind::unreadable}));
  given.resize(expected.size(), {ValueKind::unreadable});
  std::optional<Finding> doubt;
  for (std::size_t at = 0; at < expected.size(); ++at) {
    auto fault = compare_values(expected[at], given[at], call.printing.settings.comparison.tolerance);
    if (!fault) continue;
    fault->count = at;
    if (at == 0 && given[0].kind == ValueKind::nothing && !printed.empty() && printed == unquoted(expected[0]))
      fault->kind = FindingKind::value_printed;
    if (costs_points(*fault)) return fault;
    if (!doubt) doubt = std::move(fault);
  }
  return doubt;
}

Finding judge_what_came(const Call& call, const DriverReport& report, const Transcript& transcript,
                        const Phrasing& phrasing) {
  if (report.find("missing") != nullptr) return {.kind = FindingKind::function_missing, .expected = call.name};
  if (const Event* unfit = report.find("unfit"))
    return {.kind = FindingKind::function_unfit, .details = unfit->text(0)};
  const bool has_answered = report.find("returned") != nullptr || (call.raises && report.find("raised") != nullptr);
  if (!has_answered || report.find("calling") == nullptr || !is_success(transcript.ending))
    return cause_of_silence(transcript);
  const std::string& printed = transcript.turns.back().reply;
  const auto in_values =
      call.raises ? judge_exception(call, report) : judge_values(call, report, std::string(trim(printed)));
  if (in_values && costs_points(*in_values)) return *in_values;
  if (auto in_output = fault_in_output(call.printing, printed, phrasing)) return *in_output;
  return in_values.value_or(
      Finding{report.find("borrowed") != nullptr ? FindingKind::function_borrowed : FindingKind::passed});
}

}  // namespace

DriverReport::DriverReport(const Transcript& transcript) {
  const auto file = transcript.files.find(driver_report);
  if (file == transcript.files.end()) return;
  for (const std::string_view line : split(file->second, '\n')) {
    const Json json = parse_json(to_valid_utf8(line), nullptr, false);
    if (!json.is_array() || json.empty() || !json[0].is_string()) continue;
    Event& event = events.emplace_back(Event{json[0]});
    for (auto each = json.begin() + 1; each != json.end(); ++each) event.values.push_back(value_from(*each));
  }
}

const Event* DriverReport::find(std::string_view name) const {
  const auto found = std::ranges::find(events, name, &Event::name);
  return found == events.end() ? nullptr : &*found;
}

Finding DriverReport::in_view_of_the_loading(Finding loss) const {
  if (!costs_points(loss)) return loss;
  const auto count = [&](std::string_view name) { return std::ranges::count(events, name, &Event::name); };
  if (count("loading") > count("loaded")) return {FindingKind::top_level_in_the_way};
  const Event* doubt = find("doubt");
  if (doubt == nullptr && reason_of(loss) == Reason::time_limit) doubt = find("slow");
  if (doubt == nullptr) return loss;
  loss.statement = doubt->text(0);
  return because_of(FindingKind::top_level_in_the_way, std::move(loss));
}

Finding cause_of_silence(const Transcript& transcript) {
  return judge_mishap(transcript)
      .value_or(Finding{is_waiting(transcript.ending) ? FindingKind::asked_for_input : FindingKind::never_returned});
}

Finding judge_call(const Call& call, const Transcript& transcript, const Phrasing& phrasing) {
  const DriverReport report(transcript);
  return report.in_view_of_the_loading(judge_what_came(call, report, transcript, phrasing));
}

}  // namespace viva
