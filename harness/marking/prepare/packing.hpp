#pragma once

#include <map>
#include <string>

#include "base/formats/json.hpp"
#include "base/model/lab.hpp"

namespace viva {

constexpr std::string_view packed_players_folder = "packed-players";

/// What a kind of case has at hand while one case is put into a pack.
struct Packing {
  const Lab& lab;
  /// The pack's files so far.
  FileSet& files;
  /// The contents that this pack must not hold, and what each is.
  std::map<std::string, std::string> secrets;
  /// The case, as the pack's lab will have it.
  Json written;
  std::size_t data_so_far = 0;

  /// Throws FileError if another file has that path.
  void add_file(const std::string& path, const std::string& content);
  /// Cases may each have their own version of a file. Gives where this one lies in the pack.
  std::string add_version(const std::string& path, const std::string& content);
  /// Adds an input or an output of the case, and gives the {file: PATH} that names it.
  Json add_data(const Bytes& bytes, const std::string& extension);
  /// Fills in the case's `stdin`, and the outputs under `key`.
  void add_streams(const RunSettings& run, const std::vector<ExpectedOutput>& outputs, const std::string& key);
  /// Fills in the case's `writes`.
  void add_writes(const Dialogue& dialogue);
};

}  // namespace viva
