#include "code/languages/source_code.hpp"

#include <algorithm>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"

namespace viva {
namespace {

class Scanner {
 public:
  Scanner(std::string_view source, const Syntax& syntax)
      : source_(source), syntax_(syntax), result_{.code = std::string(source)} {}

  SourceCode scan() {
    while (at_ < source_.size()) {
      if (!comment() && !string()) step_over_code();
    }
    if (syntax_.is_like_c) blank_unused_branches();
    return std::move(result_);
  }

 private:
  bool next_is(std::string_view text) const { return source_.substr(at_).starts_with(text); }
  std::size_t find(std::string_view text, std::size_t from) const {
    return std::min(source_.find(text, from), source_.size());
  }
  std::string_view code_before() const { return trim_end(std::string_view(result_.code).substr(0, code_end_)); }

  void blank(std::size_t from, std::size_t to) {
    for (std::size_t i = from; i < std::min(to, source_.size()); ++i) {
      if (source_[i] != '\n') result_.code[i] = ' ';
    }
  }

  void take_comment(std::size_t opener, std::size_t end, std::size_t closer) {
    result_.comments.push_back({std::string(source_.substr(at_ + opener, end - at_ - opener)), at_});
    blank(at_, end + closer);
    at_ = end + closer;
  }

  bool comment() {
    if (at_ == 0 && next_is("#!")) {
      at_ = find("\n", 0);
      blank(0, at_);
    } else if (next_is(syntax_.line_comment)) {
      take_comment(syntax_.line_comment.size(), find("\n", at_), 0);
    } else if (syntax_.block_comments && next_is("/*")) {
      take_comment(2, find("*/", at_ + 2), 2);
    } else {
      return false;
    }
    return true;
  }

  /// Where a literal ends, escapes skipped. One that may not span lines ends with its line at the latest.
  std::size_t end_of(std::string_view quote, bool spans_lines) const {
    std::size_t end = at_ + quote.size();
    for (bool in_class = false; end < source_.size(); ++end) {
      if ((!in_class && source_.substr(end).starts_with(quote)) || (!spans_lines && source_[end] == '\n')) break;
      if (quote == "/" && (source_[end] == '[' || source_[end] == ']')) in_class = source_[end] == '[';
      if (quote == "`" && source_.substr(end).starts_with("${")) break;
      if (source_[end] == '\\') ++end;
    }
    return std::min(end, source_.size());
  }

  /// The name that runs up to this point.
  std::string_view prefix() const {
    std::size_t start = at_;
    while (start > 0 && is_name_character(source_[start - 1])) --start;
    return source_.substr(start, at_ - start);
  }

  bool has_f_prefix() const {
    const std::string letters = ascii_lower(prefix());
    return letters == "f" || letters == "rf" || letters == "fr";
  }

  bool has_raw_prefix() const {
    const std::string_view letters = prefix();
    return letters == "R" || letters == "LR" || letters == "uR" || letters == "UR" || letters == "u8R";
  }

  /// Only where the condition is a plain constant. Any other may be true for the compiler.
  void blank_unused_branches() {
    static const Regex directive(R"(\s*#\s*(if|ifdef|ifndef|elif|else|endif)\b[\s(]*(?:(0|1|false|true)[\s)]*|.*))");
    struct Branch {
      bool is_unused = false;
      bool follows_a_sure_one = false;
    };
    std::vector<Branch> open;
    for (std::size_t from = 0, end = 0; from < source_.size(); from = end + 1) {
      end = find("\n", from);
      const std::string_view line = std::string_view(result_.code).substr(from, end - from);
      const auto parts = trim(line).starts_with('#') ? directive.groups(line) : std::vector<std::string>{};
      if (std::ranges::any_of(open, &Branch::is_unused)) blank(from, end);
      if (parts.empty()) continue;
      if (parts[0].starts_with("if")) open.emplace_back();
      if (open.empty()) continue;
      open.back().is_unused = open.back().follows_a_sure_one || parts[1] == "0" || parts[1] == "false";
      open.back().follows_a_sure_one |= parts[1] == "1" || parts[1] == "true";
      if (parts[0] == "endif") open.pop_back();
    }
  }

