#include "grading/result_json.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <utility>

#include "formats/json.hpp"
#include "text/control_codes.hpp"
#include "text/encodings.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace viva {
namespace {

template <typename Enum>
Enum enum_from(const Json& json) {
  const auto value = from_name<Enum>(json.get<std::string>());
  if (!value) throw std::invalid_argument("unknown value " + json.dump());
  return *value;
}

/// A program's words. A JSON string cannot hold bytes that are not UTF-8, so the stored form lists them as numbers.
Json words_to_json(const std::string& words, ResultDetail detail) {
  if (detail == ResultDetail::published || !first_invalid_byte(words)) return to_valid_utf8(words);
  return std::vector<unsigned char>(words.begin(), words.end());
}

std::string words_from_json(const Json& json) {
  if (!json.is_array()) return json;
  const std::vector<unsigned char> bytes = json;
  return {bytes.begin(), bytes.end()};
}

Json transcript_to_json(const Transcript& transcript, ResultDetail detail) {
  Json events = Json::array();
  if (const auto& input = transcript.run.input) {
    events.push_back({{"stdin", words_to_json(input->content, detail)}});
    if (!input->file.empty()) events.back()["file"] = input->file;
  }
  for (const Turn& turn : transcript.turns) {
    if (turn.seed) events.push_back({{"start", *turn.seed}});
    if (turn.kind == Turn::Kind::line) events.push_back({{"input", turn.input}});
    if (turn.role != Turn::Role::task) events.back()["aside"] = true;
    if (turn.kind == Turn::Kind::end_of_input) events.push_back({{"end_of_input", true}});
    if (!turn.reply.empty()) events.push_back({{"output", words_to_json(turn.reply, detail)}});
  }
  if (!transcript.errors.empty()) events.push_back({{"stderr", words_to_json(transcript.errors, detail)}});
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
    if (event.contains("output")) transcript.turns.back().reply += words_from_json(event.at("output"));
    if (event.contains("stderr")) transcript.errors = words_from_json(event.at("stderr"));
    if (event.contains("stdin"))
      transcript.run.input =
          std::make_shared<const Bytes>(Bytes{words_from_json(event.at("stdin")), event.value("file", "")});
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
  json[side] = text ? words_to_json(*text, detail) : Json();
  if (text) json[side + "_column"] = character_count(std::string_view(*text).substr(0, at)) + 1;
}

void read_side(const Json& json, const std::string& side, std::optional<std::string>& text, std::size_t& at) {
  if (json.at(side).is_null()) return;
  text = words_from_json(json.at(side));
  for (std::size_t column = json.at(side + "_column"); column > 1 && at < text->size(); --column) {
    at += first_character(std::string_view(*text).substr(at)).size;
  }
}

const std::array texts_of_a_finding{std::pair{"input", &Finding::input}, std::pair{"expected", &Finding::expected},
                                    std::pair{"actual", &Finding::actual}, std::pair{"call", &Finding::call}};

/// Only the values that it has.
Json finding_to_json(const Finding& finding) {
  Json json{{"kind", name_of(finding.kind)}};
  if (finding.cause != Found::nothing) json["cause"] = name_of(finding.cause);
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
  Finding finding{.kind = found_named(json.value("kind", "")).value_or(Found::nothing),
                  .cause = found_named(json.value("cause", "")).value_or(Found::nothing),
                  .names = json.value("names", std::vector<std::string>{}),
                  .count = json.value("count", std::size_t{0}),
                  .share = json.value("share", 0.0)};
  for (const auto& [key, text] : texts_of_a_finding) finding.*text = json.value(key, "");
  return finding;
}

void add_diagnosis(Json& json, const Verdict& verdict) {
  if (!verdict.diagnosis) return;
  Json& stored = json["diagnosis"] = {{"cause", name_of(verdict.diagnosis->slip)}, {"text", verdict.remark}};
  if (verdict.diagnosis->bearing == Diagnosis::Bearing::advice) stored["is_advice"] = true;
  if (const Place* place = verdict.where()) {
    stored.update({{"function", to_valid_utf8(place->function)}, {"code", place->code}});
    json["where"] = {{"file", to_valid_utf8(place->file)}, {"line", place->line}};
  }
}

void read_diagnosis(const Json& json, Verdict& verdict) {
  if (!json.contains("diagnosis")) return;
  const Json& stored = json.at("diagnosis");
  const Json where = json.value("where", Json::object());
  verdict.diagnosis = {
      .slip = from_name<Slip>(stored.value("cause", "")).value_or(Slip::unknown),
      .place = {where.value("file", ""), where.value("line", std::size_t{0}), stored.value("function", ""),
                stored.value("code", "")},
      .bearing = stored.contains("is_advice") ? Diagnosis::Bearing::advice : Diagnosis::Bearing::direct};
  verdict.remark = stored.value("text", "");
}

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
  if (detail == ResultDetail::all && !verdict.details.empty()) json["details"] = words_to_json(verdict.details, detail);
  if (detail == ResultDetail::all && !verdict.for_staff.empty()) json["for_staff"] = verdict.for_staff;
  if (!verdict.is_pass() && verdict.kind != Found::nothing) json["finding"] = finding_to_json(verdict);
  add_diagnosis(json, verdict);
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
  if (const auto& difference = verdict.difference) {
    Json& stored = json["difference"] = {{"line", difference->line}};
    add_side(stored, "expected", difference->expected, difference->expected_at, detail);
    add_side(stored, "actual", difference->actual, difference->actual_at, detail);
    if (difference->columns_cut > 0) stored["columns_cut"] = difference->columns_cut;
    for (const std::string& line : difference->before) stored["before"].push_back(words_to_json(line, detail));
  }
  if (detail == ResultDetail::all && verdict.transcript.held_after) json["held_after"] = *verdict.transcript.held_after;
  if (verdict.transcript.guessed) json["waits"] = "quiet-period";
  if (!verdict.transcript.turns.empty()) json["ending"] = ending_to_json(verdict.transcript.ending);
  json["transcript"] = transcript_to_json(verdict.transcript, detail);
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
  if (json.value("instructor_decided", json.at("verdict")) == name_of(Outcome::pass)) verdict.kind = Found::passed;
  verdict.reason = json.at("reason").is_null() ? std::nullopt : std::optional(enum_from<Reason>(json.at("reason")));
  const std::string message = json.at("message");
  verdict.message = message.substr(0, message.find('\n'));
  verdict.details = message.substr(std::min(message.size(), verdict.message.size() + 1));
  if (json.contains("details")) verdict.details = words_from_json(json.at("details"));
  verdict.for_staff = json.value("for_staff", "");
  read_diagnosis(json, verdict);
  verdict.transcript = transcript_from_json(json.at("transcript"), json.contains("ending"));
  verdict.transcript.ending = ending_from_json(json.value("ending", Json::object()));
  if (json.contains("held_after")) verdict.transcript.held_after = json.at("held_after").get<std::size_t>();
  verdict.transcript.guessed = json.contains("waits");
  verdict.turn = json.value("inputs_before", std::size_t{0});
  if (verdict.turn > 0 && verdict.turn >= verdict.transcript.turns.size())
    throw std::invalid_argument("a transcript is cut short");
  if (json.contains("difference")) {
    Difference& difference = verdict.difference.emplace();
    difference.line = json.at("difference").at("line");
    read_side(json.at("difference"), "expected", difference.expected, difference.expected_at);
    read_side(json.at("difference"), "actual", difference.actual, difference.actual_at);
    difference.columns_cut = json.at("difference").value("columns_cut", std::size_t{0});
    for (const Json& line : json.at("difference").value("before", Json::array()))
      difference.before.push_back(words_from_json(line));
  }
  return result;
}

