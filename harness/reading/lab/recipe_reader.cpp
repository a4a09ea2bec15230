#include "base/text/strings.hpp"
#include "code/languages/language.hpp"
#include "reading/lab/part_readers.hpp"
#include "reading/lab/values.hpp"

namespace viva {

FileSet read_support(const YamlNode& node, const fs::path& folder) {
  FileSet files;
  std::size_t total = 0;
  for (const YamlNode& item : node.one_or_more()) {
    const bool is_renamed = item.kind() == YamlNode::Kind::map;
    if (is_renamed) item.allow_keys({"file", "text", "as"});
    const std::string name = is_renamed ? inner_path(read_name(item.at("as")), item.at("as")) : "";
    if (is_renamed && item.find("text") != nullptr) {
      if (item.find("file") != nullptr) item.reject("a support file has either a 'file' or a 'text'.");
      files[name] = item.at("text").prose();
      continue;
    }
    const fs::path written = fs::path(read_name(is_renamed ? item.at("file") : item)).lexically_normal();
    const fs::path source = folder / written;
    if (!fs::exists(source)) item.reject("the support file '" + source.string() + "' does not exist.");
    const fs::path last = written.has_filename() ? written.filename() : written.parent_path().filename();
    if (last == "." || last == "..") item.reject("that folder holds the lab itself, which programs must not see.");
    // Within the lab's folder a file keeps its path; from elsewhere, just its name.
    const fs::path usual = written.is_absolute() || *written.begin() == ".." ? last : written;
    const fs::path target = is_renamed ? fs::path(name) : usual;
    const auto add = [&](const fs::path& from, const fs::path& to) {
      total += (files[to] = read_file(from, largest_support)).size();
      if (total > largest_support)
        item.reject("support files may hold at most " + format_size(largest_support) + " in all.");
    };
    if (!fs::is_directory(source)) {
      add(source, target);
      continue;
    }
    for (const auto& entry : fs::recursive_directory_iterator(source)) {
      if (entry.is_regular_file()) add(entry.path(), target / entry.path().lexically_relative(source));
    }
  }
  return files;
}

Recipe read_recipe(const YamlNode& lab, const fs::path& folder) {
  Recipe recipe;
  if (const auto* languages = lab.find("languages")) {
    for (const YamlNode& item : languages->one_or_more())
      recipe.languages.push_back(usual_name_of_language(item.text(), item));
    if (recipe.languages.empty()) languages->reject("'languages' is empty. Leave it out to accept them all.");
  }
  if (const auto* flags = lab.find("flags")) {
    if (flags->kind() != YamlNode::Kind::map) flags->reject("'flags' are given by language, as in {c++: -std=c++20}.");
    for (const YamlNode& entry : flags->entries())
      recipe.flags[usual_name_of_language(entry.key(), entry)] = read_words(entry);
    if (lab.find("build") != nullptr || lab.find("run") != nullptr) {
      flags->reject("'flags' have no effect beside 'build' or 'run'. Put them in that command.");
    }
  }
  if (const auto* build = lab.find("build")) recipe.build = read_command(*build);
  if (const auto* run = lab.find("run")) recipe.run = read_command(*run);
  if (const auto* support = lab.find("support")) recipe.support = read_support(*support, folder);
  if (const auto* repairs = lab.find("repairs")) recipe.repairs = repairs->flag();
  recipe.build_limits = read_limits(lab.find("build-limits"), recipe.build_limits);
  if (recipe.build_limits.reply.count() > 0)
    lab.at("build-limits").reject("a build gets no input, so it has no 'reply'.");
  if (recipe.build_limits.times_reference > 0) lab.at("build-limits").reject("a build's 'cpu' is a time, such as 30s.");
  return recipe;
}

const std::string& usual_name_of_language(const std::string& written, const YamlNode& place) {
  const std::string name = ascii_lower(written);
  if (const Language* language = language_named(name)) return language->name();
  Words names;
  for (const Language* language : all_languages()) names.push_back(language->name());
  place.reject("unknown language '" + written + "'. " + suggestion(name, names));
}

}  // namespace viva
