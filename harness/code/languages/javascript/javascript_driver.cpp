#include "base/system/embedded.hpp"
#include "code/languages/javascript/javascript.hpp"

namespace viva {

Driver drive_calls_in_javascript(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls) {
  Driver driver{.entry = ".viva-driver.cjs", .user = file};
  driver.files[driver.entry] = embedded(
      "javascript/driver.cjs", {{"'__FILE__'", string_literals({file})},
                                {"'__FILES__'", string_literals(paths_in(sources))},
                                {"__CALLS__: []", calls_in_a_script(calls, "javascript", {"true", "false", "null"})}});
  for (const std::string module : {"names.cjs", "hold.cjs", "loader.cjs"})
    driver.files[fs::path(stand_ins) / module] = embedded("javascript/" + module);
  return driver;
}

}  // namespace viva
