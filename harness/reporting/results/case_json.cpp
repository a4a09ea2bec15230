#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "base/text/control_codes.hpp"
#include "base/text/utf8.hpp"
#include "reporting/results/result_json.hpp"

namespace viva {
namespace {

template <typename Enum>
Enum enum_from(const Json& json) {
  const auto value = from_name<Enum>(json.get<std::string>());
  if (!value) throw std::invalid_argument("unknown value " + to_line(json));
  return *value;
}

/// What a program read or printed. A JSON string cannot hold bytes that are not UTF-8, so the stored form lists them
/// as numbers.
Json bytes_to_json(const std::string& bytes, ResultDetail detail) {
  if (detail == ResultDetail::published || !first_invalid_byte(bytes)) return to_valid_utf8(bytes);
  return std::vector<unsigned char>(bytes.begin(), bytes.end());
}

std::string bytes_from_json(const Json& json) {
  if (!json.is_array()) return json;
  const std::vector<unsigned char> bytes = json;
  return {bytes.begin(), bytes.end()};
}

Json transcript_to_json(const Transcript& transcript, ResultDetail detail) {
  Json events = Json::array();
  if (const auto& input = transcript.run.input) {
    events.push_back({{"stdin", bytes_to_json(input->content, detail)}});
    if (!input->file.empty()) events.back()["file"] = input->file;
  }
  for (const Turn& turn : transcript.turns) {
    if (turn.seed) events.push_back({{"start", *turn.seed}});
    if (turn.kind == Turn::Kind::line) events.push_back({{"input", turn.input}});
    if (turn.role != Turn::Role::task) events.back()["aside"] = true;
    if (turn.kind == Turn::Kind::end_of_input) events.push_back({{"end_of_input", true}});
    if (!turn.reply.empty()) events.push_back({{"output", bytes_to_json(turn.reply, detail)}});
  }
  if (!transcript.errors.empty()) events.push_back({{"stderr", bytes_to_json(transcript.errors, detail)}});
  return events;
}

Transcript transcript_from_json(const Json& events, bool ran) {
  Transcript transcript;
  if (ran || !events.empty()) transcript.turns.emplace_back();
  for (const Json& event : events) {
    if (event.contains("start")) {
      if (&event != &events.front()) transcript.turns.emplace_back();
      transcript.turns.back().seed = event.at("start").get<std::uint32_t>();
    }
    if (event.contains("input")) transcript.turns.push_back({.kind = Turn::Kind::line, .input = event.at("input")});
    if (event.contains("aside")) transcript.turns.back().role = Turn::Role::aside;
    if (event.contains("end_of_input")) transcript.turns.push_back({.kind = Turn::Kind::end_of_input});
    if (event.contains("output")) transcript.turns.back().reply += bytes_from_json(event.at("output"));
    if (event.contains("stderr")) transcript.errors = bytes_from_json(event.at("stderr"));
    if (event.contains("stdin"))
      transcript.run.input =
          std::make_shared<const Bytes>(Bytes{bytes_from_json(event.at("stdin")), event.value("file", "")});
  }
  return transcript;
}

Json ending_to_json(const Ending& ending) {
  if (const auto* exited = std::get_if<Exited>(&ending)) return {{"status", exited->status}};
  if (const auto* signalled = std::get_if<Signalled>(&ending)) return {{"signal", signalled->signal}};
  if (const auto* exceeded = std::get_if<Exceeded>(&ending)) return {{"limit", name_of(exceeded->resource)}};
  return {{"waiting", true}};
}

Ending ending_from_json(const Json& json) {
  if (json.contains("status")) return Exited{json.at("status")};
  if (json.contains("signal")) return Signalled{json.at("signal")};
  if (json.contains("limit")) return Exceeded{enum_from<Resource>(json.at("limit"))};
  return Waiting{};
}

/// Columns count characters, since bytes that are not UTF-8 do not survive in JSON.
void add_side(Json& json, const std::string& side, const std::optional<std::string>& text, std::size_t at,
              ResultDetail detail) {
  json[side] = text ? bytes_to_json(*text, detail) : Json();
  if (text) json[side + "_column"] = character_count(std::string_view(*text).substr(0, at)) + 1;
}

void read_side(const Json& json, const std::string& side, std::optional<std::string>& text, std::size_t& at) {
  if (json.at(side).is_null()) return;
  text = bytes_from_json(json.at(side));
  for (std::size_t column = json.at(side + "_column"); column > 1 && at < text->size(); --column) {
    at += first_character(std::string_view(*text).substr(at)).size;
  }
}

Json difference_to_json(const Difference& difference, ResultDetail detail) {
  Json json{{"line", difference.line}};
  add_side(json, "expected", difference.expected, difference.expected_at, detail);
  add_side(json, "actual", difference.actual, difference.actual_at, detail);
  if (difference.columns_cut > 0) json["columns_cut"] = difference.columns_cut;
  for (const std::string& line : difference.before) json["before"].push_back(bytes_to_json(line, detail));
  return json;
}

Difference difference_from_json(const Json& json) {
  Difference difference{};
  difference.line = json.at("line");
  read_side(json, "expected", difference.expected, difference.expected_at);
  read_side(json, "actual", difference.actual, difference.actual_at);
  difference.columns_cut = json.value("columns_cut", std::size_t{0});
  for (const Json& line : json.value("before", Json::array())) difference.before.push_back(bytes_from_json(line));
  return difference;
}

const std::array texts_of_a_finding{std::pair{"input", &Finding::input}, std::pair{"expected", &Finding::expected},
                                    std::pair{"actual", &Finding::actual}, std::pair{"call", &Finding::call}};

/// Empty values are left out.
Json finding_to_json(const Finding& finding) {
  Json json{{"kind", name_of(finding.kind)}};
  if (finding.cause != FindingKind::nothing) json["cause"] = name_of(finding.cause);
  for (const auto& [key, text] : texts_of_a_finding) {
    if (!(finding.*text).empty()) json[key] = to_valid_utf8(utf8_prefix(finding.*text, kilobyte));
  }
  if (!finding.names.empty()) json["names"] = finding.names;
  if (finding.count > 0) json["count"] = finding.count;
  if (finding.share > 0) json["share"] = finding.share;
  return json;
}

/// A kind from a later Viva is not known, but its verdict and message still stand.
Finding finding_from_json(const Json& json) {
  Finding finding{.kind = from_name<FindingKind>(json.value("kind", "")).value_or(FindingKind::nothing),
                  .cause = from_name<FindingKind>(json.value("cause", "")).value_or(FindingKind::nothing),
                  .names = json.value("names", std::vector<std::string>{}),
                  .count = json.value("count", std::size_t{0}),
                  .share = json.value("share", 0.0)};
  for (const auto& [key, text] : texts_of_a_finding) finding.*text = json.value(key, "");
  return finding;
}

Json place_to_json(const Place& place) { return {{"file", to_valid_utf8(place.file)}, {"line", place.line}}; }

void add_diagnosis(Json& json, const Verdict& verdict) {
  if (!verdict.diagnosis) return;
  Json& stored = json["diagnosis"] = {{"cause", name_of(verdict.diagnosis->mistake)}, {"text", verdict.remark}};
  if (verdict.diagnosis->bearing == Diagnosis::Bearing::advice) stored["is_advice"] = true;
  if (const Place* place = verdict.where()) {
    stored.update({{"function", to_valid_utf8(place->function)}, {"code", place->code}});
    json["where"] = place_to_json(*place);
  }
}

void read_diagnosis(const Json& json, Verdict& verdict) {
  if (!json.contains("diagnosis")) return;
  const Json& stored = json.at("diagnosis");
  const Json where = json.value("where", Json::object());
  verdict.diagnosis = {
      .mistake = from_name<Mistake>(stored.value("cause", "")).value_or(Mistake::unknown),
      .place = {where.value("file", ""), where.value("line", std::size_t{0}), stored.value("function", ""),
                stored.value("code", "")},
      .bearing = stored.contains("is_advice") ? Diagnosis::Bearing::advice : Diagnosis::Bearing::direct};
  verdict.remark = stored.value("text", "");
}

void add_trail(Json& json, const Trail& trail) {
  if (trail.printed_at) json["printed_at"] = place_to_json(*trail.printed_at);
  for (const auto& [place, times, values] : trail.ran) {
    json["ran"].push_back(place_to_json(place));
    json["ran_details"].push_back({{"code", place.code}, {"times", times > 0 ? Json(times) : Json()}});
    if (!values.empty()) json["ran_details"].back()["values"] = values;
  }
}

Trail trail_from_json(const Json& json) {
  Trail trail;
  for (const Json& place : json.value("ran", Json::array())) {
    const Json& details = json.at("ran_details").at(trail.ran.size());
    trail.ran.push_back({{.file = place.at("file"), .line = place.at("line"), .code = details.at("code")},
                         details.at("times").is_null() ? 0 : details.at("times").get<std::size_t>(),
                         details.value("values", std::vector<std::string>{})});
    if (json.value("printed_at", Json()) == place) trail.printed_at = trail.ran.back().place;
  }
  return trail;
}

}  // namespace

Json case_to_json(const CaseResult& result, ResultDetail detail) {
  const Verdict& verdict = result.verdict;
  const auto score = result.score();
  Json json{{"name", result.heading.name},
            {"tags", result.heading.tags},
            {"verdict", name_of(verdict.outcome)},
            {"reason", verdict.reason ? Json(name_of(*verdict.reason)) : Json()},
            {"message", verdict.message + (verdict.details.empty() ? "" : "\n" + visible(verdict.details))},
            {"score", score ? json_number(*score) : Json()},
            {"max_score", json_number(result.heading.points)},
            {"visible", name_of(result.heading.visible)}};
  if (detail == ResultDetail::all) json["digest"] = result.heading.digest;
  if (detail == ResultDetail::all && !verdict.details.empty()) json["details"] = bytes_to_json(verdict.details, detail);
  if (detail == ResultDetail::all && !verdict.for_staff.empty()) json["for_staff"] = verdict.for_staff;
  if (!verdict.is_pass() && verdict.kind != FindingKind::nothing) json["finding"] = finding_to_json(verdict);
  add_diagnosis(json, verdict);
  add_trail(json, verdict.trail);
  if (result.decision) json["instructor_decided"] = name_of(result.decision->in_place_of);
  if (result.decision && !result.decision->reason.empty()) json["instructor_reason"] = result.decision->reason;
  if (!result.advice.empty()) json["advice"] = result.advice;
  if (result.heading.extra_credit) json["extra_credit"] = true;
  if (!result.command.empty()) json["run"] = result.command;
  if (!result.arguments.empty()) json["args"] = result.arguments;
  if (verdict.outcome != Outcome::pass) {
    if (!result.heading.hint.empty()) json["hint"] = result.heading.hint;
    if (!verdict.transcript.turns.empty()) json["inputs_before"] = verdict.turn;
  }
  if (verdict.difference) json["difference"] = difference_to_json(*verdict.difference, detail);
  if (detail == ResultDetail::all && verdict.transcript.held_after) json["held_after"] = *verdict.transcript.held_after;
  if (verdict.transcript.guessed) json["waits"] = "quiet-period";
  if (!verdict.transcript.turns.empty()) json["ending"] = ending_to_json(verdict.transcript.ending);
  json["transcript"] = transcript_to_json(verdict.transcript, detail);
  if (const auto& wait = result.wait; wait && detail == ResultDetail::all)
    json["wait"] = {{"needs", wait->needs},
                    {"otherwise", wait->otherwise},
                    {"awaited", wait->awaited},
                    {"own", case_to_json({.verdict = wait->own}, detail)}};
  return json;
}

CaseResult case_from_json(const Json& json) {
  CaseResult result{.heading = {.name = json.at("name"),
                                .points = json.at("max_score"),
                                .tags = json.at("tags"),
                                .hint = json.value("hint", ""),
                                .visible = enum_from<Visibility>(json.at("visible")),
                                .extra_credit = json.value("extra_credit", false),
                                .digest = json.value("digest", "")},
                    .arguments = json.value("args", std::vector<std::string>{}),
                    .command = json.value("run", std::vector<std::string>{}),
                    .verdict = {finding_from_json(json.value("finding", Json::object())), ""},
                    .advice = json.value("advice", std::vector<std::string>{})};
  if (json.contains("instructor_decided"))
    result.decision = {json.at("score"), enum_from<Outcome>(json.at("instructor_decided")),
                       json.value("instructor_reason", "")};
  Verdict& verdict = result.verdict;
  verdict.outcome = enum_from<Outcome>(json.at("verdict"));
  if (json.value("instructor_decided", json.at("verdict")) == name_of(Outcome::pass))
    verdict.kind = FindingKind::passed;
  verdict.reason = json.at("reason").is_null() ? std::nullopt : std::optional(enum_from<Reason>(json.at("reason")));
  const std::string message = json.at("message");
  verdict.message = message.substr(0, message.find('\n'));
  verdict.details = message.substr(std::min(message.size(), verdict.message.size() + 1));
  if (json.contains("details")) verdict.details = bytes_from_json(json.at("details"));
  verdict.for_staff = json.value("for_staff", "");
  read_diagnosis(json, verdict);
  verdict.trail = trail_from_json(json);
  verdict.transcript = transcript_from_json(json.at("transcript"), json.contains("ending"));
  verdict.transcript.ending = ending_from_json(json.value("ending", Json::object()));
  if (json.contains("held_after")) verdict.transcript.held_after = json.at("held_after").get<std::size_t>();
  verdict.transcript.guessed = json.contains("waits");
  verdict.turn = json.value("inputs_before", std::size_t{0});
  if (verdict.turn > 0 && verdict.turn >= verdict.transcript.turns.size())
    throw std::invalid_argument("a transcript is cut short");
  if (json.contains("difference")) verdict.difference = difference_from_json(json.at("difference"));
  if (const Json wait = json.value("wait", Json()); !wait.is_null())
    result.wait = std::make_shared<const CaseResult::Wait>(CaseResult::Wait{
        wait.at("needs"), wait.at("otherwise"), case_from_json(wait.at("own")).verdict, wait.at("awaited")});
  return result;
}

}  // namespace viva
