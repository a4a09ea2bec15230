#include <algorithm>
#include <map>
#include <optional>
#include <ranges>
#include <vector>

#include "base/text/pattern.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "marking/wording/wording.hpp"

namespace viva {
namespace {

/// A piece of an expression: plain text, or what one and several of it are called.
struct Named {
  std::string one;
  std::string many;
  bool is_text = false;
};

Named plain_text(const std::string& text) { return {text, "'" + text + "'", true}; }
std::string as_a_noun(const Named& piece) { return piece.is_text ? piece.many : piece.one; }
std::string in_a_line(const Named& piece) { return piece.is_text ? piece.one : "⟨" + piece.one + "⟩"; }

/// Thrown for syntax that is too rare to have words.
struct TooIntricate {};

/// Reads an expression from left to right. RE2 has already checked it.
class WildcardReader {
 public:
  explicit WildcardReader(std::string_view regex) : rest_(regex) {}

  /// Up to the end of the group.
  Named choices() {
    std::vector<Named> all{sequence()};
    while (take("|")) all.push_back(sequence());
    if (all.size() == 1) return all.front();
    std::vector<std::string> nouns;
    nouns.reserve(all.size());
    for (const Named& each : all) nouns.push_back(each.one.empty() ? "nothing" : as_a_noun(each));
    return {listed(nouns, "or"), "of " + listed(nouns, "or")};
  }

