#include <algorithm>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/language.hpp"
#include "marking/examine/examiner.hpp"
#include "marking/judge/source_checks.hpp"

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
      return Finding{
          .kind = FindingKind::construct_banned, .expected = construct.name, .actual = file.name, .count = line};
    }
  }
  return std::nullopt;
}

bool declares(const Scanned& file, const LazyRegex Language::* kind, const std::string& name) {
  return std::ranges::count((language_of_code(file.name)->*kind)->all_captures(file.source.code), name) > 0;
}

/// Where the student has a variable of that name, only a call, an import or a qualified name means something else.
void blank_variable(const std::string& name, std::string& code) {
  for (const std::size_t at : places_of(name, code)) {
    const std::string_view before = trim_end(std::string_view(code).substr(0, at));
    const bool is_called = trim(std::string_view(code).substr(at + name.size())).starts_with('(');
    if (!is_called && !before.ends_with("::") && !before.ends_with("import"))
      code.replace(at, name.size(), name.size(), ' ');
  }
}

/// "else if (done) {" has the shape of a function's heading.
bool is_keyword_before_a_block(const std::string& name) {
  return contains(" if for while switch catch ", " " + name + " ");
}

std::optional<Finding> use_of_banned(const Construct& construct, std::vector<Scanned> files) {
  for (Scanned& file : files) {
    if (declares(file, &Language::variables, construct.name)) blank_variable(construct.name, file.source.code);
  }
  auto use = first_use(construct, files);
  for (const Scanned& file : files) {
    if (use && declares(file, &Language::functions, construct.name) && !is_keyword_before_a_block(construct.name))
      return Finding{.kind = FindingKind::construct_unclear, .expected = construct.name, .actual = file.name};
  }
  return use;
}

Finding judge_authors(const std::vector<Scanned>& files, const Profile& profile) {
  Authorship best{SignOfNames::none};
  for (const Scanned& file : files) {
    Authorship own = authorship_of(file.source, profile.given_vocabulary, profile.lab_title);
    if (own.evidence > best.evidence || best.opening_comment.empty()) best = std::move(own);
  }
  if (best.evidence == SignOfNames::clear) return {FindingKind::passed};
  if (best.opening_comment.empty()) return {FindingKind::no_opening_comment};
  return {.kind = best.evidence == SignOfNames::some ? FindingKind::authors_unclear : FindingKind::no_authors,
          .details = std::string(utf8_prefix(trim(best.opening_comment), 400))};
}

}  // namespace

Finding SourceRules::examine(const Examining& with) const {
  const Sources& sources = with.profile.sources;
  if (sources.empty()) return {FindingKind::no_source};
  std::vector<Scanned> files;
  std::size_t comments = 0;
  for (const auto& [name, file] : sources) {
    files.push_back({name, file->scanned});
    comments += count_own_comments(files.back().source, with.profile.given_vocabulary);
  }
  const auto is_used = [&](const Construct& construct) { return first_use(construct, files).has_value(); };
  for (const Construct& construct : must_use) {
    if (!is_used(construct)) return {.kind = FindingKind::construct_missing, .names = {construct.name}};
  }
  if (!must_use_any.empty() && std::ranges::none_of(must_use_any, is_used))
    return {.kind = FindingKind::construct_missing, .names = names_of(must_use_any)};
  for (const Construct& construct : must_not_use) {
    if (auto use = use_of_banned(construct, files)) return *use;
  }
  for (const std::string& name : recursive) {
    if (Finding finding = judge_recursion(name, sources); !finding.is_pass()) return finding;
  }
  if (comments < least_comments)
    return {.kind = FindingKind::too_few_comments, .expected = std::to_string(least_comments), .count = comments};
  return names_authors ? judge_authors(files, with.profile) : Finding{FindingKind::passed};
}

}  // namespace viva