/// The texts of a submission that are written only when it has them.
const std::array optional_texts{std::pair{"name", &SubmissionResult::name},
                                std::pair{"fingerprint", &SubmissionResult::fingerprint},
                                std::pair{"comment", &SubmissionResult::comment},
                                std::pair{"same_as", &SubmissionResult::same_as},
                                std::pair{"warnings", &SubmissionResult::warnings},
                                std::pair{"kept_after_error", &SubmissionResult::kept_after_error}};

/// A share of the maximum can have the noise of binary fractions.
Json points_to_json(double points) { return json_number(std::round(points * 1e6) / 1e6); }

void add_lateness(const SubmissionResult& submission, Json& json) {
  if (submission.extension) json["extension_minutes"] = submission.extension->count();
  if (!submission.lateness) return;
  const auto& [past_due, penalty] = *submission.lateness;
  const auto days = submission.days_late();
  json["late"] = {{"seconds", past_due ? Json(past_due->count()) : Json()},
                  {"days", days ? Json(*days) : Json()},
                  {"penalty", penalty ? points_to_json(*penalty) : Json()}};
}

void read_lateness(const Json& json, SubmissionResult& submission) {
  if (json.contains("extension_minutes")) submission.extension.emplace(json.at("extension_minutes").get<long>());
  if (!json.contains("late")) return;
  const Json& late = json.at("late");
  Lateness& lateness = submission.lateness.emplace();
  if (!late.at("seconds").is_null()) lateness.past_due.emplace(late.at("seconds").get<long>());
  lateness.penalty = late.at("penalty").is_null() ? std::nullopt : std::optional<double>(late.at("penalty"));
}

