#include "judge/source_judge.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/comments.hpp"
#include "model/language.hpp"
#include "text/encodings.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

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

Finding judge_authors(const std::vector<Scanned>& files, const Lab& lab) {
  Authorship best{Evidence::none};
  for (const Scanned& file : files) {
    Authorship own = authorship_of(file.source, lab.vocabulary, lab.title);
    if (own.evidence > best.evidence || best.opening_comment.empty()) best = std::move(own);
  }
  if (best.evidence == Evidence::clear) return {Found::passed};
  if (best.opening_comment.empty()) return {Found::no_opening_comment};
  return {.kind = best.evidence == Evidence::some ? Found::authors_unclear : Found::no_authors,
          .details = std::string(utf8_prefix(trim(best.opening_comment), 400))};
}

}  // namespace

Finding judge_source(const SourceRules& rules, const FileSet& sources, const Lab& lab) {
  std::vector<Scanned> files;
  std::size_t comments = 0;
  for (const auto& [name, content] : sources) {
    const Syntax syntax = syntax_of(language_of(name).value_or(Language::cpp));
    files.push_back({name, scan_source(to_valid_utf8(decode_saved_text(content)), syntax)});
    comments += count_own_comments(files.back().source, lab.vocabulary);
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
  return rules.names_authors ? judge_authors(files, lab) : Finding{Found::passed};
}

}  // namespace viva
