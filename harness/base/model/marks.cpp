#include "base/model/marks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/system/files.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"

namespace viva {
namespace {

/// The later one was made in sight of the other: it names that value, no sooner than that one came.
bool replaces(const Mark& later, const Mark& other) {
  return later.replaced.size() > other.replaced.size() &&
         std::any_of(later.replaced.begin() + std::ssize(other.replaced), later.replaced.end(),
                     [&](const MarkValue& each) { return text_of(each) == text_of(other.value); });
}

/// A reason goes with the decision beside it, also when another marker has replaced that.
bool has_lost_its_decision(const Mark& reason, const std::map<MarkSlot, std::vector<Mark>>& said,
                           const std::map<MarkSlot, std::vector<Mark>>& standing) {
  const MarkSlot decision{reason.slot.id, "cases", reason.slot.name};
  return reason.slot.key == "reasons" && said.contains(decision) &&
         std::ranges::any_of(said.at(decision), [&](const Mark& each) {
           return each.file == reason.file && each.says_something() &&
                  each.value != standing.at(decision).front().value;
         });
}

/// `marks` are those for one slot that no other has replaced.
std::vector<Mark> agreed(std::vector<Mark> marks, const std::vector<MarkValue>& history) {
  Mark taken_back{.slot = marks.front().slot, .replaced = history};
  std::erase_if(marks, [](const Mark& each) { return !each.says_something(); });
  if (marks.empty()) return {taken_back};
  const Mark& first = marks.front();
  for (Mark& each : marks) {
    each.replaced = history;
    if (each.slot.key == "fingerprint" || each.value == first.value) continue;
    const auto length = [](const Mark& mark) {
      return parse_extra_time(text_of(mark.value)).value_or(ExtraTime{}).length;
    };
    if (each.slot.key == "extension" && length(each) == length(first)) continue;
    const auto& [id, key, name] = each.slot;
    const std::string what =
        fmt::format("{}' for '{}", id.empty() || name.empty() ? key : name, id.empty() ? name : id);
    each.reject(fmt::format("this and {} disagree on '{}'. Remove one, or make them equal.", first.place(), what));
  }
  if (first.slot.key != "fingerprint") marks.resize(1);
  return marks;
}

/// The longest story of the slot, and then each other value that is still in a file.
std::vector<MarkValue> history_of(const std::vector<Mark>& latest) {
  const Mark longest = std::ranges::max(latest, {}, [](const Mark& each) { return each.replaced.size(); });
  std::vector<MarkValue> history = longest.replaced;
  history.push_back(longest.value);
  for (const Mark& each : latest) {
    if (std::count(history.begin() + std::ssize(longest.replaced), history.end(), each.value) == 0)
      history.push_back(each.value);
  }
  return history;
}

void add_answers(const std::string& name, const std::string& lines, AsideAnswers& asides) {
  const auto pieces = split(lines, '\n');
  const std::vector<std::string> answers(pieces.begin(), pieces.end());
  if (name == "other") {
    asides.other = lines;
  } else if (name == "quit") {
    asides.quit = answers;
  } else {
    asides.before[std::stoul(name.substr(name.find('-') + 1))] = answers;
  }
}

LineRemark remark_of(const Mark& mark, const Rubric& rubric) {
  const auto parts = split(mark.slot.name, '\n');
  const std::string name(parts.at(1));
  const auto item = std::ranges::find(rubric, name, &RubricItem::name);
  if (!name.empty() && item == rubric.end())
    mark.reject("the rubric has no item '" + name + "'. " +
                (rubric.empty() ? "Add it under 'rubric'." : suggestion(name, names_of(rubric))));
  return {name.empty() ? RubricItem{} : *item, mark.slot.name.substr(parts[0].size() + name.size() + 2),
          std::string(parts[0])};
}

void take(const Mark& mark, const Rubric& rubric, SubmissionMarks& marks) {
  const auto& [id, key, name] = mark.slot;
  const std::string text = text_of(mark.value);
  const double* number = std::get_if<double>(&mark.value);
  if (key == "fingerprint") marks.fingerprints.insert(text);
  if (key == "manual") marks.manual[name] = *number;
  if (key == "cases") marks.cases[name] = *number;
  if (key == "reasons") marks.reasons[name] = text;
  if (key == "remarks") marks.remarks.push_back(remark_of(mark, rubric));
  if (key == "score") marks.score = *number;
  if (key == "adjust")
    marks.adjust =
        number != nullptr ? Amount{*number} : Amount{parse_number(text.substr(0, text.size() - 1)).value_or(0), true};
  if (key == "extension") marks.extension = parse_extra_time(text);
  if (key == "comment") marks.comment = text;
  if (key == "private-comment") marks.private_comment = text;
  if (key == "same-as") marks.same_as = text;
  if (key == "asides") add_answers(name, text, marks.asides);
}

}  // namespace

std::string text_of(const MarkValue& value) {
  if (const auto* number = std::get_if<double>(&value)) return format_number(*number);
  return std::holds_alternative<std::string>(value) ? std::get<std::string>(value) : "";
}

bool Mark::gives_points() const {
  return says_something() &&
         (slot.key == "manual" || slot.key == "cases" || slot.key == "score" || slot.key == "remarks");
}

void Mark::reject(const std::string& cause) const { throw FileError(file, line, cause); }

std::vector<Mark> standing_marks(const std::vector<MarksFile>& files) {
  std::map<MarkSlot, std::vector<Mark>> said;
  std::vector<MarkSlot> order;
  for (const MarksFile& file : files) {
    for (const Mark& mark : file.marks) {
      if (!said.contains(mark.slot)) order.push_back(mark.slot);
      said[mark.slot].push_back(mark);
    }
  }
  // In this order, a student's cases come before their reasons.
  std::map<MarkSlot, std::vector<Mark>> standing;
  for (const auto& [slot, marks] : said) {
    std::vector<Mark> latest;
    for (const Mark& each : marks) {
      if (std::ranges::none_of(marks, [&](const Mark& other) { return replaces(other, each); })) latest.push_back(each);
    }
    const std::vector<MarkValue> history = history_of(latest);
    for (Mark& each : latest) each.value = has_lost_its_decision(each, said, standing) ? MarkValue{} : each.value;
    standing[slot] = agreed(std::move(latest), history);
  }
  std::vector<Mark> all;
  for (const MarkSlot& slot : order) all.insert(all.end(), standing.at(slot).begin(), standing.at(slot).end());
  return all;
}

Rubric rubric_of(const std::vector<Mark>& standing, Rubric of_the_lab) {
  for (const Mark& mark : standing) {
    if (!mark.slot.id.empty() || !mark.says_something()) continue;
    auto item = std::ranges::find(of_the_lab, mark.slot.name, &RubricItem::name);
    if (item == of_the_lab.end()) item = of_the_lab.insert(item, {mark.slot.name});
    if (mark.slot.key == "points") item->points = std::get<double>(mark.value);
    if (mark.slot.key == "says") item->says = text_of(mark.value);
  }
  return of_the_lab;
}

Marks marks_by_id(const std::vector<Mark>& standing, const Rubric& rubric) {
  Marks marks;
  std::set<std::string> setting_aside;
  for (const Mark& mark : standing) {
    if (mark.slot.id.empty() || !mark.says_something()) continue;
    take(mark, rubric, marks[mark.slot.id]);
    if (mark.slot.key == "own-points") setting_aside.insert(mark.slot.id);
  }
  for (auto& [id, own] : marks) {
    if (own.same_as.empty() || !setting_aside.contains(id)) continue;
    own.manual.clear();
    own.cases.clear();
    own.reasons.clear();
    std::erase_if(own.remarks, [](const LineRemark& each) { return !each.item.name.empty(); });
    own.score.reset();
  }
  return marks;
}

}  // namespace viva