 private:
  bool take(std::string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  /// `opening` has one group, around all that it matches.
  std::optional<std::string> take(const Regex& opening) {
    auto taken = opening.capture(rest_);
    if (taken) rest_.remove_prefix(taken->size());
    return taken;
  }

  Named sequence() {
    static const Regex unseen(R"(^(\(\?[a-zA-Z-]+\)|[$^]|\\[bBAz]))");
    std::vector<Named> pieces;
    while (!rest_.empty() && rest_.front() != '|' && rest_.front() != ')') {
      if (take(unseen)) continue;
      const auto whole = number();
      pieces.push_back(whole ? *whole : repeated(atom()));
    }
    if (pieces.size() == 1) return pieces.front();
    std::string text;
    for (const Named& piece : pieces) text += in_a_line(piece);
    return plain_text(text);
  }

  /// The usual ways to write a number, which read badly piece by piece.
  std::optional<Named> number() {
    static const std::string digit = R"((?:\\d|\[0-9\]))";
    static const std::string sign = R"((?:(?:-|\[-\+\]|\[\+-\])\?)?)";
    static const std::string whole = sign + digit + R"(\+)";
    static const std::vector<std::pair<Regex, std::string>> forms{
        {Regex("^(" + whole + R"(\((?:\?:)?\\\.)" + digit + R"([+*]\)\?))"), "a number"},
        {Regex("^(" + whole + R"(\\\.\?)" + digit + R"(\*))"), "a number"},
        {Regex("^(" + sign + R"(\[-?(?:\\d|0-9)\\?\.-?\]\+))"), "a number"},
        {Regex("^(" + whole + R"(\\\.)" + digit + R"(\+))"), "a number with decimals"},
        {Regex("^(" + whole + R"(\\\.)" + digit + R"((?:\{2\}|)" + digit + "))(?:$|[^\\\\[{+*?])"),
         "a number with 2 decimals"},
        {Regex("^(" + whole + R"()(?:$|[^?]))"), "a whole number"}};
    for (const auto& [form, words] : forms) {
      if (take(form)) return Named{words, "of " + words};
    }
    return std::nullopt;
  }

  Named repeated(const Named& piece) {
    static const Regex repeat(R"(^((?:[*+?]|\{\d+(?:,\d*)?\})\??))");
    const std::string times = take(repeat).value_or("");
    if (times.empty()) return piece;
    const auto called = [](const std::string& words) { return Named{words, "of " + words}; };
    if (times[0] == '?') return called("perhaps " + as_a_noun(piece));
    if (times[0] != '{' && piece.many == "characters") return called(times[0] == '*' ? "any text" : "some text");
    if (times[0] != '{') return called((times[0] == '*' ? "any number of " : "one or more ") + piece.many);
    const std::string counts = times.substr(1, times.find('}') - 1);
    if (counts == "1") return piece;
    return called(replace_all(counts, ",", counts.ends_with(',') ? " or more" : " to ") + " " + piece.many);
  }

  Named atom() {
    static const Regex group(R"(^(\((?:\?P?<\w+>|\?[a-zA-Z-]*:)?))");
    if (take(group)) {
      Named inner = choices();
      take(")");
      return inner;
    }
    if (take(".")) return {"any character", "characters"};
    return take("[") ? character_class() : character();
  }

  Named character() {
    static const std::map<std::string, Named> classes{{"\\d", {"a digit", "digits"}},
                                                      {"0-9", {"a digit", "digits"}},
                                                      {"\\D", {"anything but a digit", "characters other than digits"}},
                                                      {"\\w", {"a letter or digit", "letters or digits"}},
                                                      {"\\W", {"a space or symbol", "spaces or symbols"}},
                                                      {"\\s", {"a space", "spaces"}},
                                                      {"\\S", {"anything but a space", "characters other than spaces"}},
                                                      {"\\pL", {"a letter", "letters"}},
                                                      {"\\p{L}", {"a letter", "letters"}},
                                                      {"A-Za-z", {"a letter", "letters"}},
                                                      {"a-zA-Z", {"a letter", "letters"}},
                                                      {"a-z", {"a small letter", "small letters"}},
                                                      {"A-Z", {"a capital letter", "capital letters"}}};
    // Backwards, so that "A-Za-z" comes before "A-Z".
    for (const auto& [written, named] : std::views::reverse(classes)) {
      if ((in_a_class_ || written[0] == '\\') && take(written)) return named;
    }
    static const Regex code(R"(^(\\x(?:\{[[:xdigit:]]+\}|[[:xdigit:]]{2})))");
    if (const auto written = take(code)) {
      const unsigned long value = std::stoul(written->substr((*written)[2] == '{' ? 3 : 2), nullptr, 16);
      return plain_text(to_utf8(static_cast<char32_t>(value)));
    }
    if (take("\\t")) return plain_text("\t");
    if (take("\\r")) return plain_text("\r");
    if (rest_.empty() || rest_.starts_with("[:") || (take("\\") && is_name_character(rest_.at(0))))
      throw TooIntricate{};
    const std::string text(rest_.substr(0, first_character(rest_).size));
    take(text);
    return plain_text(text);
  }

  Named character_class() {
    const bool is_negated = take("^");
    in_a_class_ = true;
    std::vector<std::string> ones;
    std::vector<std::string> manys;
    do {
      Named member = character();
      if (member.is_text && !rest_.starts_with("-]") && take("-")) {
        const std::string range = member.one + " to " + character().one;
        member = {"one of " + range, "of " + range};
      }
      ones.push_back(as_a_noun(member));
      manys.push_back(member.many);
    } while (!take("]"));
    in_a_class_ = false;
    if (is_negated) return {"anything but " + listed(ones, "or"), "characters other than " + listed(manys, "or")};
    return {listed(ones, "or"), listed(manys, "or")};
  }

  std::string_view rest_;
  bool in_a_class_ = false;
};

std::string rule_in_words(const std::string& rule) {
  const std::vector<WrittenTurn> turns = parse_transcript(rule);
  const Pattern::Line& line = turns.front().reply.lines.front();
  if (!has_wildcard(line)) return rule;
  std::string text;
  for (const auto& piece : line.pieces) text += piece.is_regex ? wildcard_in_words(piece.text) : piece.text;
  return text;
}

void put_into_words(Difference& difference) {
  // From the last, so that the places of the others hold.
  for (std::size_t i = difference.wildcards.size(); i-- > 0;) {
    const auto [begin, end] = difference.wildcards[i];
    const std::string words = wildcard_in_words(difference.expected->substr(begin + 2, end - begin - 4));
    difference.expected->replace(begin, end - begin, words);
    const auto move = [&, from = begin, to = end](std::size_t& at) {
      at = at >= to ? at - (to - from) + words.size() : std::min(at, from);
    };
    move(difference.expected_at);
    for (std::size_t later = i; later < difference.wildcards.size(); ++later) {
      move(difference.wildcards[later].first);
      move(difference.wildcards[later].second);
    }
  }
}

}  // namespace

std::string wildcard_in_words(std::string_view regex) {
  constexpr std::size_t longest = 200;
  try {
    if (regex.size() <= longest) return replace_all(in_a_line(WildcardReader(regex).choices()), " of of ", " of ");
  } catch (const TooIntricate&) {  // NOLINT(bugprone-empty-catch): it goes as one that is too long.
  }
  return "⟨text in the form that the task gives⟩";
}

Finding with_wildcards_in_words(Finding finding) {
  if (finding.difference) put_into_words(*finding.difference);
  if (finding.kind == FindingKind::construct_missing)
    std::ranges::transform(finding.names, finding.names.begin(), rule_in_words);
  if (finding.kind == FindingKind::construct_banned || finding.kind == FindingKind::construct_unclear)
    finding.expected = rule_in_words(finding.expected);
  return finding;
}

}  // namespace viva
