#include "code/sources/source_tree.hpp"

#include <algorithm>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"

namespace viva {
namespace {

bool is_hidden_or_in_node_modules(const std::string& path) { return path.starts_with('.') || is_in_node_modules(path); }

}  // namespace

SourceFile::SourceFile(std::string its_path, std::string its_content)
    : path(std::move(its_path)),
      content(std::move(its_content)),
      language(language_of_code(path)),
      scanned(scan_file(path, content)),
      outline(language->outline(path, to_valid_utf8(content), scanned)) {}

const std::vector<Definition>& SourceFile::definitions() const {
  std::call_once(once_, [&] { definitions_ = definitions_in(scanned.code, language->syntax); });
  return definitions_;
}

SourceTree scan_sources(const FileSet& files, const Recipe& recipe) {
  SourceTree tree;
  for (auto& [path, content] : own_sources(files, recipe))
    tree.own[path] = std::make_shared<SourceFile>(path, std::move(content));
  for (const auto& [path, content] : recipe.support) {
    if (is_code(path) && !is_hidden_or_in_node_modules(path))
      tree.given[path] = std::make_shared<SourceFile>(path, content);
  }
  return tree;
}

FileSet contents_of(const Sources& sources) {
  FileSet files;
  for (const auto& [path, file] : sources) files[path] = file->content;
  return files;
}

Words source_files(const FileSet& files) {
  Words sources;
  for (const auto& [name, content] : files) {
    if (is_source(name) && !is_hidden_or_in_node_modules(name)) sources.push_back(name);
  }
  return sources;
}

FileSet own_sources(const FileSet& files, const Recipe& recipe) {
  const auto accepted = languages_among(recipe.languages);
  FileSet sources;
  for (const auto& [name, content] : files) {
    const Language* language = language_of_code(name);
    if (language == nullptr || is_hidden_or_in_node_modules(name) || recipe.support.contains(name)) continue;
    const bool header = is_header(name);
    if (std::ranges::any_of(accepted, [&](const Language* each) {
          return header ? each->family == language->family : each == language;
        }))
      sources[name] = content;
  }
  return sources;
}

}  // namespace viva
