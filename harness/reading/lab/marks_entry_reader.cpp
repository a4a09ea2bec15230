#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/model/result.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/words.hpp"
#include "reading/lab/marks_reader.hpp"
#include "reading/lab/values.hpp"

namespace viva {
namespace {

bool is_blank(const YamlNode& node) { return node.kind() == YamlNode::Kind::null; }
bool holds_names(const std::string& key) {
  return key == "manual" || key == "cases" || key == "reasons" || key == "asides";
}

MarkValue read_words_of(const YamlNode& node) {
  const std::string text(trim(node.prose()));
  return text.empty() ? MarkValue{} : text;
}

MarkValue read_answers(const YamlNode& node) {
  static const Regex known(R"(before-[1-9]\d{0,3}|other|quit)");
  if (!known.matches(node.key()))
    node.reject("unknown key '" + node.key() + "'. Write before-1, before-2 and so on, other or quit.");
  std::vector<std::string> inputs;
  for (const YamlNode& item : node.one_or_more()) inputs.push_back(read_input(item));
  if (node.key() == "other" && inputs.size() != 1) node.reject("'other' takes one answer.");
  return inputs.empty() ? MarkValue{} : join(inputs, "\n");
}

double read_points_up_to(const YamlNode& node, double most) {
  const double points = read_points(node);
  if (points > most) node.reject(fmt::format("'{}' is worth at most {}.", node.key(), format_number(most)));
  return points;
}

double points_of(const YamlNode& node, const std::vector<MarkingScheme::Item>& items, const std::string& kind) {
  const auto item = std::ranges::find(items, node.key(), &MarkingScheme::Item::name);
  if (item == items.end())
    node.reject("the lab has no " + kind + " '" + node.key() + "'. " + suggestion(node.key(), names_of(items)));
  return item->points;
}

/// Under a key that holds names. A blank is what is not marked yet.
MarkValue read_named(const std::string& key, const YamlNode& node, const MarkingScheme& scheme) {
  if (key == "asides") return read_answers(node);
  const double full =
      key == "manual" ? points_of(node, scheme.manual, "manual item") : points_of(node, scheme.cases, "case");
  if (is_blank(node)) return {};
  if (key == "reasons") return read_words_of(node);
  const bool in_points = key == "manual" || node.text().empty() || is_digit(node.text().back());
  return in_points ? read_points_up_to(node, full) : full * static_cast<double>(node.choice({"fail", "pass"}));
}

/// With all extra credit.
double most_points_of(const MarkingScheme& scheme) {
  double sum = 0;
  for (const auto& each : scheme.cases) sum += each.points;
  for (const auto& item : scheme.manual) sum += item.points;
  return without_rounding_noise(sum);
}

MarkValue read_adjustment(const YamlNode& node, const MarkingScheme& scheme) {
  const Amount amount = read_amount(node, "-2 or -10%");
  const double most = most_points_of(scheme);
  if (amount.is_percent) return format_number(amount.value) + "%";
  if (std::abs(amount.value) > most)
    node.reject("'adjust' is more than the lab's " + format_number(most) + " points. For a share of them, add %.");
  return amount.value;
}

MarkValue read_single(const YamlNode& node, const MarkingScheme& scheme) {
  const std::string& key = node.key();
  if (key == "fingerprint") return node.text().empty() ? MarkValue{} : node.text();
  if (key == "score") return read_points_up_to(node, most_points_of(scheme));
  if (key == "adjust") return read_adjustment(node, scheme);
  if (key == "extension") return read_extra_time(node).text();
  if (key == "same-as") return read_name(node);
  if (key != "own-points") return read_words_of(node);
  node.choice({"set-aside"});
  return "set-aside";
}

/// See MarkSlot::name.
std::string name_of_a_remark(const YamlNode& node) {
  static const Regex place(R"(([^\n]*[^\s]) *: *0*([1-9]\d{0,6}))");
  node.allow_keys({"item", "says", "at"});
  const auto given = [&](const char* key) { return node.find(key) != nullptr && !is_blank(node.at(key)); };
  const auto at = given("at") ? place.groups(trim(node.at("at").text())) : std::vector<std::string>{};
  if (given("at") && at.empty()) node.at("at").reject("'at' must be a file and a line, such as sticks.cpp:12.");
  const std::string item = given("item") ? read_name(node.at("item")) : "";
  const std::string says = given("says") ? text_of(read_words_of(node.at("says"))) : "";
  if (item.empty() && says.empty())
    node.reject("a remark needs an 'item' of the rubric, or your own words under 'says'.");
  return join(at, ":") + "\n" + item + "\n" + says;
}

/// An earlier value need not suit the lab as it is now.
std::vector<MarkValue> read_history(const YamlNode& node) {
  std::vector<MarkValue> values;
  for (const YamlNode& each : node.one_or_more()) {
    const auto number =
        !is_blank(each) && each.style() == YamlNode::Style::plain ? parse_number(each.text()) : std::nullopt;
    values.push_back(is_blank(each) ? MarkValue{} : number ? MarkValue{*number} : each.text());
  }
  return values;
}

/// The marks of one entry, each slot once.
class EntryMarks {
 public:
  Mark& at(MarkSlot slot, const YamlNode& node) {
    const auto known = std::ranges::find(marks_, slot, &Mark::slot);
    return known != marks_.end() ? *known : marks_.emplace_back(Mark{.slot = std::move(slot), .line = node.line()});
  }

