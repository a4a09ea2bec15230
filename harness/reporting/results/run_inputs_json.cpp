#include "reporting/results/run_inputs.hpp"

namespace viva {
namespace {

Json file_to_json(const InstructorsFile& own) { return {{"file", own.file}, {"text", own.text}}; }
InstructorsFile file_from_json(const Json& json) { return {json.at("file"), json.at("text")}; }

Json marks_files_to_json(const std::vector<InstructorsFile>& files) {
  Json json = Json::array();
  for (const InstructorsFile& each : files) json.push_back(file_to_json(each));
  return json;
}

/// A shard of an earlier release may have one object in place of the list, without a name where there was no file.
std::vector<InstructorsFile> marks_files_from_json(const Json& json) {
  std::vector<InstructorsFile> files;
  for (const Json& each : json.is_array() ? json : Json::array({json})) {
    if (!each.at("file").get<std::string>().empty()) files.push_back(file_from_json(each));
  }
  return files;
}

/// `extended_to` is left out: it comes only from the roster, which the shard holds whole.
Json hand_in_to_json(const HandIn& hand_in) {
  Json json = Json::object();
  if (hand_in.time) json.update({{"time", hand_in.time->seconds}, {"has_zone", hand_in.time->has_zone}});
  if (hand_in.is_late) json["is_late"] = *hand_in.is_late;
  return json;
}

HandIn hand_in_from_json(const Json& json) {
  HandIn hand_in;
  if (json.contains("time")) hand_in.time = WrittenTime{json.at("time"), json.at("has_zone")};
  if (json.contains("is_late")) hand_in.is_late = json.at("is_late").get<bool>();
  return hand_in;
}

Json students_to_json(const std::vector<Student>& students) {
  Json json = Json::array();
  for (const Student& each : students)
    json.push_back({{"id", each.id},
                    {"name", each.name},
                    {"other_ids", each.other_ids},
                    {"feedback_file", each.feedback_file},
                    {"system", each.system},
                    {"former_ids", each.former_ids},
                    {"left_out_ids", each.left_out_ids},
                    {"hand_in", hand_in_to_json(each.hand_in)}});
  return json;
}

Json items_to_json(const std::vector<MarkingScheme::Item>& items) {
  Json json = Json::array();
  for (const auto& [name, points] : items) json.push_back({{"name", name}, {"points", points}});
  return json;
}

Json amount_to_json(const Amount& amount) { return {{"value", amount.value}, {"is_percent", amount.is_percent}}; }
Amount amount_from_json(const Json& json) { return {json.at("value"), json.at("is_percent")}; }

Json policy_to_json(const LatePolicy& policy) {
  return {{"per_day", amount_to_json(policy.per_day)},
          {"at_most", amount_to_json(policy.at_most)},
          {"grace_minutes", policy.grace.count()}};
}

Json scheme_to_json(const MarkingScheme& scheme) {
  Json rubric = Json::array();
  for (const auto& [name, points, says] : scheme.rubric)
    rubric.push_back({{"name", name}, {"points", points}, {"says", says}});
  return {{"rubric", std::move(rubric)},
          {"digest", scheme.digest},
          {"title", scheme.title},
          {"due", scheme.due ? Json(std::chrono::system_clock::to_time_t(*scheme.due)) : Json()},
          {"zone", scheme.zone.offset.count()},
          {"zone_name", scheme.zone.name},
          {"late", scheme.late ? policy_to_json(*scheme.late) : Json()},
          {"cases", items_to_json(scheme.cases)},
          {"manual", items_to_json(scheme.manual)},
          {"warms_up", scheme.warms_up}};
}

MarkingScheme scheme_from_json(const Json& json) {
  MarkingScheme scheme{.title = json.at("title"), .digest = json.at("digest"), .warms_up = json.at("warms_up")};
  if (!json.at("due").is_null()) scheme.due = std::chrono::system_clock::from_time_t(json.at("due"));
  scheme.zone = {json.value("zone_name", ""), std::chrono::seconds(json.value("zone", 0))};
  if (const Json late = json.value("late", Json()); !late.is_null())
    scheme.late = LatePolicy{amount_from_json(late.at("per_day")), amount_from_json(late.at("at_most")),
                             std::chrono::minutes(late.value("grace_minutes", 0L))};
  for (const Json& each : json.at("cases")) scheme.cases.push_back({each.at("name"), each.at("points")});
  for (const Json& each : json.at("manual")) scheme.manual.push_back({each.at("name"), each.at("points")});
  for (const Json& each : json.value("rubric", Json::array()))
    scheme.rubric.push_back({each.at("name"), each.at("points"), each.at("says")});
  return scheme;
}

}  // namespace

Json inputs_to_json(const RunInputs& inputs) {
  const auto& maximum = inputs.roster_hints.maximum;
  return {{"lab", scheme_to_json(inputs.scheme)},           {"students", students_to_json(inputs.students)},
          {"roster", file_to_json(inputs.roster)},          {"columns", inputs.roster_hints.columns},
          {"max_grade", maximum ? Json(*maximum) : Json()}, {"marks", marks_files_to_json(inputs.marks)}};
}

RunInputs inputs_from_json(const Json& json) {
  const Json& lab = json.at("lab");
  RunInputs inputs{.scheme = scheme_from_json(lab),
                   .roster = file_from_json(json.at("roster")),
                   .roster_hints = {.columns = json.at("columns"), .lab_title = lab.at("title")},
                   .marks = marks_files_from_json(json.at("marks"))};
  const std::vector<std::string> none;
  for (const Json& each : json.at("students")) {
    inputs.students.push_back({each.at("id"), each.at("name"), each.at("other_ids"), each.at("feedback_file"),
                               each.value("system", ""), each.value("former_ids", none),
                               each.value("left_out_ids", none),
                               hand_in_from_json(each.value("hand_in", Json::object()))});
  }
  if (!json.at("max_grade").is_null()) inputs.roster_hints.maximum = json.at("max_grade");
  return inputs;
}

}  // namespace viva
