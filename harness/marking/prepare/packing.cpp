#include "marking/prepare/packing.hpp"

#include <fmt/core.h>

#include "base/system/files.hpp"

namespace viva {

void Packing::add_file(const std::string& path, const std::string& content) {
  if (files.emplace(path, content).first->second != content)
    throw FileError(lab.file, 0,
                    "the pack would hold two different files named " + path + ". Rename that support file.");
}

std::string Packing::add_version(const std::string& path, const std::string& content) {
  std::string place = path;
  for (int version = 2; place == "lab.yaml" || files.emplace(place, content).first->second != content; ++version)
    place = fmt::format("version-{}/{}", version, path);
  return place;
}

}  // namespace viva
