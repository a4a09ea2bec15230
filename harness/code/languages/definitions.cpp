#include "code/languages/definitions.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"

namespace viva {
namespace {

bool is_in_a_name(char c) { return is_name_character(c) || c == '$' || static_cast<unsigned char>(c) >= 0x80; }

class DefinitionFinder {
 public:
  DefinitionFinder(std::string_view code, const Syntax& syntax) : code_(code), syntax_(syntax) {
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < code.size(); ++at) {
      if (code[at] == '(' || code[at] == '{') open.push_back(at);
      if ((code[at] != ')' && code[at] != '}') || open.empty()) continue;
      closing_[open.back()] = at;
      open.pop_back();
    }
  }

  std::vector<Definition> all() const {
    std::vector<Definition> found;
    for (std::size_t at = 0; at < code_.size(); ++at) {
      auto definition = code_[at] == '(' && closing_.contains(at) ? with_parameters_at(at)
                        : code_.substr(at, 2) == "=>"             ? with_arrow_at(at)
                                                                  : std::nullopt;
      if (definition) found.push_back(std::move(*definition));
    }
    return found;
  }

 private:
  static constexpr std::size_t longest_heading = 400;

  std::string_view just_before(std::size_t at) const {
    return code_.substr(at - std::min(at, longest_heading), std::min(at, longest_heading));
  }

  std::optional<Definition> with_parameters_at(std::size_t bracket) const {
    static const Regex given_name(R"(([\pL\pN_$]+)\s*[=:]\s*(?:async\s+)?$)");
    static const Regex up_to_body(
        R"(^((?:\s*(?:const|noexcept|override|final|try|&|throws\s[\w.,\s]+|->[\w:<>,\s*&]+))*\s*\{))");
    const std::size_t name_end = trim_end(code_.substr(0, bracket)).size();
    std::size_t name_at = name_end;
    while (name_at > 0 && is_in_a_name(code_[name_at - 1])) --name_at;
    Definition found{.name = std::string(code_.substr(name_at, name_end - name_at))};
    if (found.name == "function") found.name = given_name.capture(just_before(name_at)).value_or("");
    if (found.name.empty() || contains(" if for while switch catch try with synchronized ", " " + found.name + " "))
      return std::nullopt;

    const std::size_t end = closing_.at(bracket) + 1;
    const std::string_view before = just_before(name_at);
    found.before = before.substr(before.find_last_of(syntax_.indents_blocks ? "\n" : ";{}") + 1);
    found.start = name_at - found.before.size();
    if (syntax_.indents_blocks) {
      if (!trim_end(found.before).ends_with("def")) return std::nullopt;
      found.body_start = end;
      found.body_end = end_of_block(end, found.before.find_first_not_of(" \t"));
    } else {
      const auto gap = up_to_body.capture(code_.substr(end, longest_heading));
      if (!gap || !closing_.contains(end + gap->size() - 1)) return std::nullopt;
      found.body_start = end + gap->size();
      found.body_end = closing_.at(found.body_start - 1);
    }
    for (const auto each : between_commas(code_.substr(bracket + 1, end - bracket - 2), "()[]{}<>"))
      found.parameters.emplace_back(each);
    return found;
  }

  std::optional<Definition> with_arrow_at(std::size_t arrow) const {
    static const Regex given_name(R"(([\pL\pN_$]+)\s*[=:]\s*(?:async\s*)?(?:\([^()]*\)|[\w$]+)\s*$)");
    const auto name = given_name.capture(just_before(arrow));
    const std::size_t first = code_.find_first_not_of(" \t\r\n", arrow + 2);
    if (!name || first == std::string_view::npos) return std::nullopt;
    const bool has_braces = code_[first] == '{' && closing_.contains(first);
    return Definition{
        .name = *name,
        .start = arrow,
        .body_start = has_braces ? first + 1 : first,
        .body_end = has_braces ? closing_.at(first) : std::min(code_.find(';', first), end_of_block(first, 0))};
  }

  /// The end of the last line that is indented by more than `indent`.
  std::size_t end_of_block(std::size_t from, std::size_t indent) const {
    for (std::size_t end = code_.find('\n', from); end != std::string_view::npos; end = code_.find('\n', end + 1)) {
      const std::size_t first = code_.find_first_not_of(" \t\r", end + 1);
      if (first != std::string_view::npos && first - end - 1 <= indent &&
          (is_in_a_name(code_[first]) || code_[first] == '@'))
        return end;
    }
    return code_.size();
  }

  std::string_view code_;
  const Syntax& syntax_;
  /// By the offset of each opening bracket or brace.
  std::map<std::size_t, std::size_t> closing_;
};

}  // namespace

std::vector<Definition> definitions_in(std::string_view code, const Syntax& syntax) {
  return DefinitionFinder(code, syntax).all();
}

std::vector<std::string> scopes_around(std::string_view code, std::size_t offset, const Regex& heading) {
  std::vector<std::string> open;
  for (std::size_t from = 0, at = 0; (at = code.find_first_of("{};", from)) < offset; from = at + 1) {
    if (code[at] == '{') open.push_back(heading.capture(code.substr(from, at - from)).value_or(""));
    if (code[at] == '}' && !open.empty()) open.pop_back();
  }
  std::erase(open, "");
  return open;
}

std::set<std::string> names_in(std::string_view code) {
  std::set<std::string> names;
  for (std::size_t at = 0, end = 0; at < code.size(); at = end + 1) {
    for (end = at; end < code.size() && is_in_a_name(code[end]);) ++end;
    if (end > at) names.emplace(code.substr(at, end - at));
  }
  return names;
}

std::vector<std::string_view> between_commas(std::string_view code, std::string_view brackets) {
  std::vector<std::string_view> pieces;
  int depth = 0;
  std::size_t from = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (const std::size_t which = brackets.find(code[at]); which != std::string_view::npos)
      depth += which % 2 == 0 ? 1 : -1;
    if (code[at] != ',' || depth > 0) continue;
    pieces.push_back(trim(code.substr(from, at - from)));
    from = at + 1;
  }
  if (!trim(code.substr(from)).empty()) pieces.push_back(trim(code.substr(from)));
  return pieces;
}

}  // namespace viva
