#pragma once

#include <map>
#include <string>
#include <vector>

namespace viva {

/// SHA-256, in hex, of several texts. Where one ends and the next begins counts.
std::string digest_of(const std::vector<std::string>& parts);
/// The same for named contents, such as files.
std::string digest_of_files(const std::map<std::string, std::string>& files);

}  // namespace viva
