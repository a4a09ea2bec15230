#include "text/regex.hpp"

#include <re2/re2.h>

#include <stdexcept>

namespace viva {

Regex::Regex(std::string_view source) : compiled_(std::make_shared<const RE2>(source, RE2::Quiet)) {
  if (!compiled_->ok()) throw std::invalid_argument(compiled_->error());
}

std::string Regex::quote(std::string_view literal) { return RE2::QuoteMeta(literal); }

const std::string& Regex::source() const { return compiled_->pattern(); }

bool Regex::matches(std::string_view text) const { return RE2::FullMatch(text, *compiled_); }

bool Regex::found_in(std::string_view text) const { return RE2::PartialMatch(text, *compiled_); }

std::optional<std::string> Regex::capture(std::string_view text) const {
  std::string group;
  if (!RE2::PartialMatch(text, *compiled_, &group)) return std::nullopt;
  return group;
}

std::string Regex::replace_all(std::string text, std::string_view replacement) const {
  RE2::GlobalReplace(&text, *compiled_, replacement);
  return text;
}

}  // namespace viva
