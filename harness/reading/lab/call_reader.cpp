#include <algorithm>
#include <functional>

#include "base/formats/digest.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/definitions.hpp"
#include "code/languages/language.hpp"
#include "reading/lab/part_readers.hpp"
#include "reading/lab/script_reader.hpp"
#include "reading/lab/values.hpp"
#include "reading/lab/written_case.hpp"

namespace viva {
namespace {

/// With all between quotes hidden, so that only the brackets and commas of the code are left.
std::string without_texts(std::string text) {
  static const Regex literal(R"re("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')re");
  std::size_t at = 0;
  for (const std::string& each : literal.all_matches(text)) {
    at = text.find(each, at);
    text.replace(at, each.size(), each.size(), '`');
  }
  return text;
}

/// The offset of the bracket that closes the first one; npos if none does.
std::size_t end_of_brackets(std::string_view code) {
  std::string awaited;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::size_t which = std::string_view("([{)]}").find(code[at]);
    if (which == std::string_view::npos) continue;
    if (which < 3) awaited += std::string_view(")]}").at(which);
    if (which < 3) continue;
    if (!awaited.ends_with(code[at])) break;
    awaited.pop_back();
    if (awaited.empty()) return at;
  }
  return std::string_view::npos;
}

std::vector<Argument> arguments_in(std::string_view line) {
  using enum Argument::Kind;
  std::vector<Argument> arguments;
  const std::string all = without_texts(std::string(line));
  for (const std::string_view piece : between_commas(all)) {
    const std::string written(line.substr(static_cast<std::size_t>(piece.data() - all.data()), piece.size()));
    Argument& each = arguments.emplace_back(Argument{.written = written});
    const auto inside = [&] { return written.substr(1, written.size() - 2); };
    if (written == "true" || written == "True") each.kind = yes;
    if (written == "false" || written == "False") each.kind = no;
    if (written == "null" || written == "None") each.kind = nothing;
    if (!piece.empty() && piece.find_first_not_of('`') == std::string_view::npos) each = {text, inside()};
    const bool opens_a_list = piece.starts_with('[') || (piece.starts_with('{') && !contains(piece, ":"));
    if (opens_a_list && end_of_brackets(piece) == piece.size() - 1) each = {list, written, arguments_in(inside())};
  }
  return arguments;
}

Value read_value(const YamlNode& node) {
  if (node.kind() == YamlNode::Kind::null) return {};
  if (node.kind() == YamlNode::Kind::scalar)
    return node.style() == YamlNode::Style::plain ? plain_scalar(node.prose()) : Value{ValueKind::text, node.prose()};
  Value value{node.kind() == YamlNode::Kind::list ? ValueKind::list : ValueKind::map};
  for (const YamlNode& each : value.kind == ValueKind::list ? node.items() : node.entries()) {
    if (value.kind == ValueKind::map) value.items.push_back({ValueKind::text, each.key()});
    value.items.push_back(read_value(each));
  }
  return value;
}

/// A pack of format 1 has the reference's whole value as one scalar, and no quote that can be trusted.
Value read_untyped_value(const YamlNode& node) {
  const bool is_a_scalar = node.kind() == YamlNode::Kind::scalar;
  Value value = is_a_scalar ? plain_scalar(node.text()) : read_value(node);
  try {
    if (is_a_scalar && (node.text().starts_with('[') || node.text().starts_with('{')))
      value = read_value(parse_yaml(node.text(), ""));
  } catch (const FileError&) {  // NOLINT(bugprone-empty-catch): then it can only go by how it reads.
  }
  if (!is_a_scalar) value.text = unquoted(value);
  if (is_a_scalar) value.text = node.text();
  const std::function<void(Value&)> forget_types = [&](Value& each) {
    each.is_untyped = !each.text.empty();
    std::ranges::for_each(each.items, forget_types);
  };
  forget_types(value);
  return value;
}

/// Whether the reference may know better what kind of value is meant.
bool is_open_to_doubt(const Value& value) {
  const bool may_be_a_text = value.kind <= ValueKind::number && !value.text.empty();
  return may_be_a_text || (value.kind == ValueKind::list && value.items.size() > 1) ||
         std::ranges::any_of(value.items, is_open_to_doubt);
}

Value read_leaves(const YamlNode& node, const Call& call) {
  if (node.kind() != YamlNode::Kind::list || node.items().empty() || node.items().size() > call.arguments.size()) {
    node.reject("'leaves' lists the arguments as they are after the call, and this call has " +
                counted(call.arguments.size(), "argument") + ". For one that is a list, write [[1, 2]].");
  }
  Value leaves = read_value(node);
  for (std::size_t at = 0; at < leaves.items.size(); ++at) {
    if (leaves.items[at].text == "..." && node.items()[at].style() == YamlNode::Style::plain)
      leaves.items[at] = {ValueKind::unreadable};
  }
  return leaves;
}

template <typename Read>
auto read_by_language(const YamlNode& node, const Read& read) {
  ByLanguage<decltype(read(node))> all;
  if (node.kind() != YamlNode::Kind::map) return decltype(all){{"", read(node)}};
  for (const YamlNode& each : node.entries()) all[usual_name_of_language(each.key(), each)] = read(each);
  return all;
}

Words read_exceptions(const YamlNode& node) {
  static const Regex type(R"([\pL_$][\pL\pN_$]*((\.|::)[\pL\pN_$]+)*)");
  if (node.kind() == YamlNode::Kind::scalar && ascii_lower(node.text()) == "true") return {};
  const Words names = node.texts();
  if (names.empty() ||
      std::ranges::any_of(names, [](const auto& name) { return !type.matches(name) || ascii_lower(name) == "false"; }))
    node.reject("'raises' is the name of an exception, a list of names, or true for any exception.");
  return names;
}

void read_what_is_expected(const YamlNode& node, const Lab& lab, Call& call) {
  if (const auto* returns = node.find("returns"))
    call.returns = lab.has_untyped_values ? read_untyped_value(*returns) : read_value(*returns);
  if (const auto* leaves = node.find("leaves")) call.leaves = read_leaves(*leaves, call);
  if (const auto* raises = node.find("raises")) {
    if (call.returns || call.leaves) raises->reject("a call that 'raises' cannot also have 'returns' or 'leaves'.");
    call.raises = read_by_language(*raises, read_exceptions);
  }
  call.follows_reference = !call.returns && !call.leaves && !call.raises && call.printing.expected.empty();
  if (call.follows_reference && lab.reference.empty())
    node.at("call").reject(
        "this call needs 'returns', 'raises', 'prints' or 'leaves', since the lab has no 'reference' to take them "
        "from.");
  for (const char* key : {"match", "order"}) {
    if (const auto* entry = node.find(key);
        entry != nullptr && call.printing.expected.empty() && !call.follows_reference)
      entry->reject("'" + entry->key() + "' has no effect on a call without 'prints'.");
  }
}

}  // namespace

Dialogue settings_of_a_driver(const WrittenCase& written) {
  for (const char* key : {"run", "args", "end"}) {
    if (const auto* entry = written.node.find(key))
      entry->reject("'" + entry->key() + "' has no effect on this kind of case.");
  }
  Dialogue settings = written.settings();
  settings.run.outputs = {driver_report};
  // The program is not over when a function returns, so what its globals hold is still in use.
  settings.run.frees_all = false;
  return settings;
}

CaseKind read_call(const WrittenCase& whole, Needs& needs) {
  const auto& [node, written, defaults, lab] = whole;
  constexpr std::size_t most_brackets = 2000;
  static const Regex opening(R"(((?:new\s+)?(?:[\pL\pN_$]+(?:\.|::))*([\pL_$][\pL\pN_$]*)(?:<[^()]*>)?)\s*\(.*)");
  Call call{.text = read_name(written), .printing = {settings_of_a_driver(whole)}};
  needs = read_input_and_output(whole, "prints", call.printing);
  call.run = call.printing.settings.run;
  // On a terminal, a function that asks for input is seen to wait.
  if (node.find("stdin") == nullptr && node.find("prints") == nullptr) {
    call.run.input.reset();
    needs.data.clear();
  }
  const std::string code = without_texts(call.text);
  const auto parts = opening.groups(code);
  const std::size_t start = code.find('(');
  const std::size_t end = end_of_brackets(code);
  if (parts.empty() || end_of_brackets("(" + code + ")") != code.size() + 1 ||
      code.find_first_of("\"';") != std::string::npos)
    written.reject("'call' is one call of a function, such as gcd(12, 18), with its brackets and quotes in pairs.");
  if (static_cast<std::size_t>(std::ranges::count(code, '[') + std::ranges::count(code, '{')) > most_brackets)
    written.reject("a call may hold at most " + counted(most_brackets, "list") + ".");
  call.function = parts[0];
  call.name = parts[1];
  call.arguments = arguments_in(call.text.substr(start + 1, end - start - 1));
  call.rest = call.text.substr(end + 1);
  if (const auto* setup = node.find("setup"))
    call.setup = read_by_language(*setup, [](const YamlNode& each) { return read_unfolded(each); });
  Words code_in_all{call.text};
  for (const auto& [language, setup] : call.setup) code_in_all.insert(code_in_all.end(), {language, setup});
  call.key = digest_of(code_in_all).substr(0, 12);
  read_what_is_expected(node, lab, call);
  call.write_order();
  needs.target = {.use = Target::Use::called, .call = std::make_shared<const Call>(call)};
  const bool is_doubted =
      is_open_to_doubt(call.returns.value_or(Value{})) || is_open_to_doubt(call.leaves.value_or(Value{}));
  needs.reference = call.follows_reference || (is_doubted && !lab.reference.empty());
  needs.words += join(code_in_all, "\n");
  return call;
}

}  // namespace viva
