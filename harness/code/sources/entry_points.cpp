#include "code/sources/entry_points.hpp"

#include <algorithm>
#include <set>

#include "base/text/strings.hpp"
#include "code/languages/c_family/c_family.hpp"

namespace viva {
namespace {

struct Source {
  explicit Source(const SourceFile& file, bool is_the_labs = false)
      : path(file.path), language(file.language), outline(&file.outline), is_support(is_the_labs) {}

  bool uses(const Source& other) const {
    return &other != this && other.language->family == language->family &&
           std::ranges::any_of(other.outline->offers, [&](const auto& name) { return outline->uses.contains(name); });
  }

  std::string path;
  const Language* language;
  const Outline* outline;
  /// It is one of the lab's files, and not the student's.
  bool is_support;
};

bool is_a_test(const SourceFile& file) {
  return is_named_like_a_test(file.path) && file.language->checks_results->found_in(file.scanned.code) &&
         !file.language->reads_input->found_in(file.scanned.code);
}

std::vector<Source> as_sources(const Sources& own) {
  std::vector<Source> sources;
  for (const auto& [path, file] : own) sources.emplace_back(*file);
  return sources;
}

/// Of files with one content, the one that the lab asks for is kept, or else the one with the shortest path.
void leave_out_copies(Sources& sources, const Recipe& recipe, Notes& notes) {
  Words paths = paths_in(sources);
  std::ranges::stable_sort(paths, {},
                           [&](const auto& path) { return std::pair(path != recipe.main_file, path.size()); });
  std::map<std::string, std::string> originals;
  for (const std::string& path : paths) {
    const std::string content = replace_all(trim(sources.at(path)->content), "\r\n", "\n");
    if (content.empty() || is_header(path) || fs::path(path).stem() == "__init__") continue;
    const auto [original, is_first] = originals.emplace(content, path);
    if (is_first) continue;
    // Students often hand in their files both loose and zipped, which is not worth a note.
    if (fs::path(path).filename() != fs::path(original->second).filename()) {
      if (!recipe.repairs) continue;
      notes.push_back({Note::copy_left_out, path, original->second});
    }
    sources.erase(path);
  }
}

/// The sources of one family of languages: the student's, then the lab's.
class Family {
 public:
  explicit Family(std::vector<const Source*> sources) : sources_(std::move(sources)) {}

  std::vector<EntryPoint> entry_points() const {
    if (const Source* driver = find_driver()) return {entry_at(*driver)};
    std::vector<EntryPoint> found;
    for (const Source* each : sources_) {
      if (!each->is_support && each->outline->can_start && !is_included(*each)) found.push_back(entry_at(*each));
    }
    return found;
  }

  EntryPoint entry_at(const Source& start) const {
    EntryPoint entry{start.language, start.path};
    const bool is_script = start.language->is_script();
    const std::set<const Source*> used = used_by(start);
    for (const Source* each : sources_) {
      if (each == &start) continue;
      if (!each->is_support && !is_named_like_a_test(each->path) && each->uses(start))
        entry.is_likely = start.is_support;
      // Under a driver, the student's own `main` makes no other program.
      const bool is_another_program = each->outline->can_start && (each->is_support || !start.is_support);
      const bool belongs = used.contains(each) || (!is_script && !is_another_program);
      if (!belongs || is_header(each->path) || is_included(*each) || (is_script && each->is_support)) continue;
      entry.companions.push_back(each->path);
      // C++ can be linked only as C++.
      if (each->language == &cpp_language()) entry.language = each->language;
    }
    if (!start.is_support && is_named_like_a_test(start.path)) entry.is_likely = false;
    return entry;
  }

 private:
  /// The lab's file with a `main`. Of several, the one in the student's own language.
  const Source* find_driver() const {
    const Source* driver = nullptr;
    for (const Source* each : sources_) {
      const bool drives = each->is_support && each->outline->can_start && !each->language->is_script();
      const Language* own = sources_.front()->language;
      if (drives && (driver == nullptr || (driver->language != own && each->language == own))) driver = each;
    }
    return driver;
  }

  /// A source of C that another includes is compiled as part of that one.
  bool is_included(const Source& source) const {
    return source.language->syntax.is_like_c && std::ranges::any_of(sources_, [&](const Source* other) {
             return (other->is_support || !is_named_like_a_test(other->path)) && other->uses(source);
           });
  }

  std::set<const Source*> used_by(const Source& start) const {
    std::set<const Source*> used;
    for (std::vector<const Source*> open{&start}; !open.empty();) {
      const Source* user = open.back();
      open.pop_back();
      for (const Source* each : sources_) {
        if (user->uses(*each) && used.insert(each).second) open.push_back(each);
      }
    }
    return used;
  }

