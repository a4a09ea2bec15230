#include "reporting/pages/class_data.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "base/system/files.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "reporting/pages/fault_groups.hpp"
#include "reporting/pages/html.hpp"

namespace viva {
namespace {

/// Names are keys of the marks file, so they travel as they are, beside a label that is fit to be shown.
Json item_data(const std::string& name, double points) {
  return {{"name", name}, {"label", visible_line(name)}, {"points", points}};
}

/// The cases or manual items of the class, each listed once.
class Catalogue {
 public:
  std::size_t place_of(const std::string& name, double points, const std::function<Json()>& describe) {
    const auto [entry, is_new] = places_.emplace(std::pair(name, points), items_.size());
    if (is_new) items_.push_back(describe());
    return entry->second;
  }
  const Json& items() const { return items_; }

 private:
  std::map<std::pair<std::string, double>, std::size_t> places_;
  Json items_ = Json::array();
};

Json case_data(const CaseHeading& heading) {
  Json data = item_data(heading.name, heading.points);
  data["tags"] = Json::array();
  for (const auto& tag : heading.tags) data["tags"].push_back(visible_line(tag));
  data["extra"] = heading.extra_credit;
  data["hidden"] = heading.visible != Visibility::always;
  return data;
}

/// With positions among the submission's cases in place of their names.
Json wait_data(const CaseResult::Wait& wait, const std::vector<CaseResult>& cases) {
  const auto position_of = [&](const std::string& name) {
    return std::ranges::find(cases, name, [](const CaseResult& each) { return each.heading.name; }) - cases.begin();
  };
  Json needs = Json::array();
  for (const std::string& name : wait.needs) needs.push_back(position_of(name));
  return {{"needs", std::move(needs)},
          {"otherwise", wait.otherwise.empty() ? Json() : Json(position_of(wait.otherwise))},
          {"own", name_of(wait.own.outcome)}};
}

Json student_data(const SubmissionResult& submission, Catalogue& cases, Catalogue& manual) {
  Json data{{"id", submission.id},
            {"label", visible_line(submission.id)},
            {"name", visible_line(submission.name)},
            {"fingerprint", submission.fingerprint},
            {"max", submission.max_score()},
            {"kept", visible(submission.kept_after_error)}};
  Json places = Json::array();
  Json found = Json::array();
  data["shares"] = data["waits"] = Json::object();
  for (const CaseResult& each : submission.cases) {
    places.push_back(cases.place_of(each.heading.name, each.heading.points, [&] { return case_data(each.heading); }));
    const double share = (each.wait ? each.wait->own : each.verdict).share;
    if ((each.wait ? each.wait->own.outcome : found_outcome(each)) == Outcome::fail && share > 0)
      data["shares"][std::to_string(found.size())] = share;
    if (each.wait) data["waits"][std::to_string(found.size())] = wait_data(*each.wait, submission.cases);
    found.push_back(name_of(found_outcome(each)));
  }
  data["cases"] = std::move(places);
  data["found"] = std::move(found);
  data["manual"] = Json::array();
  for (const ManualResult& each : submission.manual) {
    const ManualItem& item = each.item;
    data["manual"].push_back(
        manual.place_of(item.name, item.points, [&] { return item_data(item.name, item.points); }));
  }
  return data;
}

Json group_data(const FaultGroup& group) {
  Json members = Json::array();
  for (const auto& member : group.members) members.push_back({{"student", member.submission}, {"cases", member.cases}});
  return {{"outcome", name_of(group.outcome)},
          {"message", visible_line(group.message, 300)},
          {"quotation", visible_line(group.quotation, 120)},
          {"members", std::move(members)}};
}

/// What the page calls each file when it saves it. Markers who each have a marks.yaml are told by their folders.
std::vector<std::string> names_to_save_under(const std::vector<MarksFile>& files) {
  const auto base_name = [](const MarksFile& each) { return fs::path(each.file).filename().string(); };
  std::vector<std::string> names;
  for (const MarksFile& each : files) {
    std::string name = base_name(each);
    const std::string folder = fs::path(each.file).parent_path().filename();
    if (std::ranges::count(files, name, base_name) > 1 && !folder.empty() && !folder.starts_with('.'))
      name.insert(0, folder + "-");
    while (std::ranges::count(names, name) > 0) name.insert(0, "other-");
    names.push_back(name);
  }
  return names;
}

Json amount_data(const Amount& amount) {
  return amount.is_percent ? Json(format_number(amount.value) + "%") : Json(amount.value);
}

Json value_data(const MarkValue& value) {
  if (const auto* number = std::get_if<double>(&value)) return *number;
  return std::holds_alternative<std::string>(value) ? Json(text_of(value)) : Json();
}

Json marks_data(const std::vector<Mark>& marks) {
  Json data = Json::array();
  for (const Mark& mark : marks) {
    Json replaced = Json::array();
    for (const MarkValue& each : mark.replaced) replaced.push_back(value_data(each));
    data.push_back({{"id", mark.slot.id},
                    {"key", mark.slot.key},
                    {"name", mark.slot.name},
                    {"value", value_data(mark.value)},
                    {"replaced", std::move(replaced)}});
  }
  return data;
}

Json rubric_data(const Rubric& rubric) {
  Json data = Json::array();
  for (const auto& [name, points, says] : rubric) data.push_back({{"name", name}, {"points", points}, {"says", says}});
  return data;
}

Json files_data(const std::vector<MarksFile>& files) {
  const std::vector<std::string> names = names_to_save_under(files);
  Json data = Json::array();
  for (std::size_t i = 0; i < files.size(); ++i)
    data.push_back({{"name", names[i]}, {"marks", marks_data(files[i].marks)}});
  return data;
}

Json absent_data(const std::vector<Student>& absent) {
  Json data = Json::array();
  for (const Student& each : absent)
    data.push_back({{"id", each.id}, {"label", visible_line(each.id)}, {"name", visible_line(each.name)}});
  return data;
}

Json lateness_data(const std::optional<Lateness>& lateness) {
  if (!lateness) return nullptr;
  return lateness->past_due ? Json(lateness->past_due->count()) : Json("late");
}

}  // namespace

Json class_data(const Result& result, const MarkingTerms& terms, const std::vector<std::size_t>& chunk_of,
                const std::vector<std::string>& code_digests) {
  Catalogue cases;
  Catalogue manual;
  const std::vector<std::string> pages = page_names(result);
  Json students = Json::array();
  for (std::size_t i = 0; i < result.submissions.size(); ++i) {
    // The page lays the marks over this by itself, a partner's too.
    const SubmissionResult& own = result.submissions[i].as_handed_in();
    Json student = student_data(own, cases, manual);
    student["late"] = lateness_data(own.lateness);
    student["clockChange"] = own.lateness ? own.lateness->clock_change.count() : 0;
    student["code"] = code_digests[i];
    student["page"] = pages[i];
    student["chunk"] = chunk_of[i];
    students.push_back(std::move(student));
  }
  Json groups = Json::array();
  const std::vector<FaultGroup> faults = fault_groups(result);
  for (const FaultGroup& group : faults) groups.push_back(group_data(group));
  Json tags = Json::array();
  for (const TagGroup& each : groups_by_tag(faults, result))
    tags.push_back({{"label", visible_line(each.label)}, {"students", each.submissions}, {"groups", each.groups}});
  return {{"title", visible_line(result.lab_title)},
          {"cases", cases.items()},
          {"manual", manual.items()},
          {"students", std::move(students)},
          {"groups", std::move(groups)},
          {"tags", std::move(tags)},
          {"files", files_data(terms.files)},
          {"standing", marks_data(terms.standing)},
          {"rubric", rubric_data(terms.rubric)},
          {"late", terms.late ? Json{{"perDay", amount_data(terms.late->per_day)},
                                     {"atMost", amount_data(terms.late->at_most)},
                                     {"grace", terms.late->grace.count()}}
                              : Json()},
          {"takesAnswers", terms.takes_answers},
          {"absent", terms.absent ? absent_data(*terms.absent) : Json()}};
}

Json student_details(const SubmissionResult& submission) {
  Json evidence = Json::array();
  for (const CaseResult& each : submission.cases) evidence.push_back(staff_evidence_html(each));
  Json sources = Json::array();
  for (const auto& [path, text] : submission.sources) {
    sources.push_back({{"path", visible_line(path)},
                       {"text", visible(replace_all(decode_saved_text(text), "\t", "    "))},
                       {"marked", marked_lines(submission.cases, path)}});
  }
  return {{"id", submission.id},
          {"fingerprint", submission.fingerprint},
          {"toolchain", visible_line(submission.toolchain)},
          {"notesHtml", notes_html(submission)},
          {"keyHtml", key_to_the_marks(submission.cases)},
          {"evidenceHtml", std::move(evidence)},
          {"sources", std::move(sources)}};
}

}  // namespace viva
