#include <algorithm>

#include "base/formats/digest.hpp"
#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/definitions.hpp"
#include "code/languages/language.hpp"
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

/// As a driver writes it.
std::string value_text(const YamlNode& node) {
  if (node.kind() == YamlNode::Kind::null) return "nothing";
  if (node.kind() == YamlNode::Kind::scalar) return node.prose();
  const bool is_list = node.kind() == YamlNode::Kind::list;
  Words parts;
  for (const YamlNode& each : is_list ? node.items() : node.entries())
    parts.push_back((is_list ? "" : each.key() + ": ") + value_text(each));
  return (is_list ? "[" : "{") + join(parts, ", ") + (is_list ? "]" : "}");
}

RunSettings driven_run(const YamlNode& node, const Dialogue& settings) {
  for (const char* key : {"run", "args", "end", "match"}) {
    if (const auto* entry = node.find(key)) entry->reject("'" + entry->key() + "' has no effect on this kind of case.");
  }
  RunSettings run = settings.run;
  run.outputs = {driver_report};
  // The program is not over when a function returns, so what its globals hold is still in use.
  run.frees_all = false;
  return run;
}

}  // namespace

CaseKind read_call(const WrittenCase& whole, Needs& needs) {
  const auto& [node, written, defaults, lab] = whole;
  const Dialogue settings = whole.settings();
  constexpr std::size_t most_brackets = 2000;
  static const Regex opening(R"(((?:new\s+)?(?:[\pL\pN_$]+(?:\.|::))*([\pL_$][\pL\pN_$]*)(?:<[^()]*>)?)\s*\(.*)");
  Call call{.run = driven_run(node, settings), .text = read_name(written), .tolerance = settings.comparison.tolerance};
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
  call.run.arguments = {digest_of({call.text}).substr(0, 12)};
  if (const auto* returns = node.find("returns")) call.returns = value_text(*returns);
  if (!call.returns && lab.reference.empty())
    written.reject("this call needs 'returns', since the lab has no 'reference' to take the value from.");
  needs = {.target = {.use = Target::Use::called, .call = std::make_shared<const Call>(call)},
           .reference = !call.returns,
           .words = call.text};
  return call;
}

CaseKind read_unit_tests(const WrittenCase& whole, Needs& needs) {
  const auto& [node, written, defaults, lab] = whole;
  const Dialogue settings = whole.settings();
  if (const auto* tolerance = node.find("tolerance"))
    tolerance->reject("'tolerance' has no effect on this kind of case.");
  const fs::path path = whole.folder() / read_name(written);
  const Language* language = language_of(path.string());
  if (language == nullptr || language->drive_tests == nullptr) {
    Words known;
    for (const Language* each : all_languages()) {
      if (each->drive_tests != nullptr) known.push_back("a " + each->title + " file for " + each->framework.name);
    }
    written.reject("'tests' names " + join(known, ", or ") + ".");
  }
  if (!fs::is_regular_file(path)) written.reject("the file of tests '" + path.string() + "' does not exist.");
  UnitTests tests{driven_run(node, settings), path.filename(), decode_saved_text(read_file(path, largest_yaml_file))};
  if (!language->framework.has_tests->found_in(scan_file(tests.file, tests.source).code))
    written.reject("'" + path.string() + "' holds no test.");
  const auto accepted = languages_among(lab.recipe.languages);
  if (std::ranges::count(accepted, language->family, &Language::family) == 0)
    written.reject("these tests are in " + language->title + ", which is not among the lab's 'languages'.");
  needs = {.target = {.use = Target::Use::tested, .tests = std::make_shared<const UnitTests>(tests)},
           .data = {std::make_shared<const Bytes>(Bytes{tests.source})},
           .words = to_valid_utf8(tests.source)};
  if (!language->framework.need.empty()) needs.tools = {language->framework.need};
  return tests;
}

}  // namespace viva
