#pragma once

#include <map>
#include <string>
#include <string_view>

namespace viva {

/// The files of all folders named `embedded`, which the build puts into the program. python/embedded/driver.py is
/// known as "python/driver.py".
const std::map<std::string_view, std::string_view>& embedded_files();

/// One of them, with each of its `blanks` replaced. What is filled in is not searched for further blanks.
std::string embedded(std::string_view name, const std::map<std::string_view, std::string>& blanks = {});

}  // namespace viva