Json submission_to_json(const SubmissionResult& submission, ResultDetail detail) {
  Json json{{"id", submission.id},
            {"score", json_number(submission.score())},
            {"max_score", json_number(submission.max_score())},
            {"complete", submission.complete()},
            {"toolchain", submission.toolchain.empty() ? Json() : Json(submission.toolchain)},
            {"notes", submission.notes}};
  for (const auto& [key, text] : optional_texts) {
    if (!(submission.*text).empty()) json[key] = submission.*text;
  }
  if (submission.overridden) json["overridden"] = true;
  if (submission.adjust) json["adjust"] = points_to_json(*submission.adjust);
  add_lateness(submission, json);
  if (submission.marks_are_stale) json["marks_are_stale"] = true;
  if (detail == ResultDetail::all) json.update({{"basis", submission.basis}, {"sources", submission.sources}});
  json["manual"] = Json::array();
  for (const auto& [item, score] : submission.manual) {
    json["manual"].push_back({{"name", item.name},
                              {"score", score ? json_number(*score) : Json()},
                              {"max_score", json_number(item.points)},
                              {"counted", submission.counts_manual}});
  }
  json["cases"] = Json::array();
  for (const auto& each : submission.cases) json["cases"].push_back(case_to_json(each, detail));
  return json;
}

SubmissionResult submission_from_json(const Json& json) {
  SubmissionResult submission{.id = json.at("id"),
                              .toolchain = json.at("toolchain").is_null() ? "" : json.at("toolchain"),
                              .notes = json.at("notes")};
  for (const auto& [key, text] : optional_texts) submission.*text = json.value(key, "");
  if (json.contains("overridden")) submission.overridden = json.at("score");
  if (json.contains("adjust")) submission.adjust = json.at("adjust");
  read_lateness(json, submission);
  submission.marks_are_stale = json.contains("marks_are_stale");
  submission.basis = json.value("basis", "");
  submission.sources = json.value("sources", FileSet{});
  for (const Json& each : json.at("manual")) {
    submission.manual.push_back({{each.at("name"), each.at("max_score")},
                                 each.at("score").is_null() ? std::nullopt : std::optional<double>(each.at("score"))});
    submission.counts_manual = each.at("counted");
  }
  for (const Json& each : json.at("cases")) submission.cases.push_back(case_from_json(each));
  return submission;
}

Json machine_to_json(const Protections& protections) {
  return {{"confined", protections.confines_files()},
          {"namespaces", protections.namespaces},
          {"landlock", protections.landlock},
          {"seccomp", protections.seccomp},
          {"unprivileged", protections.unprivileged},
          {"waits", protections.sees_waits ? "kernel" : "quiet-period"},
          {"fixed_addresses", protections.fixes_addresses},
          {"supplied_chance", protections.supplies_chance}};
}

