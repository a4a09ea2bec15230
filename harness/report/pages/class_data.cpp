#include "report/pages/class_data.hpp"

#include <functional>
#include <map>

#include "report/pages/evidence.hpp"
#include "report/pages/fault_groups.hpp"
#include "report/pages/pages.hpp"
#include "text/control_codes.hpp"
#include "text/encodings.hpp"
#include "text/strings.hpp"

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

Json student_data(const SubmissionResult& submission, Catalogue& cases, Catalogue& manual) {
  Json data{{"id", submission.id},
            {"label", visible_line(submission.id)},
            {"name", visible_line(submission.name)},
            {"fingerprint", submission.fingerprint},
            {"max", submission.max_score()},
            {"kept", visible(submission.kept_after_error)}};
  Json places = Json::array();
  Json found = Json::array();
  data["shares"] = Json::object();
  for (const CaseResult& each : submission.cases) {
    places.push_back(cases.place_of(each.heading.name, each.heading.points, [&] { return case_data(each.heading); }));
    if (found_outcome(each) == Outcome::fail && each.verdict.share > 0)
      data["shares"][std::to_string(found.size())] = each.verdict.share;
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

/// One record for each thing said, so that the page can change one and keep the rest without knowing them.
Json marks_data(const Marks& marks) {
  Json data = Json::array();
  for (const auto& [id, said] : marks) {
    const auto add = [&data, &owner = id](const char* key, const std::string& name, Json value) {
      data.push_back({{"id", owner}, {"key", key}, {"name", name}, {"value", std::move(value)}});
    };
    if (!said.fingerprint.empty()) add("fingerprint", "", said.fingerprint);
    for (const auto& [name, points] : said.manual) add("manual", name, points);
    for (const auto& [name, points] : said.cases) add("cases", name, points);
    if (said.score) add("score", "", *said.score);
    if (!said.comment.empty()) add("comment", "", said.comment);
    if (!said.same_as.empty()) add("same-as", "", said.same_as);
    for (const auto& [input, answers] : said.asides.before) add("asides", "before-" + std::to_string(input), answers);
    if (!said.asides.quit.empty()) add("asides", "quit", said.asides.quit);
  }
  return data;
}

}  // namespace

Json class_data(const Result& result, const Marks& marks, const std::vector<std::size_t>& chunk_of) {
  Catalogue cases;
  Catalogue manual;
  const std::vector<std::string> pages = page_names(result);
  Json students = Json::array();
  for (std::size_t i = 0; i < result.submissions.size(); ++i) {
    Json student = student_data(result.submissions[i], cases, manual);
    student["page"] = pages[i];
    student["chunk"] = chunk_of[i];
    students.push_back(std::move(student));
  }
  Json groups = Json::array();
  for (const FaultGroup& group : fault_groups(result)) groups.push_back(group_data(group));
  return {{"title", visible_line(result.lab_title)}, {"cases", cases.items()},      {"manual", manual.items()},
          {"students", std::move(students)},         {"groups", std::move(groups)}, {"marks", marks_data(marks)}};
}

Json student_details(const SubmissionResult& submission) {
  Json evidence = Json::array();
  for (const CaseResult& each : submission.cases) evidence.push_back(staff_evidence_html(each));
  Json sources = Json::array();
  for (const auto& [path, text] : submission.sources) {
    sources.push_back(
        {{"path", visible_line(path)}, {"text", visible(replace_all(decode_saved_text(text), "\t", "    "))}});
  }
  return {{"id", submission.id},
          {"fingerprint", submission.fingerprint},
          {"toolchain", visible_line(submission.toolchain)},
          {"remarksHtml", remarks_html(submission)},
          {"evidenceHtml", std::move(evidence)},
          {"sources", std::move(sources)}};
}

}  // namespace viva