  std::vector<Mark> take() {
    std::erase_if(marks_, [](const Mark& each) { return !each.says_something() && each.replaced.empty(); });
    return std::move(marks_);
  }

 private:
  std::vector<Mark> marks_;
};

/// Calls `visit` with the slot and the node of each thing that the mapping holds.
template <typename Visit>
void for_each_slot(const YamlNode& node, const std::string& id, const Visit& visit) {
  for (const YamlNode& entry : node.entries()) {
    const std::string& key = entry.key();
    if (is_blank(entry) || key == "replaces") continue;
    if (key == "remarks") {
      for (const YamlNode& each : entry.one_or_more()) visit({id, key, name_of_a_remark(each)}, each);
    } else if (holds_names(key)) {
      for (const YamlNode& each : entry.entries()) visit({id, key, each.key()}, each);
    } else {
      visit({id, key}, entry);
    }
  }
}

}  // namespace

std::vector<Mark> read_marks_entry(const YamlNode& node, const MarkingScheme& scheme) {
  if (is_blank(node)) return {};
  const std::vector<std::string> keys{"fingerprint", "manual",     "cases",     "reasons", "remarks",
                                      "score",       "adjust",     "extension", "comment", "private-comment",
                                      "same-as",     "own-points", "asides",    "replaces"};
  node.allow_keys(keys);
  if (node.find("asides") != nullptr && !is_blank(node.at("asides")) && !scheme.warms_up)
    node.at("asides").reject("'asides' need the lab to have a 'warm-up'.");
  EntryMarks marks;
  for_each_slot(node, node.key(), [&](const MarkSlot& slot, const YamlNode& said) {
    marks.at(slot, said).value = slot.key == "remarks"   ? 1.0
                                 : holds_names(slot.key) ? read_named(slot.key, said, scheme)
                                                         : read_single(said, scheme);
  });
  const YamlNode* replaces = node.find("replaces");
  if (replaces == nullptr || is_blank(*replaces)) return marks.take();
  replaces->allow_keys({keys.begin(), keys.end() - 1});
  for_each_slot(*replaces, node.key(), [&](const MarkSlot& slot, const YamlNode& earlier) {
    std::vector<MarkValue>& history = marks.at(slot, earlier).replaced;
    // A remark is named once for each time that it was made or taken back.
    if (slot.key == "remarks") history.push_back(history.size() % 2 == 0 ? 1.0 : MarkValue{});
    if (slot.key != "remarks") history = read_history(earlier);
  });
  return marks.take();
}

std::vector<Mark> read_rubric(const YamlNode& node) {
  if (is_blank(node)) return {};
  EntryMarks marks;
  for (const YamlNode& item : node.entries()) {
    const std::string& name = item.key();
    if (trim(name) != name || name.empty() || contains(name, "\n"))
      item.reject("an item of the rubric needs a name of one line.");
    item.allow_keys({"points", "says", "replaces"});
    const YamlNode* replaces = item.find("replaces");
    if (item.find("points") == nullptr && item.find("says") == nullptr && replaces == nullptr)
      item.reject("give '" + name + "' its 'points', or what it 'says'.");
    if (const auto* points = item.find("points")) {
      const Amount amount = read_amount(*points, "-0.5");
      if (amount.is_percent) points->reject("an item of the rubric is worth points, such as -0.5, and not a share.");
      marks.at({"", "points", name}, *points).value = amount.value;
    }
    if (const auto* says = item.find("says"); says != nullptr && !is_blank(*says))
      marks.at({"", "says", name}, *says).value = read_words_of(*says);
    if (replaces == nullptr) continue;
    replaces->allow_keys({"points", "says"});
    for (const YamlNode& earlier : replaces->entries())
      marks.at({"", earlier.key(), name}, earlier).replaced = read_history(earlier);
  }
  return marks.take();
}

}  // namespace viva
