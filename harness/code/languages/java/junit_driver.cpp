#include <fmt/core.h>

#include <set>
#include <stdexcept>

#include "base/system/embedded.hpp"
#include "base/text/strings.hpp"
#include "code/languages/java/java.hpp"

namespace viva {
namespace {

constexpr const char* sign_of_junit = "/usr/share/java/junit-vintage-engine.jar";

/// Debian's package junit5 brings all of these, JUnit 4 among them.
Words junit_libraries() {
  if (!fs::exists(sign_of_junit))
    throw std::runtime_error(
        "the lab's tests need JUnit. Install the package junit5, which runs tests of JUnit 4 too.");
  Words paths;
  for (const char* name :
       {"junit-jupiter-api", "junit-jupiter-engine", "junit-jupiter-params", "junit-platform-commons",
        "junit-platform-engine", "junit-platform-launcher", "junit-vintage-engine", "junit4", "hamcrest", "opentest4j",
        "apiguardian-api", "univocity-parsers"})
    paths.push_back(fmt::format("/usr/share/java/{}.jar", name));
  return paths;
}

/// A class of the student's would go before one that is imported with a star, and many have one named Test.
std::string with_exact_imports(std::string source) {
  static const Regex of_junit_4(R"((import\s+org\.junit\.\*\s*;))");
  static const Regex of_junit_5(R"((import\s+org\.junit\.jupiter\.api\.\*\s*;))");
  if (!contains(source, "jupiter"))
    return of_junit_4.replace_all(std::move(source), R"(\1 import org.junit.Test; import org.junit.Assert;)");
  const std::string test = contains(source, "org.junit.Test") ? "" : " import org.junit.jupiter.api.Test;";
  return of_junit_5.replace_all(std::move(source), R"(\1 import org.junit.jupiter.api.Assertions;)" + test);
}

/// An editor puts the classes into a package of its own choice, where the tests would not find them.
void move_to_the_package_of(const std::string& tests, FileSet& sources) {
  static const Regex declaration(R"((?m)^[ \t]*package\s+[^\s;]+\s*;)");
  std::set<std::string> packages;
  for (const auto& [path, source] : sources) {
    if (path.ends_with(".java") && !source.empty()) packages.insert(java_package_of(scan_file(path, source).code));
  }
  const std::string wanted = java_package_of(tests);
  if (packages.size() != 1 || packages.contains(wanted) ||
      (!packages.contains("") && contains(tests, *packages.begin())))
    return;
  const Regex own_import(R"((?m)^[ \t]*import\s+)" + Regex::quote(*packages.begin()) + R"([^\s.;]+\s*;)");
  for (auto& [path, source] : sources) {
    if (!path.ends_with(".java")) continue;
    source = declaration.replace_all(std::move(source), "");
    if (!packages.contains("")) source = own_import.replace_all(std::move(source), "");
    if (!wanted.empty()) source.insert(0, "package " + wanted.substr(0, wanted.size() - 1) + "; ");
  }
}

}  // namespace

Words needs_of_junit(const UnitTests& /*tests*/) { return {std::string(sign_of_junit) + ":junit5"}; }

Driver drive_junit(FileSet& sources, const UnitTests& tests) {
  static const Regex of_the_framework(R"((org\.)?(junit|hamcrest|opentest4j)\..*)");
  for (auto& [path, source] : sources) {
    if (of_the_framework.matches(java_package_of(scan_file(path, source).code))) source.clear();
  }
  const SourceCode scanned = scan_file(tests.file, tests.source);
  const std::string package = java_package_of(scanned.code);
  move_to_the_package_of(scanned.code, sources);
  Words classes;
  for (const std::string& name : java_language().outline(tests.file, tests.source, scanned).offers)
    classes.push_back(package + name);
  const std::string entry = "VivaTests.java";
  return {.entry = entry,
          .files = {{entry, java_driver(entry, package, {{R"("__CLASSES__")", string_literals(classes)}})},
                    {tests.file, with_exact_imports(tests.source)}},
          .user = tests.file,
          .stub = " throw VivaTests.unfit({}); ",
          .libraries = junit_libraries(),
          .framework_time = std::chrono::seconds(2)};
}

}  // namespace viva
