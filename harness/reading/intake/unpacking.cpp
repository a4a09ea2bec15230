#include "reading/intake/unpacking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>

#include "base/text/control_codes.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "code/languages/language.hpp"

namespace viva {
namespace {

void unpack(const std::string& name, std::string_view bytes, Allowance& allowance, Submission& submission) {
  // The folder must be new, so that no loose file is replaced. '0' is the character after '/'.
  std::string folder = archive_stem(name);
  const auto is_taken = [&] {
    return submission.files.contains(folder) ||
           submission.files.lower_bound(folder + "/") != submission.files.lower_bound(folder + "0");
  };
  while (is_taken()) folder += '+';
  try {
    ArchiveReader reader = ArchiveReader::of_bytes(bytes);
    while (const auto entry = submission.refusal.empty() ? reader.next() : std::nullopt) {
      const std::string path = folder + "/" + entry->path;
      if (auto content = admit_entry(reader, *entry, path, allowance, submission))
        add_file(submission, path, std::move(*content));
    }
    submission.notes.push_back({Note::archive_unpacked, name});
    submission.set_aside.files[name] = bytes;
    submission.set_aside.unpacked_into[name] = folder;
  } catch (const ArchiveError& error) {
    submission.refusal = fmt::format("{} cannot be unpacked: {}.", visible_line(name), visible_line(error.what()));
  }
}

}  // namespace

bool is_clutter(const std::string& name) {
  return name.starts_with('.') || name.starts_with("cmake-build-") || name == "__MACOSX" || name == "__pycache__" ||
         name == "Thumbs.db" || name == "desktop.ini" || name == "CMakeFiles" || name == "activate_this.py" ||
         name == "site-packages";
}

void note_clutter(const std::string& name, Submission& submission) {
  if (name.starts_with('.') && (!is_source(name) || name.starts_with("._"))) return;
  add_once(submission.notes, {Note::clutter, name});
}

bool may_be_hidden_data(std::string_view path) {
  static const Regex of_a_tool(
      R"(\.(_.*|DS_Store|git.*|svn|hg|idea|vs|vscode|venv|gradle|cache|\w+_cache|ipynb_checkpoints|viva.*|stand-ins|classes|program))");
  return std::ranges::all_of(split(path, '/'), [](std::string_view part) {
    return !is_clutter(std::string(part)) || (part.starts_with('.') && !of_a_tool.matches(part));
  });
}

void set_folder_aside(std::string_view path, Submission& submission) {
  std::string folder;
  for (const std::string_view part : split(path, '/')) {
    if (part.empty() || part.size() > NAME_MAX || is_clutter(std::string(part)) || part == "node_modules") break;
    folder.append(part) += '/';
  }
  constexpr std::size_t most = 1000;
  if (!folder.empty() && std::ranges::count(folder, '/') <= deepest_folders && submission.set_aside.files.size() < most)
    submission.set_aside.files[folder];
}

bool Allowance::take_hidden(std::uint64_t size) {
  // Each file costs something, so that their number is bounded too.
  const std::uint64_t cost = std::min(size, hidden_bytes) + 4 * kilobyte;
  if (cost > hidden_bytes) return false;
  hidden_bytes -= cost;
  return true;
}

bool Allowance::take_from_node_modules(bool is_a_file) {
  if (!is_a_file || package_files == 0) return false;
  --package_files;
  return true;
}

bool Allowance::take_entry(Submission& submission) {
  if (entries == 0)
    submission.refusal = fmt::format("It holds more than {} files and folders.", most_submission_entries);
  entries -= std::min<std::size_t>(entries, 1);
  return submission.refusal.empty();
}

bool Allowance::take_bytes(std::uint64_t count, Submission& submission) {
  if (count > bytes) submission.refusal = "It is larger than " + format_size(largest_submission) + ".";
  bytes -= std::min(bytes, count);
  return submission.refusal.empty();
}

std::optional<std::string> admit_entry(ArchiveReader& reader, const ArchiveReader::Entry& entry,
                                       const std::string& path, Allowance& allowance, Submission& submission) {
  using Kind = ArchiveReader::Entry::Kind;
  const auto parts = split(path, '/');
  const auto clutter = std::ranges::find_if(parts, [](std::string_view part) { return is_clutter(std::string(part)); });
  const bool is_passed_over = clutter != parts.end() || is_surely_of_an_environment(path) ||
                              (entry.kind == Kind::link_or_device && may_be_of_an_environment(path)) ||
                              (is_in_node_modules(path) && !allowance.take_from_node_modules(entry.kind == Kind::file));
  if (is_passed_over && allowance.clutter_entries > 0) {
    --allowance.clutter_entries;
  } else if (!allowance.take_entry(submission)) {
    return std::nullopt;
  }
  const bool is_too_long = std::ssize(parts) > deepest_folders ||
                           std::ranges::any_of(parts, [](std::string_view part) { return part.size() > NAME_MAX; });
  if (!entry.escapes && (clutter != parts.end() || entry.kind == Kind::folder)) set_folder_aside(path, submission);
  if (entry.escapes) {
    submission.refusal = "The path " + visible_line(entry.path) + " leads out of its archive.";
  } else if (is_passed_over) {
    if (clutter != parts.end()) note_clutter(std::string(*clutter), submission);
    if (clutter != parts.end() && entry.kind == Kind::file && !is_too_long && may_be_hidden_data(path) &&
        allowance.take_hidden(entry.size)) {
      if (auto content = reader.content(std::max(entry.size, 4 * kilobyte)))
        submission.set_aside.files[path] = *content;
    }
    if (entry.size > allowance.clutter_bytes) allowance.take_bytes(largest_submission + 1, submission);
    allowance.clutter_bytes -= std::min(allowance.clutter_bytes, entry.size);
  } else if (entry.kind == Kind::link_or_device) {
    submission.refusal = visible_line(entry.path) + " in its archive is a link or a device.";
  } else if (is_too_long) {
    submission.refusal = "The path " + visible_line(entry.path) + " is too long.";
  } else if (entry.kind == Kind::file) {
    auto content = reader.content(allowance.bytes);
    if (allowance.take_bytes(content ? content->size() : allowance.bytes + 1, submission)) return content;
  }
  return std::nullopt;
}

void unpack_archives(Submission& submission) {
  Allowance allowance;
  for (const auto& [name, content] : submission.files) {
    if (!is_archive(name)) allowance.take_bytes(content.size(), submission);
  }
  for (int depth = 0; submission.refusal.empty(); ++depth) {
    FileSet archives;
    for (auto file = submission.files.begin(); file != submission.files.end();) {
      const auto current = file++;
      if (is_archive(current->first) && !is_in_node_modules(current->first))
        archives.insert(submission.files.extract(current));
    }
    if (archives.empty()) return;
    if (depth == deepest_archives)
      submission.refusal = fmt::format("Its archives are nested more than {} deep.", deepest_archives);
    for (const auto& [name, bytes] : archives) {
      if (submission.refusal.empty()) unpack(name, bytes, allowance, submission);
    }
  }
  submission.files.clear();
}

}  // namespace viva
