#include <fmt/core.h>

#include <map>

#include "base/system/embedded.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "code/languages/c_family/c_instruments.hpp"
#include "code/languages/driver.hpp"
#include "code/languages/statements.hpp"

namespace viva {
namespace {

/// Puts a call before each statement of a function. It adds no line break, so every line keeps its number.
class Marker {
 public:
  Marker(std::string file, std::string_view code) : file_(std::move(file)), code_(code), statements_(code) {}

  void mark_function(const Definition& function) {
    // A variable in `main` would move the others, and so change what those hold that were never set.
    if (function.name != "main")
      add(function.body_start, "const char* viva_caller __attribute__((cleanup(viva_return_to))) = viva_place;");
    mark_block(function.body_start - 1, 0);
  }

  void add(std::size_t at, const std::string& text) { additions_[at] += text; }

  std::string applied_to(std::string_view source) const {
    std::string marked;
    std::size_t done = 0;
    for (const auto& [at, text] : additions_) {
      marked.append(source.substr(done, at - done)) += text;
      done = at;
    }
    return marked.append(source.substr(done));
  }

 private:
  std::string call_at(std::size_t at, std::size_t part = 0) const {
    return fmt::format("viva_reach({}, '>')",
                       string_literal(fmt::format("{}:{}\t{}", file_, statements_.line_at(at), at + part)));
  }

  std::size_t mark_block(std::size_t brace, int nesting) {
    const std::size_t end = statements_.past_brackets(brace);
    for (std::size_t at = statements_.skip_space(brace + 1); at + 1 < end;)
      at = statements_.skip_space(std::max(at + 1, mark_statement(at, nesting + 1)));
    return end;
  }

  /// The statement that an `if` or a loop governs needs braces to hold its mark too.
  std::size_t mark_body(std::size_t at, int nesting) {
    add(at, " {");
    const std::size_t end = mark_statement(statements_.skip_space(at), nesting + 1);
    add(end, "}");
    return end;
  }

  /// Gives the end of the heading.
  std::size_t mark_each_round(std::size_t heading) {
    const std::size_t end = statements_.past_brackets(heading);
    const std::string_view text = code_.substr(heading, end - heading);
    const bool is_a_for = text.starts_with("for");
    const std::size_t before = is_a_for ? text.rfind(';') : text.find('(');
    if (before != std::string_view::npos)
      add(heading + before + 1, call_at(heading, before) + (trim(text.substr(before + 1)) == ")" ? "" : ","));
    return end;
  }

  std::size_t mark_statement(std::size_t at, int nesting) {
    static const Regex label(R"(^((?:case\b(?:[^:;]|::)*|\w+\s*):)[^:])");
    static const Regex only_declares(R"((?:(?:[\w:]+|<[\w\s:,<>*]*>)[\s*&]*)+[\s*&]\w+[\w\s*&,\[\]]*;|;)");
    constexpr int deepest = 200;
    if (at >= code_.size() || nesting > deepest) return statements_.past_statement(at);
    if (code_[at] == '{') return mark_block(at, nesting);
    if (const auto name = label.capture(code_.substr(at, 200)))
      return mark_statement(statements_.skip_space(at + name->size()), nesting + 1);
    const std::string_view word = statements_.word_at(at);
    if (word == "try" || word == "catch") return mark_block(std::min(code_.find('{', at), code_.size()), nesting);
    if (word == "while") return mark_body(mark_each_round(at), nesting);
    if (word == "do") {
      const std::size_t condition = statements_.skip_space(mark_body(at + word.size(), nesting));
      mark_each_round(condition);
      return statements_.past_statement(condition);
    }
    const std::size_t end = statements_.past_statement(at);
    const bool is_a_command = word == "return" || word == "throw" || word == "goto" || word == "delete";
    if (end > at && (is_a_command || !only_declares.matches(code_.substr(at, end - at)))) add(at, call_at(at) + ";");
    if (word == "for") return mark_body(mark_each_round(at), nesting);
    if (word != "if" && word != "switch") return end;
    const std::size_t next = statements_.skip_space(mark_body(statements_.past_brackets(at), nesting));
    return next < end ? mark_body(next + std::string_view("else").size(), nesting) : end;
  }

  std::string file_;
  std::string_view code_;
  Statements statements_;
  std::map<std::size_t, std::string> additions_;
};

std::string without_directives(std::string code) {
  static const Regex directive(R"((?m)^(?:\x{FEFF})?[ \t]*#(?:.*\\\r?\n)*.*)");
  std::size_t at = 0;
  for (const std::string& each : directive.all_matches(code)) {
    at = code.find(each, at);
    for (const std::size_t end = at + each.size(); at < end; ++at) code[at] = code[at] == '\n' ? '\n' : ' ';
  }
  return code;
}

}  // namespace

std::string c_family::with_a_trail(const std::string& file, const std::string& source) {
  // Half of what the table in trail.h can count.
  constexpr std::ptrdiff_t most_lines = 4000;
  static const Regex runs_in_the_compiler(R"(\b(constexpr|consteval)\b)");
  const std::string code = without_directives(scan_source(source, syntax).code);
  Marker marker(file, code);
  // After the includes, so that a precompiled header still serves.
  marker.add(
      Statements(code).skip_space(code.starts_with("\uFEFF") ? 3 : 0),
      R"(extern const char* viva_place; void viva_reach(const char*, char); void viva_return_to(const char**);)");
  std::size_t done = 0;
  for (const Definition& function : definitions_in(code, syntax)) {
    if (function.body_start < done) continue;
    done = function.body_end;
    if (!runs_in_the_compiler.found_in(function.before)) marker.mark_function(function);
  }
  // The marks go through C's stdout, so C++'s streams must keep in step with it.
  static const Regex leaves_step(R"(\bsync_with_stdio\s*\(\s*(?:false|0)\s*\))");
  if (done == 0 || std::ranges::count(code, '\n') > most_lines) return source;
  return leaves_step.replace_all(marker.applied_to(source), "sync_with_stdio(true)") + "\n\n" +
         embedded("c_family/trail.h");
}

}  // namespace viva
