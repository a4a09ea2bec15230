#include "base/model/marks.hpp"

namespace viva {
namespace {

/// A value that still has its default says nothing.
template <typename Value>
bool both_say_otherwise(const Value& one, const Value& other) {
  return one != Value{} && other != Value{} && one != other;
}

template <typename Value>
void take_if_unsaid(Value& own, const Value& other) {
  if (own == Value{}) own = other;
}

template <typename Value>
std::optional<std::string> disputed_name(const std::map<std::string, Value>& one,
                                         const std::map<std::string, Value>& other) {
  for (const auto& [name, value] : one) {
    if (other.contains(name) && other.at(name) != value) return name;
  }
  return std::nullopt;
}

}  // namespace

std::optional<MarkPlace> disagreement(const SubmissionMarks& one, const SubmissionMarks& other) {
  if (const auto name = disputed_name(one.manual, other.manual)) return MarkPlace{"manual", *name};
  if (const auto name = disputed_name(one.cases, other.cases)) return MarkPlace{"cases", *name};
  if (const auto name = disputed_name(one.reasons, other.reasons)) return MarkPlace{"reasons", *name};
  if (both_say_otherwise(one.score, other.score)) return MarkPlace{"score"};
  if (both_say_otherwise(one.adjust, other.adjust)) return MarkPlace{"adjust"};
  if (both_say_otherwise(one.extension, other.extension)) return MarkPlace{"extension"};
  if (both_say_otherwise(one.comment, other.comment)) return MarkPlace{"comment"};
  if (both_say_otherwise(one.same_as, other.same_as)) return MarkPlace{"same-as"};
  if (both_say_otherwise(one.asides, other.asides)) return MarkPlace{"asides"};
  return std::nullopt;
}

void combine(SubmissionMarks& marks, const SubmissionMarks& more) {
  marks.manual.insert(more.manual.begin(), more.manual.end());
  marks.cases.insert(more.cases.begin(), more.cases.end());
  marks.reasons.insert(more.reasons.begin(), more.reasons.end());
  take_if_unsaid(marks.score, more.score);
  take_if_unsaid(marks.adjust, more.adjust);
  take_if_unsaid(marks.extension, more.extension);
  take_if_unsaid(marks.comment, more.comment);
  take_if_unsaid(marks.same_as, more.same_as);
  take_if_unsaid(marks.asides, more.asides);
  take_if_unsaid(marks.fingerprint, more.fingerprint);
}

}  // namespace viva
