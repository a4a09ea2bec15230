#include <fmt/core.h>

#include <set>

#include "base/system/embedded.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/python/python.hpp"
#include "code/languages/top_level.hpp"

namespace viva {
namespace {

std::string python_list(const Words& texts) {
  std::string list = "[";
  for (const std::string& each : texts) list += string_literal(to_valid_utf8(each)) + ", ";
  return list + "]";
}

std::string python_driver_for(FileSet& sources, const std::string& file, const std::string& calls) {
  std::set<std::string> folders;
  for (const auto& [path, source] : sources) folders.insert(folders_around(path).front());
  return embedded("python/driver.py",
                  {{R"("__FILE__")", string_literal(to_valid_utf8(file))},
                   {R"(["__FOLDERS__"])", python_list(folders_around(file) + Words(folders.begin(), folders.end()))},
                   {R"(["__LEFT_OUT__"])", python_list(leave_out_the_program(sources, python_language()))},
                   {R"("__CALLS__": [""])", calls}});
}

const std::string python_driver = ".viva-driver.py";

}  // namespace

Driver drive_calls_in_python(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls) {
  std::string by_key;
  for (const Call* call : calls) {
    by_key += fmt::format("'{}': {},\n", call->key(),
                          python_list({call->function.substr(0, call->function.find('.')),
                                       call_in_a_script(*call, {"True", "False", "None"})}));
  }
  return {.entry = python_driver, .files = {{python_driver, python_driver_for(sources, file, by_key)}}, .user = file};
}

Driver drive_unittest(FileSet& sources, const UnitTests& tests) {
  return {.entry = python_driver,
          .files = {{python_driver, python_driver_for(sources, tests.file, "")}, {tests.file, tests.source}},
          .user = tests.file};
}

}  // namespace viva
