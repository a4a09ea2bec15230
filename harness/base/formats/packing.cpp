#include "base/formats/packing.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

namespace viva {

std::string packed(const std::vector<std::string>& parts) {
  std::ostringstream stream;
  cereal::BinaryOutputArchive{stream}(parts);
  return std::move(stream).str();
}

std::vector<std::string> unpacked(const std::string& bytes) {
  std::istringstream stream(bytes);
  std::vector<std::string> parts;
  cereal::BinaryInputArchive{stream}(parts);
  return parts;
}

}  // namespace viva
