#include "lab/marks_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "formats/yaml.hpp"
#include "lab/values.hpp"
#include "text/strings.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

AsideAnswers read_answers(const YamlNode& node, const MarkingScheme& scheme) {
  if (!scheme.warms_up) node.reject("'asides' need the lab to have a 'warm-up'.");
  AsideAnswers answers;
  for (const YamlNode& entry : node.entries()) {
    static const Regex before(R"(^before-([1-9]\d{0,3})$)");
    std::vector<std::string> inputs;
    for (const YamlNode& item : entry.one_or_more()) inputs.push_back(read_input(item));
    if (const auto number = before.capture(entry.key())) {
      answers.before[std::stoul(*number)] = std::move(inputs);
    } else if (entry.key() == "quit") {
      answers.quit = std::move(inputs);
    } else {
      entry.reject("unknown key '" + entry.key() + "'. Write before-1, before-2 and so on, or quit.");
    }
  }
  return answers;
}

double read_points_up_to(const YamlNode& node, double most) {
  const double points = read_points(node);
  if (points > most) node.reject(fmt::format("'{}' is worth at most {}.", node.key(), format_number(most)));
  return points;
}

std::map<std::string, double> read_manual_points(const YamlNode& node, const MarkingScheme& scheme) {
  std::map<std::string, double> points;
  for (const YamlNode& entry : node.entries()) {
    const auto item = std::ranges::find(scheme.manual, entry.key(), &MarkingScheme::Item::name);
    if (item == scheme.manual.end()) {
      entry.reject("the lab has no manual item '" + entry.key() + "'. " +
                   suggestion(entry.key(), names_of(scheme.manual)));
    }
    // A blank is an item that is not marked yet.
    if (entry.kind() == YamlNode::Kind::null) continue;
    points[item->name] = read_points_up_to(entry, item->points);
  }
  return points;
}

std::map<std::string, double> read_decisions(const YamlNode& node, const MarkingScheme& scheme) {
  std::map<std::string, double> points;
  for (const YamlNode& entry : node.entries()) {
    const auto decided = std::ranges::find(scheme.cases, entry.key(), &MarkingScheme::Item::name);
    if (decided == scheme.cases.end())
      entry.reject("the lab has no case '" + entry.key() + "'. " + suggestion(entry.key(), names_of(scheme.cases)));
    if (entry.kind() == YamlNode::Kind::null) continue;
    const bool in_points = entry.text().empty() || is_digit(entry.text().back());
    points[entry.key()] = in_points ? read_points_up_to(entry, decided->points)
                                    : decided->points * static_cast<double>(entry.choice({"fail", "pass"}));
  }
  return points;
}

/// With all extra credit.
double most_points_of(const MarkingScheme& scheme) {
  double sum = 0;
  for (const auto& each : scheme.cases) sum += each.points;
  for (const auto& item : scheme.manual) sum += item.points;
  return std::round(sum * 1e6) / 1e6;
}

[[noreturn]] void reject_id(const YamlNode& place, const std::string& id, const KnownIds& ids) {
  const std::string nearest = nearest_spelling(id, ids.handed_in);
  place.reject("the class has no submission '" + id + "'." +
               (nearest.empty() ? "" : " Did you mean '" + nearest + "'?"));
}

/// Without a roster, a score for an unknown id is most likely a slip.
void require_a_mark_without_work(const YamlNode& entry, const SubmissionMarks& read, const KnownIds& ids) {
  if (ids.enrolled.empty() && !read.same_as.empty()) return;
  if (std::ranges::count(ids.enrolled, entry.key()) == 0) reject_id(entry, entry.key(), ids);
  if (read.same_as.empty() && !read.score)
    entry.reject("'" + entry.key() + "' handed nothing in, so give a whole 'score', or name a partner with 'same-as'.");
}

SubmissionMarks read_submission_marks(const YamlNode& node, const MarkingScheme& scheme) {
  node.allow_keys({"fingerprint", "manual", "cases", "score", "comment", "same-as", "asides"});
  SubmissionMarks read;
  for (const YamlNode& entry : node.entries()) {
    if (entry.kind() == YamlNode::Kind::null) continue;
    if (entry.key() == "fingerprint") read.fingerprint = entry.text();
    if (entry.key() == "manual") read.manual = read_manual_points(entry, scheme);
    if (entry.key() == "cases") read.cases = read_decisions(entry, scheme);
    if (entry.key() == "score") read.score = read_points_up_to(entry, most_points_of(scheme));
    if (entry.key() == "comment") read.comment = trim(entry.prose());
    if (entry.key() == "same-as") read.same_as = read_name(entry);
    if (entry.key() == "asides") read.asides = read_answers(entry, scheme);
  }
  return read;
}

}  // namespace

Marks parse_marks(std::string_view text, const fs::path& file, const MarkingScheme& scheme, const KnownIds& ids) {
  const YamlNode root = parse_yaml(text, file);
  check_format(root, "viva-marks", {"submissions"});
  const YamlNode& submissions = root.at("submissions");
  Marks marks;
  if (submissions.kind() == YamlNode::Kind::null) return marks;
  const auto handed_in = [&](const std::string& id) { return std::ranges::count(ids.handed_in, id) > 0; };
  const auto current = [&](const std::string& id) {
    return !handed_in(id) && ids.renamed.contains(id) ? ids.renamed.at(id) : id;
  };
  for (const YamlNode& entry : submissions.entries()) {
    SubmissionMarks read =
        entry.kind() == YamlNode::Kind::null ? SubmissionMarks{} : read_submission_marks(entry, scheme);
    const std::string id = current(entry.key());
    read.same_as = current(read.same_as);
    if (!handed_in(id)) require_a_mark_without_work(entry, read, ids);
    if (!read.same_as.empty() && !handed_in(read.same_as)) reject_id(entry.at("same-as"), read.same_as, ids);
    if (!marks.emplace(id, read).second)
      entry.reject("this and an entry above both speak of the submission '" + id + "'. Join them under that id.");
  }
  for (const YamlNode& entry : submissions.entries()) {
    const std::string& partner = marks.at(current(entry.key())).same_as;
    if (marks.contains(partner) && !marks.at(partner).same_as.empty())
      entry.at("same-as").reject("'" + partner + "' shares a mark too. Name the submission that is to be marked.");
  }
  return marks;
}

}  // namespace viva
