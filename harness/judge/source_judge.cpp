#include "judge/source_judge.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/language.hpp"
#include "text/encodings.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace viva {
namespace {

struct Scanned {
  std::string name;
  SourceCode source;
};

/// The finding against a banned construct, if the code uses it.
std::optional<Finding> first_use(const Construct& construct, const std::vector<Scanned>& files) {
  const Regex up_to_use("(?s)^(.*?)(?:" + construct.regex.source() + ")");
  for (const Scanned& file : files) {
    if (const auto before = up_to_use.capture(file.source.code)) {
      const auto line = static_cast<std::size_t>(std::ranges::count(*before, '\n') + 1);
      return Finding{.kind = Found::construct_banned, .expected = construct.name, .actual = file.name, .count = line};
    }
  }
  return std::nullopt;
}

/// The comments before the first code that is not an include or an import.
std::string opening_comment(const SourceCode& source) {
  static const Regex preamble(R"(\s*(#.*|(import|from|using|package)\b.*|.*\brequire\(.*|['"] *['"];?)?\s*)");
  std::size_t code_start = 0;
  for (const std::string_view line : split(source.code, '\n')) {
    if (!preamble.matches(line)) {
      code_start += line.find_first_not_of(" \t");
      break;
    }
    code_start += line.size() + 1;
  }
  std::string text;
  for (const Comment& comment : source.comments) {
    if (comment.offset < code_start) text += comment.text + "\n";
  }
  return text;
}

enum class Evidence { none, some, clear };

Evidence evidence_of_names(const std::string& comment, const std::string& lab_title) {
  static const Regex labelled(
      R"((?im)(?:\b(?:authors?|names?|partners?|students?|programmers?|members?|team|auteurs?|autor(?:e?s|en)?)(?:\(s\))?\s*[:=-]|@author\b|\b(?:written|made|created|coded|programmed|submitted) by\b|^\W*by\b)[\s:*/-]*(\pL[^\n:]*)$)");
  static const Regex file_name(R"((?i)\b(file|program|project|class|lab|course|assignment) ?name)");
  static const Regex placeholder(R"((?i)(your|insert|put|student) (full )?names?\b.*|todo\b.*)");
  static const Regex name_like(R"(\p{Lu}[\pL'’-]*\.?(?: \p{Lu}[\pL'’-]*\.?)+)");
  static const Regex no_name(
      R"((?i)\b(lab|assignment|homework|exercise|project|program|game|course|computer|science|week|section|the|this|main|version|created|description|player|university|college|school|date)\b)");
  const std::string text = file_name.replace_all(to_valid_utf8(comment), "");
  if (const auto name = labelled.capture(text); name && !placeholder.matches(*name)) return Evidence::clear;

  const auto title = words_of(lab_title);
  const auto is_foreign_to_the_lab = [&](const std::string& phrase) {
    return !no_name.found_in(phrase) && std::ranges::none_of(words_of(phrase), [&](const std::string& word) {
      return std::ranges::count(title, word) > 0;
    });
  };
  static const Regex separators(R"(,|&|\band\b|[*/()|]| - )");
  Evidence evidence = Evidence::none;
  const std::string phrases = separators.replace_all(text, "\n");
  for (const std::string_view piece : split(phrases, '\n')) {
    const std::string phrase(trim(piece));
    if (words_of(phrase).empty() || placeholder.matches(phrase)) continue;
    if (name_like.matches(phrase) && is_foreign_to_the_lab(phrase)) return Evidence::clear;
    const auto inner = Regex("(" + name_like.source() + ")").capture(phrase);
    const bool short_and_odd = words_of(phrase).size() <= 3 && !phrase.ends_with(':') && is_foreign_to_the_lab(phrase);
    if (short_and_odd || (inner && is_foreign_to_the_lab(*inner))) evidence = Evidence::some;
  }
  return evidence;
}

Finding judge_authors(const std::vector<Scanned>& files, const std::string& lab_title) {
  Evidence best = Evidence::none;
  std::string shown;
  for (const Scanned& file : files) {
    const std::string comment(utf8_prefix(opening_comment(file.source), 4096));
    const Evidence evidence = evidence_of_names(comment, lab_title);
    if (evidence > best || trim(shown).empty()) shown = comment;
    best = std::max(best, evidence);
  }
  if (best == Evidence::clear) return {Found::passed};
  if (trim(shown).empty()) return {Found::no_opening_comment};
  return {.kind = best == Evidence::some ? Found::authors_unclear : Found::no_authors,
          .details = std::string(utf8_prefix(trim(shown), 400))};
}

}  // namespace

Finding judge_source(const SourceRules& rules, const FileSet& sources, const std::string& lab_title) {
  std::vector<Scanned> files;
  std::size_t comments = 0;
  for (const auto& [name, content] : sources) {
    const Syntax syntax = syntax_of(language_of(name).value_or(Language::cpp));
    files.push_back({name, scan_source(to_valid_utf8(decode_saved_text(content)), syntax)});
    for (const Comment& comment : files.back().source.comments) comments += shape_of(comment.text).empty() ? 0 : 1;
  }
  const auto is_used = [&](const Construct& construct) { return first_use(construct, files).has_value(); };
  for (const Construct& construct : rules.must_use) {
    if (!is_used(construct)) return {.kind = Found::construct_missing, .names = {construct.name}};
  }
  if (!rules.must_use_any.empty() && std::ranges::none_of(rules.must_use_any, is_used))
    return {.kind = Found::construct_missing, .names = names_of(rules.must_use_any)};
  for (const Construct& construct : rules.must_not_use) {
    if (auto use = first_use(construct, files)) return *use;
  }
  if (comments < rules.least_comments)
    return {.kind = Found::too_few_comments, .expected = std::to_string(rules.least_comments), .count = comments};
  return rules.names_authors ? judge_authors(files, lab_title) : Finding{Found::passed};
}

}  // namespace viva
