#pragma once

#include <string>
#include <vector>

#include "base/model/names.hpp"

namespace viva {

NAMED_ENUM(ValueKind, nothing, truth, number, text, list, set, map, object, unreadable)

/// What a function gave, or is to give, in any language. Where it is expected, `unreadable` stands for anything.
struct Value {
  ValueKind kind = ValueKind::nothing;
  /// How a truth, a number or a text is written, or how an object writes itself.
  std::string text;
  /// A map has each key before its value. An object may have one: the number or list that it also is.
  std::vector<Value> items;
  /// In C and C++, whole numbers and truths stand in for each other.
  bool is_of_c = false;
  /// It comes from a pack of format 1, which kept only its `text`, and so fits any value that reads the same.
  bool is_untyped = false;
};

/// The value that a scalar without quotes stands for.
Value plain_scalar(const std::string& written);
/// With its texts in quotes.
std::string shown(const Value& value);
/// Without any quotes.
std::string unquoted(const Value& value);
/// Numbers by size, and then all else as it reads.
void sort_values(std::vector<Value>& values);

}  // namespace viva
