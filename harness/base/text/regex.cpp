#include "base/text/regex.hpp"

#include <re2/re2.h>

#include <stdexcept>

namespace viva {
namespace {

/// Debian 13's RE2 takes Abseil's own view, which a standard one does not convert to.
re2::StringPiece piece(std::string_view text) { return {text.data(), text.size()}; }

std::optional<std::vector<std::string>> groups_of_a_match(const RE2& regex, std::string_view text, RE2::Anchor anchor) {
  std::vector<re2::StringPiece> caught(static_cast<std::size_t>(regex.NumberOfCapturingGroups()) + 1);
  if (!regex.Match(piece(text), 0, text.size(), anchor, caught.data(), static_cast<int>(caught.size())))
    return std::nullopt;
  std::vector<std::string> texts;
  for (std::size_t group = 1; group < caught.size(); ++group)
    texts.emplace_back(caught[group].begin(), caught[group].end());
  return texts;
}

}  // namespace

Regex::Regex(std::string_view source) : compiled_(std::make_shared<const RE2>(piece(source), RE2::Quiet)) {
  if (!compiled_->ok()) throw std::invalid_argument(compiled_->error());
}

std::string Regex::quote(std::string_view literal) { return RE2::QuoteMeta(piece(literal)); }

const std::string& Regex::source() const { return compiled_->pattern(); }

bool Regex::matches(std::string_view text) const { return RE2::FullMatch(piece(text), *compiled_); }

bool Regex::found_in(std::string_view text) const { return RE2::PartialMatch(piece(text), *compiled_); }

std::optional<std::string> Regex::capture(std::string_view text) const {
  std::string group;
  if (!RE2::PartialMatch(piece(text), *compiled_, &group)) return std::nullopt;
  return group;
}

std::vector<std::string> Regex::groups(std::string_view text) const {
  return groups_of_a_match(*compiled_, text, RE2::ANCHOR_BOTH).value_or(std::vector<std::string>{});
}

std::optional<std::vector<std::string>> Regex::find_groups(std::string_view text) const {
  return groups_of_a_match(*compiled_, text, RE2::UNANCHORED);
}

std::vector<std::string> Regex::all_captures(std::string_view text) const {
  std::vector<std::string> captures;
  std::vector<re2::StringPiece> groups(static_cast<std::size_t>(compiled_->NumberOfCapturingGroups()) + 1);
  std::size_t at = 0;
  while (at <= text.size() && compiled_->Match(piece(text), at, text.size(), RE2::UNANCHORED, groups.data(),
                                               static_cast<int>(groups.size()))) {
    for (std::size_t group = 1; group < groups.size(); ++group) {
      if (!groups[group].empty()) captures.emplace_back(groups[group].data(), groups[group].size());
    }
    at = static_cast<std::size_t>(groups[0].data() - text.data()) + std::max<std::size_t>(groups[0].size(), 1);
  }
  return captures;
}

std::vector<std::string> Regex::all_matches(std::string_view text) const {
  std::vector<std::string> found;
  re2::StringPiece match;
  for (std::size_t at = 0;
       at <= text.size() && compiled_->Match(piece(text), at, text.size(), RE2::UNANCHORED, &match, 1);) {
    found.emplace_back(match.data(), match.size());
    at = static_cast<std::size_t>(match.data() - text.data()) + std::max<std::size_t>(match.size(), 1);
  }
  return found;
}

std::string Regex::replace_all(std::string text, std::string_view replacement) const {
  RE2::GlobalReplace(&text, *compiled_, piece(replacement));
  return text;
}

const Regex* LazyRegex::operator->() const {
  std::call_once(once_, [&] { compiled_.emplace(source_); });
  return &*compiled_;  // NOLINT(bugprone-unchecked-optional-access)
}

}  // namespace viva
