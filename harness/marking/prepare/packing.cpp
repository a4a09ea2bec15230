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

Json Packing::add_data(const Bytes& bytes, const std::string& extension) {
  const fs::path path = fs::path(bytes.file).lexically_normal();
  const bool keeps_its_path = !bytes.file.empty() && path.is_relative() && *path.begin() != "..";
  return {{"file", add_version(keeps_its_path ? path.string() : fmt::format("streams/{}{}", ++data_so_far, extension),
                               bytes.content)}};
}

void Packing::add_writes(const Dialogue& dialogue) {
  if (dialogue.writes.empty()) return;
  Json all = Json::object();
  for (const std::string& name : dialogue.run.outputs) {
    const auto* bytes = std::get_if<std::shared_ptr<const Bytes>>(&dialogue.writes.at(name));
    all[name] = bytes != nullptr ? add_data(**bytes, ".data") : *std::next(written["writes"].begin(), std::ssize(all));
  }
  written["writes"] = std::move(all);
}

void Packing::add_streams(const RunSettings& run, const std::vector<ExpectedOutput>& outputs, const std::string& key) {
  if (run.input && !run.input->file.empty()) written["stdin"] = add_data(*run.input, ".in");
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    Json& output = written[key].is_array() ? written[key][i] : written[key];
    if (const auto* literal = std::get_if<std::shared_ptr<const Bytes>>(&outputs[i]))
      output = add_data(**literal, ".out");
    if (const auto* part = std::get_if<OutputPart>(&outputs[i]); part != nullptr && !part->file.empty())
      output[name_of(part->kind)] = add_data({part->text, part->file}, ".out");
  }
}

}  // namespace viva
