#include "reading/intake/class_source.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <memory>
#include <set>

#include "base/system/descriptor.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/language.hpp"
#include "reading/courses/course_system.hpp"
#include "reading/intake/unpacking.hpp"

namespace viva {
namespace {

constexpr std::size_t most_class_entries = 1'000'000;

bool is_a_students_folder(const std::string& name) {
  return !read_names({{.name = to_valid_utf8(name), .is_folder = true}}).front().student.id.empty();
}

std::vector<TopEntry> open_folder(const fs::path& folder, const std::vector<fs::path>& excluded) {
  std::vector<TopEntry> entries;
  for (const auto& entry : fs::directory_iterator(folder)) {
    const bool left_out = !entry.is_symlink() && std::ranges::any_of(excluded, [&](const fs::path& path) {
      std::error_code missing;
      return fs::equivalent(path, entry.path(), missing);
    });
    if (left_out || is_clutter(entry.path().filename())) continue;
    entries.push_back({entry.path().filename(), fs::is_directory(entry.symlink_status()),
                       [path = entry.path()](const IntakeRules& rules) {
                         // It could name anything on this machine.
                         if (fs::is_symlink(path))
                           return Submission{.refusal =
                                                 "It is a link, which is not followed. Put a copy in its place."};
                         return read_as_it_is(path, rules);
                       }});
  }
  if (entries.size() == 1 && entries[0].is_folder && wraps_a_download(entries[0].name))
    return open_folder(folder / entries[0].name, excluded);
  std::ranges::sort(entries, {}, &TopEntry::name);
  return entries;
}

/// The folder, with its slash, that was zipped to make the archive; "" when the submissions are at the top.
std::string wrapping_folder(const fs::path& file) {
  std::set<std::string> tops;
  std::set<std::string> inside;
  ArchiveReader reader = ArchiveReader::of_file(file);
  std::size_t count = 0;
  while (const auto entry = tops.size() < 2 && ++count < most_class_entries ? reader.next() : std::nullopt) {
    const auto parts = split(entry->path, '/');
    if (entry->path.empty() || entry->escapes || is_clutter(std::string(parts[0]))) continue;
    tops.emplace(parts[0]);
    if (parts.size() > 1 && !is_clutter(std::string(parts[1]))) inside.emplace(parts[1]);
  }
  if (tops.size() != 1 || is_a_students_folder(*tops.begin())) return "";
  const bool is_one_project =
      std::ranges::any_of(inside, [](const std::string& name) { return is_header(name) || name == "Makefile"; });
  return wraps_a_download(*tops.begin()) || (inside.size() > 1 && !is_one_project) ? *tops.begin() + "/" : "";
}

/// Holds a class's files in one nameless temporary file, so that memory stays bounded and nothing needs cleaning up.
class Spool {
 public:
  struct Piece {
    std::string path;
    off_t offset;
    std::size_t size;
  };

  Spool() {
    std::string name = fs::temp_directory_path() / "viva-class-XXXXXX";
    file_ = Descriptor(checked(::mkostemp(name.data(), O_CLOEXEC), "make a temporary file for the class"));
    ::unlink(name.c_str());
  }

  Piece add(std::string path, std::string_view content) {
    write_all(file_.get(), content, "the unpacked class");
    return {std::move(path), std::exchange(end_, end_ + std::ssize(content)), content.size()};
  }

  std::string read(const Piece& piece) const {
    std::string content(piece.size, '\0');
    if (::pread(file_.get(), content.data(), piece.size, piece.offset) != std::ssize(content))
      checked(-1, "read the unpacked class");
    return content;
  }

 private:
  Descriptor file_;
  off_t end_ = 0;
};

/// One top entry of an archive, once it has been read.
struct Spooled {
  bool is_folder = false;
  /// Its notes and refusal; the files are in the spool.
  Submission without_files;
  Allowance allowance;
  std::vector<Spool::Piece> pieces;
};

std::vector<TopEntry> open_archive(const fs::path& file) {
  const std::string wrapper = wrapping_folder(file);
  const auto spool = std::make_shared<Spool>();
  std::map<std::string, Spooled> tops;
  ArchiveReader reader = ArchiveReader::of_file(file);
  for (std::size_t count = 0; const auto entry = reader.next(); ++count) {
    if (count == most_class_entries)
      throw ArchiveError(fmt::format("it holds more than the limit of {} entries", most_class_entries));
    const std::string path = (entry->path + "/").starts_with(wrapper)
                                 ? entry->path.substr(std::min(wrapper.size(), entry->path.size()))
                                 : entry->path;
    const std::size_t slash = path.find('/');
    const std::string top = path.starts_with("../") ? path : path.substr(0, slash);
    if (top.empty() || (is_clutter(top) && !entry->escapes)) continue;
    Spooled& spooled = tops[top];
    spooled.is_folder |= slash != std::string::npos || entry->kind == ArchiveReader::Entry::Kind::folder;
    const std::string inner = path.substr(slash + 1);
    try {
      if (const auto content = admit_entry(reader, *entry, inner, spooled.allowance, spooled.without_files))
        spooled.pieces.push_back(spool->add(inner, *content));
    } catch (const ArchiveError& error) {
      spooled.without_files.refusal =
          fmt::format("{} cannot be unpacked: {}.", visible_line(inner), visible_line(error.what()));
    }
  }
  std::vector<TopEntry> entries;
  entries.reserve(tops.size());
  for (auto& [name, spooled] : tops) {
    entries.push_back({name, spooled.is_folder, [spool, held = std::move(spooled)](const IntakeRules& /*rules*/) {
                         Submission submission = held.without_files;
                         for (const auto& piece : held.pieces) {
                           if (submission.refusal.empty()) add_file(submission, piece.path, spool->read(piece));
                         }
                         return submission;
                       }});
  }
  return entries;
}

}  // namespace

std::vector<TopEntry> open_class(const fs::path& path, const std::vector<fs::path>& excluded) {
  if (!fs::exists(path)) throw FileError(path, 0, "there is no such folder or archive.");
  try {
    return fs::is_directory(path) ? open_folder(path, excluded) : open_archive(path);
  } catch (const ArchiveError& error) {
    throw FileError(
        path, 0,
        "a class is a folder or an archive with one submission per entry, and this cannot be read as one: " +
            visible_line(error.what()) + ".");
  }
}

}  // namespace viva
