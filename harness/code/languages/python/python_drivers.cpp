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

}  // namespace viva
