#include "running/toolchain/build_cache.hpp"

#include "base/formats/packing.hpp"

namespace viva {
namespace {

constexpr const char* headers_file = ".viva-headers";

}  // namespace

// Unlike -MD, this variable adds to its file, so that one command can compile several sources.
void ask_for_headers(Launch& build) { build.environment.push_back(std::string("SUNPRO_DEPENDENCIES=") + headers_file); }

BuildOutput output_of(const Launch& build, FileSet files_after, std::string messages) {
  BuildOutput output{.made = made_or_changed(std::move(files_after), *build.files), .messages = std::move(messages)};
  if (const auto rules = output.made.extract(headers_file)) output.headers = HeaderStamps::paths_in(rules.mapped());
  return output;
}

std::optional<BuildOutput> BuildCache::recall(const std::string& key) {
  const auto entry = cache_.get(key);
  if (!entry) return std::nullopt;
  std::vector<std::string> parts = unpacked(*entry);
  BuildOutput output{
      .messages = std::move(parts.at(0)), .linker = std::move(parts.at(3)), .headers = unpacked(parts.at(1))};
  if (stamps_.digest(*output.headers) != parts.at(2)) return std::nullopt;
  for (std::size_t i = 4; i + 1 < parts.size(); i += 2) output.made[parts[i]] = std::move(parts[i + 1]);
  return output;
}

void BuildCache::remember(const std::string& key, const BuildOutput& output) {
  if (!output.headers) return;
  std::vector<std::string> parts{output.messages, packed(*output.headers), stamps_.digest(*output.headers),
                                 output.linker};
  for (const auto& [name, content] : output.made) parts.insert(parts.end(), {name, content});
  cache_.put(key, packed(parts));
}

}  // namespace viva
