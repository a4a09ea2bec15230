#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "reading/lab/values.hpp"
#include "reading/lab/written_case.hpp"

namespace viva {
namespace {

/// Names match whole, and the space between two pieces of code is free.
std::string code_regex(std::string_view code) {
  std::vector<std::string> pieces;
  for (std::size_t at = 0; at < code.size();) {
    std::size_t end = at;
    while (end < code.size() && is_name_character(code[end])) ++end;
    if (end > at) pieces.push_back("\\b" + Regex::quote(code.substr(at, end - at)) + "\\b");
    if (end == at && !is_space(code[at]))
      pieces.push_back(Regex::quote(code.substr(at, first_character(code.substr(at)).size)));
    at = end > at ? end : at + first_character(code.substr(at)).size;
  }
  return join(pieces, "\\s*");
}

std::vector<Construct> read_constructs(const YamlNode* node) {
  std::vector<Construct> constructs;
  if (node == nullptr) return constructs;
  for (const YamlNode& item : node->one_or_more()) {
    const std::string name = read_name(item);
    static const Regex several(R"([\w.:]+(, *[\w.:]+)+)");
    if (node->kind() != YamlNode::Kind::list && several.matches(name))
      item.reject("this is sought as one phrase. For several, write a list: [" + name + "].");
    std::vector<std::string> pieces;
    try {
      const auto turns = parse_transcript(name);
      for (const auto& piece : turns.front().reply.lines.front().pieces) {
        pieces.push_back(piece.is_regex ? "(?:" + piece.text + ")" : code_regex(piece.text));
      }
    } catch (const PatternError& error) {
      item.reject(error.what());
    }
    constructs.push_back({name, Regex(join(pieces, "\\s*"))});
    if (constructs.back().regex.found_in("")) item.reject("'" + name + "' is found in any code, even none.");
  }
  if (constructs.empty()) node->reject("'" + node->key() + "' is empty.");
  return constructs;
}

}  // namespace

CaseKind read_source_rules(const WrittenCase& written, Needs& needs) {
  const YamlNode& node = written.check;
  needs = {.target = {.use = Target::Use::read}, .sources = true};
  node.allow_keys({"must-use", "must-use-any", "must-not-use", "recursive", "comments", "authors"});
  if (node.entries().empty()) node.reject("'source' has no rule.");
  SourceRules rules{.must_use = read_constructs(node.find("must-use")),
                    .must_use_any = read_constructs(node.find("must-use-any")),
                    .must_not_use = read_constructs(node.find("must-not-use"))};
  if (const auto* recursive = node.find("recursive")) {
    static const Regex one_name(R"([\pL_$][\pL\pN_$]*)");
    for (const YamlNode& item : recursive->one_or_more()) {
      if (!one_name.matches(rules.recursive.emplace_back(read_name(item))) || rules.recursive.back() == "true")
        item.reject("'recursive' takes the bare name of a function, such as factorial.");
    }
    if (rules.recursive.empty()) recursive->reject("'recursive' is empty.");
  }
  if (const auto* comments = node.find("comments")) rules.least_comments = read_count(*comments, 1, 10'000);
  if (const auto* authors = node.find("authors")) {
    if (!authors->flag()) authors->reject("'authors' can only be true.");
    rules.names_authors = true;
  }
  return rules;
}

}  // namespace viva
