#include "code/languages/top_level.hpp"

#include <algorithm>
#include <map>

#include "base/text/strings.hpp"

namespace viva {
namespace {

/// The offsets at which the statements outside all blocks start, and then the end of the code.
std::vector<std::size_t> statement_starts(std::string_view code, const Syntax& syntax) {
  static const Regex goes_on(R"(^(else|elif|except|finally|catch)\b)");
  std::vector<std::size_t> starts;
  int depth = 0;
  char last = ';';
  for (std::size_t at = 0; at < code.size(); ++at) {
    const char c = code[at];
    if (is_space(c)) continue;
    const bool follows_an_end =
        !syntax.indents_blocks && (last == ';' || (last == '}' && !code.substr(at).starts_with("from")));
    const bool opens_a_line = at == 0 || (code[at - 1] == '\n' && !contains("\\=,+>", std::string(1, last)));
    const bool can_open = is_name_character(c) || c == '@' || (c == '(' && last == ';');
    if (depth == 0 && can_open && (opens_a_line || follows_an_end) && !goes_on.found_in(code.substr(at, 9)))
      starts.push_back(at);
    depth += change_of_depth(c);
    last = c;
  }
  starts.push_back(code.size());
  return starts;
}

bool mentions(std::string_view code, const std::set<std::string>& names) {
  return std::ranges::any_of(names_in(code), [&](const std::string& name) { return names.contains(name); });
}

/// Learns from all sources which functions read input and which print, and then blanks statements in one at a time.
class ProgramRemover {
 public:
  ProgramRemover(const FileSet& sources, const Language& language) : language_(language) {
    static const Regex class_name(R"((?s).*\bclass\s+(\w+))");
    for (const auto& [path, source] : sources) {
      const std::string code = scan_source(source, language.syntax).code;
      for (const Definition& each : definitions_in(code, language.syntax)) {
        const bool makes_an_object = each.name == "__init__" || each.name == "constructor";
        const std::string name =
            makes_an_object ? class_name.capture(code.substr(0, each.start)).value_or("") : each.name;
        bodies_[name] += std::string(each.body_in(code)) + "\n";
        if (reads(each.body_in(code), each.body_in(source))) reading_.insert(name);
        if (shows().found_in(each.body_in(code))) showing_.insert(name);
      }
    }
    add_callers(reading_);
    add_callers(showing_);
  }

  void remove_from(std::string& source) {
    const std::string code = scan_source(source, language_.syntax).code;
    const auto starts = statement_starts(code, language_.syntax);
    std::set<std::string> gone;
    for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
      const std::size_t size = starts[i + 1] - starts[i];
      if (stays(code.substr(starts[i], size), source.substr(starts[i], size), gone)) continue;
      for (std::size_t at = starts[i]; at < starts[i + 1]; ++at) source[at] = source[at] == '\n' ? '\n' : ' ';
    }
    left_out_.insert(left_out_.end(), gone.begin(), gone.end());
  }

  const Words& left_out() const { return left_out_; }

 private:
  static const Regex& shows() {
    static const Regex regex(R"(\b(print|console|stdout|exit|quit|assert|raise|throw|unittest|doctest)\b)");
    return regex;
  }

  bool reads(std::string_view code, std::string_view written) const {
    return language_.reads_input->found_in(code) || contains(code, "argv") || contains(written, "/dev/stdin");
  }

  void add_callers(std::set<std::string>& names) const {
    for (std::size_t before = 0; before != names.size();) {
      before = names.size();
      for (const auto& [name, body] : bodies_) {
        if (!names.contains(name) && mentions(body, names)) names.insert(name);
      }
    }
  }

  /// Whether a statement stays. `gone` holds the variables that the removed statements before it would have set, and is
  /// brought up to date. `written` is the statement with its strings.
  bool stays(const std::string& code, const std::string& written, std::set<std::string>& gone) const {
    static const Regex defines(
        R"(^(@|(export|import|from|def|class|function|async\s+(def|function)|module|exports)\b)"
        R"(|((const|let|var)\s+)?\w+\s*=\s*(async\s*)?(lambda\b|function\b|class\b|(\([^()]*\)|\w+)\s*=>)))");
    static const Regex assigns(R"((?s)((?:const|let|var)\s[^=]*|[\w.]+(?:\s*,\s*\w+)*\s*(?::[^=\n]*)?)(?:=([^=].*))?)");
    static const Regex own_variables(R"(\b(?:for|lambda)\s+(\w+)|\((\w+)(?:\s*,\s*(\w+))?\)\s*(?:=>|\{)|(\w+)\s*=>)");
    static const Regex holds_definitions(R"((?m)^\s+(import|from|def)\s)");
    if (defines.found_in(code)) return true;
    // The left and the right side of an assignment; empty for any other statement.
    const Words sides = code.starts_with("try") ? Words{} : assigns.groups(code);
    const std::string& used = sides.empty() ? code : sides[1];
    std::set<std::string> missing = gone;
    for (const std::string& name : own_variables.all_captures(code)) missing.erase(name);
    const bool rests_on_input = reads(used, written) || mentions(used, reading_) || mentions(used, missing);
    const bool is_for_show =
        sides.empty() && !holds_definitions.found_in(code) && (shows().found_in(code) || mentions(code, showing_));
    const Words set = language_.variables->all_captures(code);
    std::set<std::string> names = sides.empty() ? std::set<std::string>(set.begin(), set.end()) : names_in(sides[0]);
    for (const char* keyword : {"const", "let", "var", "int", "float", "str"}) names.erase(keyword);
    if (rests_on_input || is_for_show) {
      gone.merge(names);
      return false;
    }
    for (const std::string& name : names) gone.erase(name);
    return true;
  }

  const Language& language_;
  std::map<std::string, std::string> bodies_;
  /// The functions that read input, and those that print or exit, themselves or through others.
  std::set<std::string> reading_;
  std::set<std::string> showing_;
  Words left_out_;
};

}  // namespace

Words leave_out_the_program(FileSet& sources, const Language& language) {
  ProgramRemover remover(sources, language);
  for (auto& [path, source] : sources) remover.remove_from(source);
  return remover.left_out();
}

}  // namespace viva
