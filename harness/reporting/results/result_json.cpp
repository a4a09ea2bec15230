#include "reporting/results/result_json.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <utility>

#include "base/formats/json.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"

namespace viva {
namespace {

/// The texts of a submission that are written only when it has them.
const std::array optional_texts{std::pair{"name", &SubmissionResult::name},
                                std::pair{"fingerprint", &SubmissionResult::fingerprint},
                                std::pair{"comment", &SubmissionResult::comment},
                                std::pair{"same_as", &SubmissionResult::same_as},
                                std::pair{"warnings", &SubmissionResult::warnings},
                                std::pair{"kept_after_error", &SubmissionResult::kept_after_error}};

/// A share of the maximum can have the noise of binary fractions.
Json points_to_json(double points) { return json_number(without_rounding_noise(points)); }

void add_lateness(const SubmissionResult& submission, Json& json) {
  if (submission.extension) json["extension_minutes"] = submission.extension->length.count();
  if (!submission.lateness) return;
  const auto& [past_due, penalty, clock_change, grace] = *submission.lateness;
  const auto days = submission.days_late();
  json["late"] = {{"seconds", past_due ? Json(past_due->count()) : Json()},
                  {"days", days ? Json(*days) : Json()},
                  {"penalty", penalty ? points_to_json(*penalty) : Json()}};
  if (clock_change.count() != 0) json["late"]["clock_change_seconds"] = clock_change.count();
  if (grace.count() != 0) json["late"]["grace_minutes"] = grace.count();
}

void read_lateness(const Json& json, SubmissionResult& submission) {
  if (json.contains("extension_minutes"))
    submission.extension = ExtraTime{std::chrono::minutes(json.at("extension_minutes").get<long>())};
  if (!json.contains("late")) return;
  const Json& late = json.at("late");
  Lateness& lateness = submission.lateness.emplace();
  if (!late.at("seconds").is_null()) lateness.past_due.emplace(late.at("seconds").get<long>());
  lateness.clock_change = std::chrono::seconds(late.value("clock_change_seconds", 0L));
  lateness.grace = std::chrono::minutes(late.value("grace_minutes", 0L));
  lateness.penalty = late.at("penalty").is_null() ? std::nullopt : std::optional<double>(late.at("penalty"));
}

void add_remarks(const SubmissionResult& submission, Json& json) {
  if (!submission.remarks.empty()) json["rubric_points"] = points_to_json(submission.rubric_points());
  for (const auto& [item, says, at] : submission.remarks) {
    Json remark = Json::object();
    if (!item.name.empty())
      remark = {{"item", item.name}, {"points", json_number(item.points)}, {"item_says", item.says}};
    if (!says.empty()) remark["says"] = says;
    if (!at.empty()) remark["at"] = at;
    json["remarks"].push_back(std::move(remark));
  }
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
  if (!submission.marked_versions.empty()) json["marked_versions"] = submission.marked_versions;
  add_remarks(submission, json);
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
  submission.marked_versions = json.value("marked_versions", submission.marked_versions);
  for (const Json& each : json.value("remarks", Json::array()))
    submission.remarks.push_back({{each.value("item", ""), each.value("points", 0.0), each.value("item_says", "")},
                                  each.value("says", ""),
                                  each.value("at", "")});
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
  if (format != result_format)
    throw std::invalid_argument("it is in format " + to_line(format) + ", from a newer Viva");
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
    const Json json = parse_json(text);
    Result result = heading_from_json(json);
    for (const Json& each : json.at("submissions")) result.submissions.push_back(submission_from_json(each));
    return result;
  } catch (const std::exception& error) {
    reject_results(file, error);
  }
}

void for_each_result_in(const fs::path& file, const std::function<void(const SubmissionResult&)>& visit) {
  std::ifstream stream(file, std::ios::binary);
  // Viva's own file starts with '{' and is read as a stream. One that an editor saved again, with a byte order mark or
  // as UTF-16, must be decoded whole.
  if (stream.peek() != '{' || stream.get() != '{' || stream.peek() == 0) {
    std::ranges::for_each(result_from_json(decode_saved_text(read_file(file, 16 * gigabyte)), file).submissions, visit);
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
    const Json rest = parse_json(stream, take_submission);
    heading_from_json(rest);
    if (rest.at("submissions") != Json::array()) throw std::invalid_argument("'submissions' is not a list of results");
  } catch (const std::exception& error) {
    reject_results(file, error);
  }
}

}  // namespace viva