  std::vector<const Source*> sources_;
};

std::vector<EntryPoint> entry_points_among(const std::vector<Source>& sources, const Recipe& recipe) {
  std::map<std::string, std::vector<const Source*>> families;
  for (const Source& each : sources) {
    if (!each.is_support || families.contains(each.language->family)) families[each.language->family].push_back(&each);
  }
  std::vector<EntryPoint> found;
  std::optional<EntryPoint> fallback;
  for (const auto& [name, members] : families) {
    const Family family(members);
    std::vector<EntryPoint> entries = family.entry_points();
    const auto required = std::ranges::find(members, recipe.main_file, &Source::path);
    if (required != members.end()) {
      // The file that a lab asks for by name is the program, whatever else was handed in.
      if (!entries.empty() && recipe.support.contains(entries.front().file)) return entries;
      if ((*required)->outline->can_start || (entries.empty() && is_source(recipe.main_file)))
        return {family.entry_at(**required)};
    }
    std::ranges::move(entries, std::back_inserter(found));
    const auto first =
        std::ranges::find_if(members, [](const Source* each) { return !each->is_support && is_source(each->path); });
    if (!fallback && first != members.end()) fallback = family.entry_at(**first);
  }
  if (found.empty() && fallback) found.push_back(*fallback);
  return found;
}

/// The program that starts at `start`, which is among `sources`. It may use the lab's support files, less its drivers.
EntryPoint entry_among(std::vector<Source> sources, const std::string& start, const Sources& given) {
  for (const auto& [path, file] : given) {
    if (path != start && !file->outline.can_start) sources.emplace_back(*file, true);
  }
  const Source& first = *std::ranges::find(sources, start, &Source::path);
  std::vector<const Source*> family;
  for (const Source& each : sources) {
    if (each.language->family == first.language->family) family.push_back(&each);
  }
  return Family(family).entry_at(first);
}

}  // namespace

EntryPoint entry_point_at(const std::string& file, const SourceTree& tree) {
  return entry_among(as_sources(tree.own), file, tree.given);
}

EntryPoint entry_point_of(const Driver& driver, const SourceTree& tree, const Recipe& recipe) {
  Sources work = find_entry_points(tree, recipe).work;
  std::erase_if(work, [&](const auto& file) { return driver.files.contains(file.first); });
  std::vector<Source> sources = as_sources(work);
  const bool user_is_ours = driver.files.contains(driver.user);
  const auto user =
      user_is_ours ? std::make_shared<SourceFile>(driver.user, driver.files.at(driver.user)) : tree.own.at(driver.user);
  if (!work.contains(driver.user)) sources.emplace_back(*user, user_is_ours);
  EntryPoint entry = entry_among(std::move(sources), driver.user, tree.given);
  // A driver in C includes its file of tests, and one in a script language imports it.
  const bool is_compiled_beside = !entry.language->is_script() && !entry.language->syntax.is_like_c;
  if (!user_is_ours || (is_compiled_beside && driver.user != driver.entry)) entry.companions.push_back(driver.user);
  entry.file = driver.entry;
  return entry;
}

bool is_named_like_a_test(const std::string& path) {
  static const Regex name(
      R"((.*/)?((?i:tests?)/.*|(?i:test)[^/]*|[^/]*([._](?i:tests?|spec)|Tests?|Tester)\.\w+|setup\.py|conftest\.py))");
  return name.matches(path);
}

const EntryPoint* EntryPoints::obvious() const {
  static const Regex customary(R"((?i)(.*/)?(main|__main__|index)\.\w+)");
  const auto only = [&](const auto& holds) {
    return std::ranges::count_if(all, holds) == 1 ? &*std::ranges::find_if(all, holds) : nullptr;
  };
  if (all.size() == 1) return &all.front();
  if (const EntryPoint* likely = only([](const EntryPoint& each) { return each.is_likely; })) return likely;
  return only([](const EntryPoint& each) {
    return each.is_likely && each.language->is_script() && customary.matches(each.file);
  });
}

Words EntryPoints::likely_files() const {
  Words files;
  const bool has_likely = std::ranges::any_of(all, &EntryPoint::is_likely);
  for (const EntryPoint& each : all) {
    if (each.is_likely || !has_likely) files.push_back(each.file);
  }
  return files;
}

EntryPoints find_entry_points(const SourceTree& tree, const Recipe& recipe) {
  EntryPoints found{.work = tree.own};
  leave_out_copies(found.work, recipe, found.notes);
  // Where tests are all that was handed in, or what the lab asks for, they are the work.
  if (std::ranges::any_of(found.work,
                          [](const auto& each) { return !is_a_test(*each.second) && is_source(each.first); }))
    std::erase_if(found.work,
                  [&](const auto& each) { return is_a_test(*each.second) && each.first != recipe.main_file; });
  std::vector<Source> sources = as_sources(found.work);
  for (const auto& [path, file] : tree.given) sources.emplace_back(*file, true);
  found.all = entry_points_among(sources, recipe);
  return found;
}

}  // namespace viva
