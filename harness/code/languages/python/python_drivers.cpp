#include <algorithm>
#include <set>

#include "base/system/embedded.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/python/python.hpp"

namespace viva {
namespace {

/// `modules` are those that it needs besides the loader's. The last has the function `main`.
Driver python_driver(const Words& modules, const FileSet& sources, const std::string& file, const std::string& calls) {
  std::set<std::string> folders;
  for (const auto& [path, source] : sources) folders.insert(folders_around(path).front());
  Driver driver{.entry = ".viva-driver.py", .user = file};
  driver.files[driver.entry] =
      embedded("python/driver.py",
               {{"__DRIVER__", modules.back()},
                {R"("__FILE__")", string_literals({file})},
                {R"("__FILES__")", string_literals(paths_in(sources))},
                {R"("__FOLDERS__")", string_literals(folders_around(file) + Words(folders.begin(), folders.end()))},
                {R"("__CALLS__": [""])", calls}});
  for (const std::string& module : Words{"viva_report", "viva_names", "viva_loader"} + modules)
    driver.files[fs::path(stand_ins) / (module + ".py")] = embedded("python/" + module + ".py");
  return driver;
}

}  // namespace

Driver drive_calls_in_python(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls) {
  return python_driver({"viva_calls"}, sources, file, calls_in_a_script(calls, "python", {"True", "False", "None"}));
}

Words needs_of_python_tests(const UnitTests& tests) {
  static const Regex of_pytest(R"((?m)\bpytest\b|^(async\s+)?def\s+test)");
  static const Regex plain_class(R"((?m)^class\s+(Test\w*)\s*(?:\(\s*(?:object)?\s*\))?\s*:)");
  const std::string code = scan_file(tests.file, tests.source).code;
  // One that is named again is the base of others.
  const auto stands_alone = [&](const std::string& name) { return places_of(name, code).size() == 1; };
  const bool needs_pytest =
      of_pytest.found_in(code) || std::ranges::any_of(plain_class.all_captures(code), stands_alone);
  return needs_pytest ? Words{"/usr/lib/python3/dist-packages/pytest:python3-pytest"} : Words{};
}

Driver drive_tests_in_python(FileSet& sources, const UnitTests& tests) {
  const bool uses_pytest = !needs_of_python_tests(tests).empty();
  FileSet given = uses_pytest ? tests.fixtures : FileSet{};
  // In place of the student's, wherever that came from.
  if (uses_pytest) given.emplace("conftest.py", "");
  given[tests.file] = tests.source;
  std::erase_if(sources, [&](const auto& file) { return given.contains(file.first); });
  Driver driver = python_driver({"viva_tests", uses_pytest ? "viva_pytest" : "viva_unittest"}, sources, tests.file, "");
  driver.files.merge(given);
  if (uses_pytest) driver.files["viva_must_fail.py"] = embedded("python/must_fail.py");
  driver.framework_time = std::chrono::milliseconds(uses_pytest ? 1000 : 200);
  return driver;
}

}  // namespace viva
