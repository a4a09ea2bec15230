
#include <algorithm>
#include <set>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/language.hpp"
#include "code/repairs/repairs.hpp"

namespace viva {
namespace {

constexpr std::size_t most_links = 500;

/// The names along a path, as Windows and a Mac read it, less "." and "..".
Words parts_of(std::string_view path) {
  Words parts;
  const std::string plain = replace_all(fold_case(to_valid_utf8(path)), "\\", "/");
  for (const std::string_view part : split(plain, '/')) {
    if (!part.empty() && part != "." && part != "..") parts.emplace_back(part);
  }
  return parts;
}

bool ends_with(const Words& whole, const Words& end) {
  return end.size() <= whole.size() && std::equal(end.rbegin(), end.rend(), whole.rbegin());
}

bool is_of_another_machine(const std::string& path) {
  static const Regex absolute(R"(([A-Za-z]:[/\\]|/(Users|home|mnt|Volumes)/).*)");
  return absolute.matches(path);
}

/// Works out the symbolic links under which the paths that a program names lead to the student's files.
class LinkFinder {
 public:
  LinkFinder(Project& project, const Words& removed)
      : project_(project),
        removed_(parts_of(join(removed, "/"))),
        program_folders_(folders_around(program_file())),
        links_(links_for_removed_folders(removed, project.files)) {
    for (const auto& [name, content] : project.files) {
      if (name.starts_with('.') || contains(name, "node_modules/")) continue;
      if (!name.ends_with('/')) paths_.insert(name);
      for (std::string& folder : folders_around(name)) paths_.insert(std::move(folder));
    }
    paths_.erase(".");
    for (const std::string& path : paths_)
      by_name_[fold_case(to_valid_utf8(fs::path(path).filename().string()))].push_back(path);
  }

  Links find() {
    for (const std::string& file : project_.own) {
      for (const std::string& literal : scan_file(file, project_.files.at(file)).strings) {
        // A doubled backslash stands for one, except in a raw string.
        if (literal.size() < 200 && !literal.starts_with("\\")) link_path(replace_all(literal, "\\\\", "\\"), file);
      }
    }
    // A program may also make up a name as it runs, so all data around its source is linked at the top.
    for (const std::string& home : program_folders_) {
      for (const std::string& path : children_of(home)) add(fs::path(path).filename(), path);
    }
    return std::move(links_);
  }

 private:
  /// The entry, unless that is a driver, whose place says nothing of where the student's data lies.
  const std::string& program_file() const {
    return project_.own.empty() || std::ranges::count(project_.own, project_.entry) > 0 ? project_.entry
                                                                                        : project_.own.front();
  }

  Words children_of(const std::string& folder) const {
    Words children;
    // '0' is the character after '/', so these are the paths within the folder.
    for (auto path = paths_.lower_bound(folder + "/"); path != paths_.lower_bound(folder + "0"); ++path) {
      if (fs::path(*path).parent_path() == folder && !is_code(*path)) children.push_back(*path);
    }
    return children;
  }

  /// Whether the path leads to something already, by itself or through the links so far.
  bool is_reached(const fs::path& path) const {
    fs::path place;
    for (const fs::path& part : path.lexically_normal()) {
      place = (place / part).lexically_normal();
      if (links_.contains(place)) place = links_.at(place);
    }
    return place == "." || paths_.contains(place);
  }

  /// False where the link is not needed or cannot be made.
  bool add(const std::string& written, const std::string& target) {
    const std::string path = fs::path(written).lexically_normal();
    const bool is_in_reach = !path.starts_with('/') && !path.starts_with("../..");
    return is_in_reach && links_.size() < most_links && !is_reached(path) && links_.emplace(path, target).second;
  }

  /// The file or folder that a path means; "" for none. Of several, the one nearest to the program.
  std::string meant_by(const std::string& written) const {
    const Words parts = parts_of(written);
    if (parts.empty() || !by_name_.contains(parts.back())) return "";
    Words fitting = by_name_.at(parts.back());
    std::erase_if(fitting, [&](const std::string& path) {
      const Words whole = removed_ + parts_of(path);
      return !ends_with(whole, parts) && !is_of_another_machine(written);
    });
    const auto distance = [&](const std::string& path) {
      const std::string folder = folders_around(path).front();
      return std::pair(std::ranges::find(program_folders_, folder) - program_folders_.begin(), path.size());
    };
    return fitting.empty() ? "" : std::ranges::min(fitting, {}, distance);
  }

  void link_path(const std::string& written, const std::string& file) {
    std::string path = written;
    std::string target = meant_by(path);
    if (const std::string extension = fs::path(file).extension(); target.empty() && path.starts_with('.')) {
      // An import leaves out the extension.
      target = meant_by(path + extension);
      if (!target.empty()) path += extension;
    }
    const std::size_t separator = path.find_last_of("/\\");
    if (target.empty() && separator != std::string::npos) return link_folder(path.substr(0, separator + 1));
    if (target.empty()) return;
    if (path.starts_with('/') && is_of_another_machine(path)) {
      // No link can be made at an absolute path, so the source gets a relative one.
      std::string& source = project_.files.at(file);
      source = replace_all(source, path, "." + path);
      path.insert(0, ".");
    }
    const bool is_a_folder = !project_.files.contains(target);
    const bool is_plainly_a_path = separator != std::string::npos || (!is_a_folder && contains(path, "."));
    if (is_a_folder && path.ends_with('\\')) return link_folder(path);
    // The path may also be joined to that of the source, or of the folder that holds the file.
    const bool from_here = add(is_a_folder && path.ends_with('/') ? path.substr(0, path.size() - 1) : path, target);
    const bool from_there = add(fs::path(target).replace_filename(path.substr(separator + 1)), target);
    if (from_here) add(fs::path(file).parent_path() / path, target);
    if (is_plainly_a_path && (is_code(target) ? from_there : from_here || from_there)) note(written, target);
  }

  /// A folder's path, to which a name is added when the program runs.
  void link_folder(const std::string& written) {
    const std::string folder = meant_by(written);
    bool is_needed = false;
    if (folder.empty() || project_.files.contains(folder)) return;
    if (written.ends_with('/')) is_needed = add(written.substr(0, written.size() - 1), folder);
    for (const std::string& path : written.ends_with('/') ? Words{} : children_of(folder))
      is_needed |= add(written + fs::path(path).filename().string(), path);
    if (is_needed) note(written, folder + "/");
  }

  void note(const std::string& written, const std::string& target) {
    project_.notes.push_back({Note::path_respelt, written, target});
  }

  Project& project_;
  Words removed_;
  Words program_folders_;
  Links links_;
  /// Of files and folders; and the same by their last names, in folded case.
  std::set<std::string> paths_;
  std::map<std::string, Words> by_name_;
};

}  // namespace

Links links_for_removed_folders(const Words& removed, const FileSet& files) {
  Links links;
  for (const std::string& folder : removed) {
    if (std::ranges::any_of(files, [&](const auto& file) { return contains(file.second, folder); }))
      links.insert({{folder, "."}, {"../" + folder, "."}});
  }
  return links;
}

Links links_to_own_data(Project& project, const Words& removed) { return LinkFinder(project, removed).find(); }

}  // namespace viva
