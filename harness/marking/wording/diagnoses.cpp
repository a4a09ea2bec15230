#include <fmt/core.h>

#include <cstdlib>

#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "marking/wording/wording.hpp"

namespace viva {
namespace {

/// What the program did, without its full stop, and what to look for.
struct Remark {
  std::string deed;
  std::string tip;
};

std::string file_and_line(const Place& place) { return visible_line(place.file) + ":" + std::to_string(place.line); }

std::string name_or(const Diagnosis& diagnosis, const std::string& otherwise) {
  return diagnosis.name.empty() ? otherwise : "'" + visible_line(diagnosis.name, 60) + "'";
}

std::string in_bytes(const std::string& size) { return counted(std::strtoull(size.c_str(), nullptr, 10), "byte"); }

Remark on_an_index(const Diagnosis& diagnosis) {
  const std::string index = diagnosis.value.empty() ? "an index" : "index " + visible_line(diagnosis.value, 30);
  if (diagnosis.size.empty())
    return {
        "It used " + index +
        (diagnosis.name.empty() ? ", which is out of range" : ", which " + name_or(diagnosis, "") + " does not have")};
  const auto size = std::strtoull(diagnosis.size.c_str(), nullptr, 10);
  const std::string start = "It used " + index + " of " + name_or(diagnosis, "something");
  const char* comma = diagnosis.name.empty() ? "" : ",";
  if (size == 0) return {start + (diagnosis.name.empty() ? " that is empty" : ", which is empty")};
  if (size == 1) return {start + comma + " whose only index is 0"};
  return {fmt::format("{}{} whose indexes run from 0 to {}", start, comma, size - 1)};
}

Remark remark_for(const Diagnosis& diagnosis) {
  const std::string value = visible_line(diagnosis.value, 160);
  const std::string side = value == "before" ? "before the start of" : value == "past" ? "past the end of" : "outside";
  const std::string at_origin = diagnosis.origin.line == 0 ? "" : " at " + file_and_line(diagnosis.origin);
  const std::string function =
      diagnosis.place.function.empty() ? "this function" : "'" + visible_line(diagnosis.place.function) + "'";
  switch (diagnosis.mistake) {
    case Mistake::unknown:
    case Mistake::misprint:
    case Mistake::at_line:
      return {};
    case Mistake::null_pointer:
      return {"It used a null pointer, which points to nothing"};
    case Mistake::null_value:
      return {diagnosis.name.empty() ? "It used a value that is " + value
                                     : "It used " + name_or(diagnosis, "") + ", which is " + value};
    case Mistake::unset_pointer:
      return {"It used a pointer that was never set"};
    case Mistake::bad_pointer:
      return {"It used memory that is not its to use",
              "Look for a bad pointer or index, or a change to a string in quotes."};
    case Mistake::index_outside:
      return on_an_index(diagnosis);
    case Mistake::outside_array:
      return {"It went " + side + " " + name_or(diagnosis, "an array")};
    case Mistake::outside_block:
      return {"It went " + side + " a block of " + in_bytes(diagnosis.size) +
              (at_origin.empty() ? "" : " that it allocated" + at_origin)};
    case Mistake::empty_container:
      return {"It asked for an item of something that is empty"};
    case Mistake::bad_iterator:
      return {"It used an iterator that is at the end, or that a change to its container has spoilt"};
    case Mistake::missing_key:
      return {value.empty() ? "It looked up a key that is not there"
                            : "It looked up the key " + value + ", which is not there"};
    case Mistake::division_by_zero:
      return {"It divided by zero"};
    case Mistake::endless_recursion:
      return {"It called " + function + " again and again, until there was no room for more calls",
              "Either the recursion never reaches a case that ends it, or it goes deeper than the stack allows."};
    case Mistake::stack_too_small:
      return {"It ran out of room for local variables", "Look for a huge array inside a function."};
    case Mistake::missing_ampersand:
      return {"It gave scanf a value where scanf needs an address", "Put & before the variable."};
    case Mistake::missing_return:
      return {"It reached the end of " + function + " without returning a value"};
    case Mistake::unset_value:
      if (!diagnosis.error.empty()) return {"It used " + name_or(diagnosis, "a variable") + " before that had a value"};
      return {"It used a value that was never set",
              diagnosis.name.empty() ? "" : "The compiler suspects " + name_or(diagnosis, "") + "."};
    case Mistake::used_after_free:
      return {"It used memory that it had already freed" + at_origin};
    case Mistake::freed_twice:
      return {"It freed memory that it had already freed" + at_origin};
    case Mistake::bad_free:
      return {"It freed something that malloc or new had not given it"};
    case Mistake::mismatched_free:
      return {"It freed memory in the wrong way", "Use free after malloc, delete after new, and delete[] after new[]."};
    case Mistake::overlapping_copy:
      return {"It copied between two pieces of memory that overlap"};
    case Mistake::leak:
      return {"It never freed " + in_bytes(diagnosis.size) +
              (diagnosis.place.line == 0 ? "" : " that it allocated there")};
    case Mistake::failed_assertion:
      return {"It asserted " + value + ", which was false"};
    case Mistake::not_a_number:
      return {"It tried to read " + (value.empty() ? "something" : value) + " as a number" +
              (value.empty() ? " that is not one" : "")};
    case Mistake::no_more_input:
      return {"It tried to read after the input had ended"};
    case Mistake::uncaught:
      return {"It did not catch this error: " + (value.ends_with('.') ? value.substr(0, value.size() - 1) : value)};
    case Mistake::in_loop:
      return {"", "Check what should end this loop, and whether that ever happens."};
    case Mistake::in_recursion:
      return {"", "The recursion in " + function + " makes too many calls, or never ends."};
    case Mistake::missing_std:
      return {"", fmt::format("Write std::{}, or put 'using namespace std;' after the includes.{}",
                              visible_line(diagnosis.name), value.empty() ? "" : " It also needs " + value + ".")};
    case Mistake::missing_include:
      return {"", name_or(diagnosis, "") + " needs this line at the top of the file: " + value};
    case Mistake::missing_semicolon:
      return {"", "A semicolon seems to be missing."};
    case Mistake::missing_colon:
      return {"", "This line needs a colon at its end."};
    case Mistake::bad_indentation:
      return {"", "Indent the lines of a block alike, and further than the line that opens it."};
    case Mistake::unclosed:
      return {"", (value.empty() || value == "\"" || value == "'" ? "A quote" : "A " + value) +
                      " is opened and never closed."};
    case Mistake::misspelt:
      return {"Nothing is called " + name_or(diagnosis, "so"), "Did you mean '" + value + "'?"};
    case Mistake::undeclared:
      return {"Nothing is called " + name_or(diagnosis, "so") + " here",
              "Check the spelling, and that it is defined before it is used."};
  }
  return {};
}

std::string values_of(const std::vector<Diagnosis::Variable>& variables) {
  std::vector<std::string> each;
  each.reserve(variables.size());
  for (const auto& [name, value, holds_items] : variables) {
    each.push_back(visible_line(name, 60) + (holds_items
                                                 ? " had " + counted(std::strtoull(value.c_str(), nullptr, 10), "item")
                                                 : " was " + visible_line(value, 60)));
  }
  return each.empty() ? "" : "There, " + listed(each) + ".";
}

}  // namespace

std::string place_name(const Place& place) {
  return file_and_line(place) + (place.function.empty() ? "" : ", in " + visible_line(place.function));
}

std::string remark_on(const Diagnosis& diagnosis) {
  const auto [deed, tip] = remark_for(diagnosis);
  const std::string error = diagnosis.error.empty() ? "" : " (" + visible_line(diagnosis.error) + ")";
  std::vector<std::string> sentences{deed.empty() ? "" : deed + error + ".", values_of(diagnosis.variables), tip};
  std::erase(sentences, "");
  return join(sentences, " ");
}

}  // namespace viva
