#include <algorithm>

#include "base/formats/digest.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/language.hpp"
#include "reading/lab/part_readers.hpp"
#include "reading/lab/values.hpp"
#include "reading/lab/written_case.hpp"

namespace viva {
namespace {

constexpr Limits default_player_limits{.cpu = std::chrono::seconds{10},
                                       .wall = std::chrono::seconds{14},
                                       .memory = 512 * megabyte,
                                       .output = 16 * megabyte};

/// Without the folders that all of them lie in, so that a player is the same wherever a lab or a pack keeps it.
FileSet without_common_folders(FileSet files) {
  while (!files.empty()) {
    const std::string folder = files.begin()->first.substr(0, files.begin()->first.find('/') + 1);
    if (folder.empty() || !files.rbegin()->first.starts_with(folder)) break;
    FileSet inner;
    for (auto& [path, content] : files) inner[path.substr(folder.size())] = std::move(content);
    files = std::move(inner);
  }
  return files;
}

PlayerSource read_player_files(const YamlNode& node, const fs::path& folder) {
  PlayerSource source{.line = node.line()};
  for (const YamlNode& item : node.one_or_more()) {
    const std::string& path = source.paths.emplace_back((folder / read_name(item)).lexically_normal());
    if (!fs::exists(path)) item.reject("the player '" + path + "' does not exist.");
  }
  FileSet files = read_support(node, folder);
  // Running a player by hand leaves these, and must not cause a regrade.
  static const Regex left_over(R"((^|/)(__pycache__/|\.[^/.]))");
  std::erase_if(files, [](const auto& file) { return left_over.found_in(file.first); });
  source.files = without_common_folders(std::move(files));
  if (std::ranges::none_of(paths_in(source.files), [](const std::string& path) { return is_source(path); }))
    node.reject("a player is source code in " + titles_of(all_languages()) + ", and this has none.");
  const fs::path first = source.paths.front();
  if (fs::is_directory(first)) return source;
  for (const auto& [path, content] : source.files) {
    if (is_source(path) && fs::path(path).filename() == first.filename() &&
        content == read_file(first, largest_support))
      source.main_file = path;
  }
  return source;
}

}  // namespace

CaseKind read_player_case(const WrittenCase& written, Needs& needs) {
  for (const char* key : {"end", "match", "tolerance"}) {
    if (const auto* entry = written.node.find(key))
      entry->reject("'" + entry->key() + "' has no effect here, since the player gives the verdict.");
  }
  const YamlNode& node = written.check;
  const bool has_options = node.kind() == YamlNode::Kind::map;
  if (has_options) node.allow_keys({"files", "args", "flags", "limits"});
  const auto option = [&](const char* key) { return has_options ? node.find(key) : nullptr; };
  PlayerCase read{.run = written.settings().run,
                  .source = read_player_files(has_options ? node.at("files") : node, written.folder())};
  read.players_run = {.limits = read_limits(option("limits"), default_player_limits),
                      .circumstances = read.run.circumstances};
  if (const auto* arguments = option("args")) read.players_run.arguments = read_words(*arguments);
  PlayerSource& source = read.source;
  if (const auto* flags = option("flags")) source.flags = read_words(*flags);
  source.digest = digest_of({digest_of_files(source.files), source.main_file, digest_of(source.flags)});
  if (gives_away(written.lab.recipe.support, source) || gives_away(read.run.support_files(), source))
    node.reject("'support' holds this player, so programs could read it. Keep it out of the support files.");
  needs = {.data = {std::make_shared<const Bytes>(Bytes{source.digest})},
           .own_files = source.paths,
           .own_program = std::make_shared<const PlayerSource>(source),
           .words = join(read.players_run.arguments, " ")};
  for (const auto& [path, content] : source.files) needs.words += "\n" + to_valid_utf8(content);
  return read;
}

bool gives_away(const FileSet& support, const PlayerSource& player) {
  return std::ranges::all_of(player.files, [&](const auto& file) {
    const bool counts = player.main_file.empty() ? is_source(file.first) : file.first == player.main_file;
    return !counts || std::ranges::count(support, file.second, &FileSet::value_type::second) > 0;
  });
}

}  // namespace viva
