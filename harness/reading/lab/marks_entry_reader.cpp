#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/model/result.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "reading/lab/marks_reader.hpp"
#include "reading/lab/values.hpp"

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
    } else if (entry.key() == "other") {
      if (inputs.size() != 1) entry.reject("'other' takes one answer.");
      answers.other = inputs.front();
    } else if (entry.key() == "quit") {
      answers.quit = std::move(inputs);
    } else {
      entry.reject("unknown key '" + entry.key() + "'. Write before-1, before-2 and so on, other or quit.");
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

double points_of_case(const YamlNode& entry, const MarkingScheme& scheme) {
  const auto named = std::ranges::find(scheme.cases, entry.key(), &MarkingScheme::Item::name);
  if (named == scheme.cases.end())
    entry.reject("the lab has no case '" + entry.key() + "'. " + suggestion(entry.key(), names_of(scheme.cases)));
  return named->points;
}

std::map<std::string, std::string> read_reasons(const YamlNode& node, const MarkingScheme& scheme) {
  std::map<std::string, std::string> reasons;
  for (const YamlNode& entry : node.entries()) {
    points_of_case(entry, scheme);  // Rejects a case that the lab does not have.
    if (entry.kind() != YamlNode::Kind::null) reasons[entry.key()] = trim(entry.prose());
  }
  return reasons;
}

std::map<std::string, double> read_decisions(const YamlNode& node, const MarkingScheme& scheme) {
  std::map<std::string, double> points;
  for (const YamlNode& entry : node.entries()) {
    const double full = points_of_case(entry, scheme);
    if (entry.kind() == YamlNode::Kind::null) continue;
    const bool in_points = entry.text().empty() || is_digit(entry.text().back());
    points[entry.key()] =
        in_points ? read_points_up_to(entry, full) : full * static_cast<double>(entry.choice({"fail", "pass"}));
  }
  return points;
}

/// With all extra credit.
double most_points_of(const MarkingScheme& scheme) {
  double sum = 0;
  for (const auto& each : scheme.cases) sum += each.points;
  for (const auto& item : scheme.manual) sum += item.points;
  return without_rounding_noise(sum);
}

Amount read_adjustment(const YamlNode& node, const MarkingScheme& scheme) {
  const Amount amount = read_amount(node, "-2 or -10%");
  const double most = most_points_of(scheme);
  if (!amount.is_percent && std::abs(amount.value) > most)
    node.reject("'adjust' is more than the lab's " + format_number(most) + " points. For a share of them, add %.");
  return amount;
}

std::chrono::minutes read_extension(const YamlNode& node) {
  static const Regex form(R"((\d{1,7}(?:\.\d+)?)\pZ*(?:(d|days?)|(h|hours?)|min|minutes?))");
  const auto parts = form.groups(ascii_lower(trim(node.text())));
  if (parts.empty())
    node.reject("'extension' needs a number and a unit, such as 2d, 36h or 90min; '" + node.text() + "' is not that.");
  const int unit = !parts[1].empty() ? 24 * 60 : !parts[2].empty() ? 60 : 1;
  return std::chrono::minutes(std::lround(parse_number(parts[0]).value_or(0) * unit));
}

}  // namespace

SubmissionMarks read_marks_entry(const YamlNode& node, const MarkingScheme& scheme) {
  SubmissionMarks read;
  if (node.kind() == YamlNode::Kind::null) return read;
  node.allow_keys(
      {"fingerprint", "manual", "cases", "reasons", "score", "adjust", "extension", "comment", "same-as", "asides"});
  for (const YamlNode& entry : node.entries()) {
    if (entry.kind() == YamlNode::Kind::null) continue;
    if (entry.key() == "fingerprint") read.fingerprint = entry.text();
    if (entry.key() == "manual") read.manual = read_manual_points(entry, scheme);
    if (entry.key() == "cases") read.cases = read_decisions(entry, scheme);
    if (entry.key() == "reasons") read.reasons = read_reasons(entry, scheme);
    if (entry.key() == "score") read.score = read_points_up_to(entry, most_points_of(scheme));
    if (entry.key() == "adjust") read.adjust = read_adjustment(entry, scheme);
    if (entry.key() == "extension") read.extension = read_extension(entry);
    if (entry.key() == "comment") read.comment = trim(entry.prose());
    if (entry.key() == "same-as") read.same_as = read_name(entry);
    if (entry.key() == "asides") read.asides = read_answers(entry, scheme);
  }
  return read;
}

}  // namespace viva