Protections machine_from_json(const Json& json) {
  return {.namespaces = json.at("namespaces"),
          .landlock = json.at("landlock"),
          .seccomp = json.at("seccomp"),
          .unprivileged = json.at("unprivileged"),
          .sees_waits = json.at("waits") == "kernel",
          .fixes_addresses = json.value("fixed_addresses", false),
          .supplies_chance = json.value("supplied_chance", false)};
}

Json heading_to_json(const Result& result) {
  return {{"format", result_format},
          {"viva", result.viva_version},
          {"lab", {{"title", result.lab_title}}},
          {"machine", machine_to_json(result.protections)},
          {"submissions", Json::array()}};
}

void require_known_format(const Json& format) {
  if (format != result_format) throw std::invalid_argument("it is in format " + format.dump() + ", from a newer Viva");
}

Result heading_from_json(const Json& json) {
  require_known_format(json.at("format"));
  return {.viva_version = json.at("viva"),
          .lab_title = json.at("lab").at("title"),
          .protections = machine_from_json(json.at("machine"))};
}

[[noreturn]] void reject_results(const fs::path& file, const std::exception& error) {
  throw FileError(file, 0,
                  "cannot be read as Viva's results (" + visible_line(error.what()) +
                      "), and was left as it is. Move it away, or choose another folder.");
}

}  // namespace

ResultWriter::ResultWriter(const Result& heading, std::function<void(std::string_view)> write)
    : write_(std::move(write)) {
  const std::string text = to_text(heading_to_json(heading));
  write_(std::string_view(text).substr(0, text.rfind(']')));
}

std::string ResultWriter::text_of(const SubmissionResult& submission) {
  return replace_all(trim_end(to_text(submission_to_json(submission, ResultDetail::published))), "\n", "\n  ");
}

void ResultWriter::add(std::string_view text) {
  write_(std::exchange(is_first_, false) ? "\n  " : ",\n  ");
  write_(text);
}

void ResultWriter::finish() { write_("\n ]\n}\n"); }

std::string result_to_json(const Result& result, ResultDetail detail) {
  if (detail == ResultDetail::all) {
    Json json = heading_to_json(result);
    for (const auto& submission : result.submissions)
      json["submissions"].push_back(submission_to_json(submission, detail));
    return to_line(json) + "\n";
  }
  std::string text;
  ResultWriter writer(result, [&](std::string_view piece) { text += piece; });
  for (const auto& submission : result.submissions) writer.add(ResultWriter::text_of(submission));
  writer.finish();
  return text;
}

Result result_from_json(std::string_view text, const fs::path& file) {
  try {
    const Json json = Json::parse(decode_saved_text(text));
    Result result = heading_from_json(json);
    for (const Json& each : json.at("submissions")) result.submissions.push_back(submission_from_json(each));
    return result;
  } catch (const std::exception& error) {
    reject_results(file, error);
  }
}

void for_each_result_in(const fs::path& file, const std::function<void(const SubmissionResult&)>& visit) {
  std::ifstream stream(file, std::ios::binary);
  // Only a file that an editor has saved again starts otherwise.
  if (stream.peek() != '{' || stream.get() != '{' || stream.peek() == 0) {
    std::ranges::for_each(result_from_json(read_file(file, 16 * gigabyte), file).submissions, visit);
    return;
  }
  stream.unget();
  std::string section;
  const auto take_submission = [&](int depth, Json::parse_event_t event, Json& json) {
    if (depth == 1 && event == Json::parse_event_t::key) section = json;
    if (depth == 1 && event == Json::parse_event_t::value && section == "format") require_known_format(json);
    if (depth != 2 || event != Json::parse_event_t::object_end || section != "submissions") return true;
    visit(submission_from_json(json));
    return false;
  };
  try {
    const Json rest = Json::parse(stream, take_submission);
    heading_from_json(rest);
    if (rest.at("submissions") != Json::array()) throw std::invalid_argument("'submissions' is not a list of results");
  } catch (const std::exception& error) {
    reject_results(file, error);
  }
}

}  // namespace viva
