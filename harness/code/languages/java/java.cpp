#include "code/languages/java/java.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/system/embedded.hpp"
#include "base/text/strings.hpp"
#include "code/languages/language.hpp"

namespace viva {
namespace {

constexpr Syntax java_syntax{.triple_quotes = true};

/// What Java needs to know of a file before compiling it.
struct JavaTypes {
  std::set<std::string> top_level;
  /// The one that dictates the file's name.
  std::string public_type;
  /// The binary name of the class with `main`, with its package.
  std::string main_class;
  /// Its `main` stands outside any class, as Java 25 allows. The class then has the file's name.
  bool is_compact = false;
};

JavaTypes types_in(const std::string& code) {
  static const Regex type(R"((?:^|[^.\w])(?:class|interface|enum|record)\s+([\pL\pN_$]+))");
  static const Regex is_public(R"(\bpublic\b)");
  static const Regex main_method(R"(\bvoid\s+main\s*\()");
  JavaTypes types;
  // One entry for each open brace: the type that it opens, or "".
  Words open;
  for (std::size_t from = 0, at = 0; (at = code.find_first_of("{};", from)) != std::string::npos; from = at + 1) {
    const std::string_view heading = std::string_view(code).substr(from, at - from);
    if (code[at] == '}' && !open.empty()) open.pop_back();
    if (code[at] != '{') continue;
    if (types.main_class.empty() && !open.empty() && main_method.found_in(heading)) types.main_class = join(open, "$");
    types.is_compact |= open.empty() && main_method.found_in(heading);
    open.push_back(type.capture(heading).value_or(""));
    if (open.size() == 1) types.top_level.insert(open.back());
    if (open.size() == 1 && is_public.found_in(heading)) types.public_type = open.back();
  }
  if (types.is_compact) return {.is_compact = true};
  if (!types.main_class.empty()) types.main_class.insert(0, java_package_of(code));
  return types;
}

JavaTypes types_in(const Project& project, const std::string& file) {
  return types_in(scan_source(project.files.at(file), java_syntax).code);
}

Outline outline_java(const std::string& /*path*/, const std::string& /*source*/, const SourceCode& scanned) {
  static const Regex name(R"(([\pL_$][\pL\pN_$]*))");
  JavaTypes types = types_in(scanned.code);
  Outline outline{.can_start = types.is_compact || !types.main_class.empty(), .offers = std::move(types.top_level)};
  for (std::string& each : name.all_captures(scanned.code)) {
    if (!outline.offers.contains(each)) outline.uses.insert(std::move(each));
  }
  return outline;
}

/// Copies each file that Java would refuse for its name alone to the name that it wants.
void fit_names_to_classes(Project& project) {
  const auto rename = [&](std::string& file) {
    const std::string type = types_in(project, file).public_type;
    const std::string fitting = fs::path(file).replace_filename(type + ".java");
    if (type.empty() || fitting == file) return;
    // Another version of the class, which is not part of this program, may have that name.
    if (std::ranges::count(project.sources(), fitting) > 0) return;
    project.files[fitting] = project.files.at(file);
    project.notes.push_back({Note::named_after_its_class, file, fitting});
    std::ranges::replace(project.own, std::string(file), fitting);
    file = fitting;
  };
  rename(project.entry);
  std::ranges::for_each(project.companions, rename);
}

/// The machine's come first, so that none of their classes can be replaced.
Words libraries_of(const Project& project) {
  Words all = project.libraries;
  for (const auto& [name, content] : project.files) {
    if (name.ends_with(".jar") && !contains(name, ":")) all.push_back(name);
  }
  return all;
}

/// An IDE copies resources to where the classes are. Here, each folder that may hold one is searched.
std::string class_path(const Project& project) {
  constexpr std::size_t most_folders = 64;
  Words folders = project.libraries + Words{".classes"};
  const auto add_around = [&](const std::string& file) {
    for (std::string& folder : folders_around(file)) {
      if (folders.size() < most_folders && !contains(folder, ":") && std::ranges::count(folders, folder) == 0)
        folders.push_back(std::move(folder));
    }
  };
  add_around(project.entry);
  for (const auto& [name, content] : project.files) {
    if (!is_code(name)) add_around(name);
  }
  return join(folders + libraries_of(project), ":");
}

void repair_java(Project& project) {
  fit_names_to_classes(project);
  if (std::ranges::any_of(project.own,
                          [&](const auto& file) { return contains(project.files.at(file), "getResource"); }))
    project.notes.push_back({Note::resources_sought});
}

BuildPlan plan_java(const Project& project, const InstalledTool& tool) {
  // Small and quick to start, and with no more threads on a large machine.
  const Words tuning{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=2",
                     "-Djava.io.tmpdir=.."};
  Words compile{tool.path, "-J-Xmx512m"};
  for (const auto& option : tuning) compile.push_back("-J" + option);
  if (const Words libraries = libraries_of(project); !libraries.empty())
    compile = compile + Words{"-cp", join(libraries + Words{"."}, ":")};
  compile = compile + Words{"-encoding", "UTF-8", "-proc:none", "-d", ".classes"} + project.flags;
  std::string main_class = types_in(project, project.entry).main_class;
  if (main_class.empty()) main_class = fs::path(project.entry).stem();
  const bool scans = std::ranges::any_of(
      project.sources(), [&](const std::string& file) { return contains(project.files.at(file), "Scanner("); });
  // Without a country, a price is printed with ¤ for its currency. Java takes the user from the account, not
  // from the environment.
  return {.attempts = {compile + as_arguments(project.sources())},
          .run = Words{tool.path.parent_path() / "java"} + tuning +
                 Words{"-Xms16m", "-Duser.country=US", "-Duser.home=..", "-Duser.name=student", "-cp",
                       class_path(project), as_argument(main_class)},
          // See preload/java_scanner.cpp.
          .environment = scans ? Words{"VIVA_SCANNER=1"} : Words{},
          .has_plain_flags = project.flags.empty()};
}

/// A large array must fit into the old generation, so that alone is as large as the limit.
Words java_limits(const Limits& limits) {
  constexpr std::uint64_t young = 24;
  Words options{fmt::format("-Xmx{}m", limits.memory / megabyte + young), fmt::format("-XX:MaxNewSize={}m", young)};
  // Left alone, it has the stack that it has on students' machines.
  if (limits.stack != Limits{}.stack)
    options.push_back(fmt::format("-Xss{}k", std::min(limits.stack, gigabyte) / kilobyte));
  return options;
}

std::string idle_body_in_java(const std::string& heading) {
  static const Regex gives_nothing(R"((^|\b(void|public|private|protected))\s*$)");
  static const Regex gives_a_number(R"(\b(byte|char|short|int|long|float|double)\s*$)");
  if (gives_nothing.found_in(heading)) return "";
  return gives_a_number.found_in(heading)         ? "return 0;"
         : trim_end(heading).ends_with("boolean") ? "return false;"
                                                  : "return null;";
}

std::optional<Finding> excuse_java(const Project& /*project*/, const std::string& messages) {
  static const Regex missing_package(R"(error: package ([\w.]+) does not exist\n\s*import\b)");
  // The compiler quotes the line that it stops at.
  static const Regex of_a_newer_one(
      R"((?m)preview feature|not supported in -source|record expected\n.*\bvoid\s+main\s*\(|^\s*import\s+module\b)"
      R"(|symbol:\s+variable IO$|\binstanceof\s+[\w.]+\s*\(|^\s*case\s+[A-Z]\w*\s*\(.*->|as of release 9, '_' is a keyword)"
      R"(|symbol:\s+method (getFirst|getLast|addFirst|addLast|removeFirst|removeLast|reversed|repeat|clamp|ceilDiv)\(.*\n)"
      R"(\s*location: .*\b((Array)?List|LinkedHashSet|StringBuilder|Math)\b)");
  if (const auto package = missing_package.capture(messages); package && !package->starts_with("java."))
    return Finding{.kind = FindingKind::lacks_package, .actual = *package};
  if (of_a_newer_one.found_in(messages)) return Finding{.kind = FindingKind::other_version, .actual = "a newer Java"};
  return std::nullopt;
}

}  // namespace

bool is_a_compact_source(const std::string& code) { return types_in(code).is_compact; }

const Language& java_language() {
  static const Language language{
      .names = {"java"},
      .title = "Java",
      .extensions = {".java"},
      .family = "java",
      .syntax = java_syntax,
      .outline = outline_java,
      .variables =
          R"(\b(\w+)\s*(?:[-+*/]?=[^=]|\+\+|--)|\b(?:int|boolean|double|float|char|long|String)[\s\[\]]+(\w+)\s*[;,):])",
      .functions =
          R"(\b(?:void|int|boolean|double|float|char|long|[A-Z]\w*)[\s\[\]>]+(\w+)\s*\([\w\s,.<>\[\]]*\)[\w\s,]*\{)",
      .checks_results = R"(@Test\b|\bassert\w*\b)",
      .reads_input = R"(\bSystem\s*\.\s*(in|console)\b)",
      .tools = {"javac"},
      .package = "default-jdk-headless",
      .real_path = {{"-J-XshowSettings:properties", "-version"}, "java.home = (/.*)", "/bin/javac"},
      .ask_version = {"-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-version"},
      .usual_version = 17,
      .trivial_program = {{"Trial.java", "public class Trial { public static void main(String[] args) {} }\n"}},
      .probe = {{"Probe.java", embedded("java/Probe.java")}},
      // Any number of classes may have a `main`.
      .yield_to_driver = [](Project& /*project*/) {},
      .repair = repair_java,
      .plan = plan_java,
      .excuse = excuse_java,
      .drive_calls = drive_calls_in_java,
      .drive_tests = drive_junit,
      .framework = {"JUnit", R"(@(\w+\.)*\w*Test(Factory)?\b|\bextends\s+(\w+\.)*TestCase\b)", needs_of_junit},
      .idle_body = idle_body_in_java,
      .mistake_in_build = mistake_in_java_build,
      .limit_options = java_limits,
      .runtime_megabytes = 96,
      .start_time = std::chrono::milliseconds(600),
      .out_of_memory = "(OutOfMemoryError: Java heap)",
      // Newer Javas start a `main` that is not static or has no parameter.
      .lacks_something =
          R"((Main method (?:not found|is not static) in class [\w.$]+|java\.awt\.HeadlessException|java\.lang\.UnsatisfiedLinkError: .*awt.*))",
      .uncaught_error = R"(Exception in thread "[^"]*" (.*))",
      .missing_command = R"re(Cannot run program "([^"]+)")re",
      .warning =
          R"(OpenJDK [\w -]*VM (warning: .*)\n|(WARNING: (?:A (?:terminally deprecated|restricted) method|An illegal reflective).*)\n(?:WARNING: .*\n)*)",
      .tracing = java_tracing};
  return language;
}

}  // namespace viva
