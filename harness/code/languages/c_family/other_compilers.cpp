#include "code/languages/c_family/other_compilers.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "base/text/strings.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "code/languages/diagnostics.hpp"

namespace viva::c_family {
namespace {

/// GCC refuses it in C++, and in C lets it end with whatever status a register holds.
void wrap_void_main(Project& project) {
  static const Regex void_main(R"(\bvoid\s+(?:main|_tmain)\s*\(([^;{)]*)\)\s*\{)");
  if (std::ranges::count(project.own, project.entry) == 0) return;
  std::string& source = project.files.at(project.entry);
  const auto parameters = void_main.capture(scan_source(source, syntax).code);
  if (!parameters) return;
  rename_main(source, renamed_void_main);
  const char* arguments = contains(*parameters, "const") ? "count, (const char**)words" : "count, words";
  source += contains(*parameters, ",") ? fmt::format("\nint main(int count, char** words) {{ {}({}); return 0; }}\n",
                                                     renamed_void_main, arguments)
                                       : fmt::format("\nint main(void) {{ {}(); return 0; }}\n", renamed_void_main);
  project.notes.push_back({Note::void_main});
}

const Regex& missing_header() {
  static const Regex message(R"(fatal error: (?:([^\n:]+(?::\\[^\n:]+)?): No such file|'([^\n']+)' file not found))");
  return message;
}

/// The file that Windows or a Mac would have found for an include that is `written` so; "" for none.
std::string spelling_of(const std::string& written, const FileSet& files) {
  const fs::path wanted = ascii_lower(replace_all(written, "\\", "/"));
  std::string best;
  std::ptrdiff_t most_shared = 0;
  for (const auto& [name, content] : files) {
    const fs::path own = ascii_lower(name);
    const Words left(wanted.begin(), wanted.end());
    const Words right(own.begin(), own.end());
    const auto shared = std::mismatch(left.rbegin(), left.rend(), right.rbegin(), right.rend()).first - left.rbegin();
    if (shared > most_shared) best = name;
    most_shared = std::max(most_shared, shared);
  }
  return best;
}

/// Replaces the name in each line that includes it.
bool rewrite_includes(Project& project, const Words& files, const std::string& written, const std::string& found,
                      bool is_own) {
  const Regex include(R"((?m)^([ \t]*#[ \t]*include[ \t]*)["<])" + Regex::quote(written) + R"([">])");
  bool has_changed = false;
  for (const std::string& file : files) {
    const std::string path = fs::path(found).lexically_proximate(fs::path(file).parent_path());
    std::string& source = project.files.at(file);
    std::string changed = include.replace_all(source, is_own ? "\\1\"" + path + '"' : "\\1<" + found + '>');
    has_changed |= changed != source;
    source = std::move(changed);
  }
  return has_changed;
}

bool mend_includes(Project& project, const std::string& messages) {
  const std::size_t notes = project.notes.size();
  for (const std::string& written : missing_header().all_captures(messages)) {
    const std::string own = spelling_of(written, project.files);
    const std::string found = own.empty() ? ascii_lower(replace_all(written, "\\", "/")) : own;
    // A header in quotes that is nowhere was not handed in, which no other spelling mends.
    const bool is_of_the_system =
        contains(messages, "<" + written + ">") || ::access(("/usr/include/" + found).c_str(), F_OK) == 0;
    if (((found != written && is_of_the_system) || !own.empty()) &&
        rewrite_includes(project, project.own, written, found, !own.empty())) {
      project.notes.push_back({Note::include_respelt, written, found});
    }
    // The lab's driver or tests may include the student's header by the name that it should have.
    Words code = paths_in(project.files);
    std::erase_if(code, [](const std::string& file) { return !is_code(file); });
    if (!own.empty() && rewrite_includes(project, code, written, own, true))
      project.notes.push_back({Note::taken_for_another_name, own, written});
  }
  return project.notes.size() > notes;
}

/// The names that the compiler or the linker does not know. Warnings that flags made errors do not count.
Words unknown_names(const std::string& messages) {
  static const Regex unknown(
      R"((?m)error: (?:'(\w+)' (?:was not declared|undeclared|is not a member of 'std'|(?:in namespace 'std' )?does not name a|has not been declared))"
      R"(|unknown type name '(\w+)'|(?:variable|aggregate|field) '(?:const )?std::(\w+)<.*incomplete type)"
      R"(|no matching function for call to '(find|count|remove_if|replace)\(|use of undeclared identifier '(\w+)')"
      R"(|no (?:member|template) named '(\w+)'(?: in namespace 'std'|$)|undefined template 'std::(\w+)<))"
      R"(|undefined reference to `(\w+)')");
  return unknown.all_captures(with_straight_quotes(messages));
}

/// What stands in for a keyword of C23 under an older compiler, unless the lab asks for another standard.
std::optional<std::string> word_of_c23(const std::string& name, const Project& project) {
  if (language_of(project.entry) != &c_language() || names_a_standard(project)) return std::nullopt;
  if (name == "bool" || name == "true" || name == "false") return "#include <stdbool.h>\n";
  if (name == "nullptr") return "#define nullptr ((void*)0)\n";
  if (name == "constexpr") return "#define constexpr const\n";
  return std::nullopt;
}

bool supply_names(Project& project, const std::string& messages) {
  const std::string supplied = stand_ins + "/supplied/names";
  const bool in_cpp = language_of(project.entry) == &cpp_language();
  std::string code;
  for (const std::string& file : project.own) code += scan_source(project.files.at(file), syntax).code;
  std::string text = project.files.contains(supplied) ? project.files.at(supplied) : "#pragma GCC system_header\n";
  const std::size_t notes = project.notes.size();
  for (const std::string& name : unknown_names(messages)) {
    if (const auto word = word_of_c23(name, project); word && !contains(text, *word)) {
      text += *word;
      project.notes.push_back({Note::word_of_c23, name});
    }
    const auto supplement = supplement_for(name, in_cpp);
    if (!supplement || contains(text, supplement->code)) continue;
    // A variable that was never declared may happen to have a function's name.
    const bool is_plain_word = std::ranges::all_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
    if (is_plain_word && !Regex("\\b" + name + R"(\s*[(<])").found_in(code)) continue;
    const bool may_be_implicit = contains(code, "include") && !contains(code, "<" + supplement->header + ">");
    if (!supplement->header.empty() && !may_be_implicit) continue;
    text += supplement->code;
    project.notes.push_back(
        {supplement->header.empty() ? Note::nonstandard_name : Note::include_added, name, supplement->header});
  }
  if (project.notes.size() == notes) return false;
  if (!project.files.contains(supplied)) project.options = project.options + Words{"-include", supplied};
  project.files[supplied] = text;
  return true;
}

bool share_globals(Project& project, const std::string& messages) {
  static const Regex defined_twice(R"(\(\.bss\+\w+\): multiple definition of `(\w+)')");
  const auto name = defined_twice.capture(messages);
  if (!name || language_of(project.entry) != &c_language() || std::ranges::count(project.options, "-fcommon") > 0)
    return false;
  project.options.emplace_back("-fcommon");
  project.notes.push_back({Note::variable_shared, *name});
  return true;
}

bool is_a_slip_for_a_standard_header(const std::string& name) {
  static const Words common{"algorithm", "cctype",  "cmath",    "cstdio",   "cstdlib",  "cstring", "ctime",
                            "ctype.h",   "fstream", "iomanip",  "iostream", "limits",   "math.h",  "sstream",
                            "stdbool.h", "stdio.h", "stdlib.h", "string",   "string.h", "time.h",  "vector"};
  return std::ranges::any_of(common, [&](const std::string& each) {
    // <iostream.h> is right for compilers of another age.
    return name + ".h" == each || (name != each + ".h" && slips_between(name, each) < 2);
  });
}

/// The student's sources that each define a function which the linker found twice. Several are versions of one work.
Words two_versions(const Project& project, const std::string& messages) {
  static const Regex defined_twice(R"(\(\.text\+\w+\): multiple definition of `(?:\w+::)*(\w+))");
  static const Regex defined(functions);
  const auto name = defined_twice.capture(messages);
  Words versions;
  for (const std::string& file : name ? project.companions : Words{}) {
    const bool is_own = std::ranges::count(project.own, file) > 0;
    if (is_own && std::ranges::count(defined.all_captures(scan_source(project.files.at(file), syntax).code), name) > 0)
      versions.push_back(file);
  }
  return versions;
}

}  // namespace

void repair(Project& project) {
  supply_windows_headers(project);
  wrap_void_main(project);
}

bool mend(Project& project, const std::string& messages) {
  return mend_includes(project, messages) || supply_names(project, messages) || share_globals(project, messages);
}

std::optional<Finding> excuse(const Project& project, const std::string& messages) {
  for (const std::string& name : missing_header().all_captures(messages)) {
    const bool is_of_a_library = contains(messages, "<" + name + ">") && spelling_of(name, project.files).empty();
    if (is_of_a_library && name == ascii_lower(name) && !is_a_slip_for_a_standard_header(name))
      return Finding{.kind = FindingKind::lacks_package, .actual = name};
  }
  static const Regex of_a_newer_library(R"(is not a member of 'std::(ranges|views)|in namespace 'std::(ranges|views))");
  const auto is_of_c23 = [&](const std::string& name) { return word_of_c23(name, project).has_value(); };
  if (std::ranges::any_of(unknown_names(messages), is_of_c23) ||
      (!names_a_standard(project) && of_a_newer_library.found_in(with_straight_quotes(messages))))
    return Finding{.kind = FindingKind::other_version, .actual = "a newer compiler"};
  static const Regex of_windows(R"((?:[A-Z][a-z]+){2,}[AW]?|[A-Z_]{4,})");
  for (const std::string& name : has_stand_in_for_windows(project) ? unknown_names(messages) : Words{}) {
    if (of_windows.matches(name)) return Finding{.kind = FindingKind::lacks_package, .actual = name + " of windows.h"};
  }
  if (Words versions = two_versions(project, messages); versions.size() > 1)
    return Finding{.kind = FindingKind::several_programs, .names = std::move(versions)};
  return std::nullopt;
}

}  // namespace viva::c_family