  /// What stands in the braces of an f-string is code, but for the strings in it.
  void restore_fields(std::size_t from, std::size_t to) {
    int depth = 0;
    char quote = 0;
    for (std::size_t i = from; i < to; ++i) {
      const char c = source_[i];
      if (depth == 0 && source_.substr(i, 2) == "{{") {
        ++i;
      } else if (depth > 0 && (c == quote || (quote == 0 && (c == '"' || c == '\'')))) {
        quote = quote == 0 ? c : char{0};
      } else if (quote == 0) {
        depth = std::max(0, depth + (c == '{' ? 1 : 0) - (c == '}' ? 1 : 0));
        if (depth > 0) result_.code[i] = c;
      }
    }
  }

  void take_string(std::size_t opener, std::size_t end, std::size_t closer) {
    if (at_ + opener < end) result_.strings.emplace_back(source_.substr(at_ + opener, end - at_ - opener));
    blank(at_ + opener, end);
    if (syntax_.f_strings && has_f_prefix()) restore_fields(at_ + opener, end);
    code_end_ = at_ = std::min(end + closer, source_.size());
  }

  /// Text of a template literal, up to its end or to the code of a `${`.
  void take_template() {
    const std::size_t end = end_of("`", true);
    const bool code_follows = source_.substr(end).starts_with("${");
    if (code_follows) open_brackets_ += '`';
    take_string(1, end, code_follows ? 2 : 1);
  }

  bool opens_regex() const {
    const std::string_view before = code_before();
    return before.empty() || contains("(,=:[!&|?{};>", before.substr(before.size() - 1)) || before.ends_with("return");
  }

  bool opens_statement() const {
    return open_brackets_.empty() && (code_end_ == 0 || contains(source_.substr(code_end_, at_ - code_end_), "\n"));
  }

  bool string() {
    const std::string_view quote = source_.substr(at_, 1);
    const bool is_quote = quote == "\"" || quote == "'";
    if (syntax_.templates_and_regexes && (quote == "`" || (quote == "}" && open_brackets_.ends_with('`')))) {
      if (quote == "}") open_brackets_.pop_back();
      take_template();
    } else if (syntax_.is_like_c && quote == "\"" && has_raw_prefix()) {
      const std::size_t open = find("(", at_);
      const std::string closer = ")" + std::string(source_.substr(at_ + 1, open - at_ - 1)) + "\"";
      take_string(1, find(closer, open) + closer.size() - 1, 1);
    } else if (const std::string triple(3, quote.front()); is_quote && next_is(triple) && syntax_.triple_quotes) {
      if (syntax_.docstrings && opens_statement()) {
        take_comment(3, end_of(triple, true), 3);
      } else {
        take_string(3, end_of(triple, true), 3);
      }
    } else if (is_quote || (syntax_.templates_and_regexes && quote == "/" && opens_regex())) {
      take_string(1, end_of(quote, false), 1);
    } else {
      return false;
    }
    return true;
  }

  void step_over_code() {
    const char c = source_[at_++];
    // A number takes its digit separators with it, as in 1'000.
    if (syntax_.is_like_c && is_digit(c) && (at_ == 1 || !is_name_character(source_[at_ - 2]))) {
      while (at_ < source_.size() && (is_name_character(source_[at_]) || source_[at_] == '\'')) ++at_;
    }
    if (c == '(' || c == '[' || c == '{') open_brackets_ += c;
    if ((c == ')' || c == ']' || c == '}') && !open_brackets_.empty()) open_brackets_.pop_back();
    if (!is_space(c)) code_end_ = at_;
  }

  std::string_view source_;
  Syntax syntax_;
  SourceCode result_;
  std::size_t at_ = 0;
  /// Just past the last character of code.
  std::size_t code_end_ = 0;
  std::string open_brackets_;
};

}  // namespace

SourceCode scan_source(std::string_view source, const Syntax& syntax) { return Scanner(source, syntax).scan(); }

int change_of_depth(char c) { return c == '(' || c == '{' || c == '[' ? 1 : c == ')' || c == '}' || c == ']' ? -1 : 0; }

std::vector<std::size_t> places_of(std::string_view name, std::string_view code) {
  std::vector<std::size_t> places;
  for (std::size_t at = code.find(name); at != std::string_view::npos; at = code.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    if ((at == 0 || !is_name_character(code[at - 1])) && (end == code.size() || !is_name_character(code[end])))
      places.push_back(at);
  }
  return places;
}

}  // namespace viva
