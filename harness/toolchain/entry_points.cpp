#include "toolchain/entry_points.hpp"

#include <algorithm>
#include <set>

#include "formats/files.hpp"
#include "text/regex.hpp"
#include "text/strings.hpp"

namespace viva {
namespace {

bool is_c_family(Language language) { return syntax_of(language) == Syntax::c_family; }
bool is_script(Language language) { return language == Language::python || language == Language::javascript; }

/// True when another of `sources` imports, requires or includes `file`.
bool is_used_by_another(const std::string& file, Language language, const std::vector<std::string>& sources,
                        const FileSet& files) {
  if (sources.size() == 1) return false;
  const fs::path path = file;
  const std::string module =
      Regex::quote((path.stem() == "__init__" ? path.parent_path().filename() : path.stem()).string());
  const Regex use(language == Language::python ? R"((?m)^\s*(from|import)\s(.*\W)?)" + module + R"((\W|$))"
                  : language == Language::javascript
                      ? R"((require|import|from)\s*\(?\s*['"`]\..*/)" + module + R"((\.\w+)?['"`])"
                      : R"((?m)^\s*#\s*include\s*"(.*/)?)" + Regex::quote(path.filename().string()) + "\"");
  return std::ranges::any_of(sources, [&](const std::string& other) {
    const bool is_test = fs::path(other).filename().string().starts_with("test");
    return other != file && !is_test && use.found_in(files.at(other));
  });
}

/// The programs among sources that can work together: C with C++, or those of one other language.
std::vector<EntryPoint> entry_points_among(const std::vector<std::string>& sources, Language family,
                                           const FileSet& files) {
  std::vector<std::string> starts;
  std::vector<std::string> companions;
  for (const auto& file : sources) {
    const bool used = family != Language::java && is_used_by_another(file, family, sources, files);
    if (!used && starts_a_program(file, family, files)) {
      starts.push_back(file);
    } else if (is_script(family) ? used : !used) {
      companions.push_back(file);
    }
  }
  // Among scripts, where any file can be run, the conventional name settles it.
  static const Regex conventional(R"((?i)(.*/)?(main|__main__|index)\.\w+)");
  const auto unconventional = [](const std::string& file) { return !conventional.matches(file); };
  if (is_script(family) && !std::ranges::all_of(starts, unconventional)) std::erase_if(starts, unconventional);

  std::vector<EntryPoint> entry_points;
  entry_points.reserve(starts.size());
  for (const auto& file : starts) entry_points.push_back({language_of(file).value_or(family), file, companions});
  return entry_points;
}

}  // namespace

bool starts_a_program(const std::string& file, Language language, const FileSet& files) {
  static const Regex main_function(R"(\b(main|_tmain|wmain)\s*\([^;{]*\{)");
  static const Regex not_a_program(
      R"((?i)test.*|.*[._]tests?\..*|__init__\.py|setup\.py|conftest\.py|.*\.config\.\w+)");
  if (language == Language::java) return !outline_java(files.at(file)).main_class.empty();
  const std::string code = scan_source(files.at(file), syntax_of(language)).code;
  if (is_c_family(language)) return main_function.found_in(code);
  return !trim(code).empty() && !not_a_program.matches(fs::path(file).filename().string());
}

std::vector<std::string> source_files(const FileSet& files) {
  static const Regex of_a_package(R"((.*/)?(node_modules|site-packages|venv)/.*)");
  std::vector<std::string> sources;
  for (const auto& [name, content] : files) {
    if (language_of(name) && !of_a_package.matches(name)) sources.push_back(name);
  }
  return sources;
}

std::vector<EntryPoint> find_entry_points(const FileSet& files, const std::vector<Language>& languages) {
  std::map<Language, std::vector<std::string>> families;
  std::set<std::pair<std::string, std::string_view>> seen;
  for (const auto& file : source_files(files)) {
    // Students often hand in their files both loose and zipped.
    const std::string name = fs::path(file).filename();
    if (name != "__init__.py" && !seen.emplace(name, files.at(file)).second) continue;
    const Language language = language_of(file).value_or(Language::cpp);
    if (languages.empty() || std::ranges::count(languages, language) > 0) {
      families[is_c_family(language) ? Language::cpp : language].push_back(file);
    }
  }
  std::vector<EntryPoint> found;
  for (const auto& [family, sources] : families) {
    for (auto& entry : entry_points_among(sources, family, files)) found.push_back(std::move(entry));
  }
  if (found.empty() && !families.empty()) {
    const auto& [family, sources] = *families.begin();
    found.push_back(
        {language_of(sources.front()).value_or(family), sources.front(), {sources.begin() + 1, sources.end()}});
  }
  return found;
}

JavaOutline outline_java(std::string_view source) {
  static const Regex package(R"(\bpackage\s+([^\s;]+)\s*;)");
  static const Regex type(R"((?:^|[^.\w])(?:class|interface|enum|record)\s+([\pL\pN_$]+))");
  static const Regex is_public(R"(\bpublic\b)");
  static const Regex main_method(R"(\bvoid\s+main\s*\()");
  const std::string code = scan_source(source, Syntax::java).code;
  JavaOutline outline;
  // One entry for each open brace: the type that it opens, or "".
  std::vector<std::string> open;
  for (std::size_t from = 0, at = 0; (at = code.find_first_of("{};", from)) != std::string::npos; from = at + 1) {
    const std::string_view heading = std::string_view(code).substr(from, at - from);
    if (code[at] == '}' && !open.empty()) open.pop_back();
    if (code[at] != '{') continue;
    if (outline.main_class.empty() && !open.empty() && main_method.found_in(heading))
      outline.main_class = join(open, "$");
    open.push_back(type.capture(heading).value_or(""));
    if (open.size() == 1 && is_public.found_in(heading)) outline.public_type = open.back();
  }
  if (const auto name = package.capture(code); name && !outline.main_class.empty())
    outline.main_class.insert(0, *name + ".");
  return outline;
}

}  // namespace viva
