#include "running/process/scratch.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statfs.h>

#include <algorithm>
#include <functional>
#include <memory>

namespace viva {
namespace {

constexpr std::string_view scratch_prefix = "viva-scratch-";
constexpr int folder_flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
constexpr int deepest = 64;

/// Calls `visit` with each name until it returns false.
void for_each_name(int folder, const std::function<bool(const std::string&)>& visit) {
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(::fdopendir(::openat(folder, ".", folder_flags)), ::closedir);
  if (!stream) return;
  while (const dirent* entry = ::readdir(stream.get())) {
    const std::string name = static_cast<const char*>(entry->d_name);
    if (name != "." && name != ".." && !visit(name)) return;
  }
}

/// Opens a folder, first undoing permissions that would keep its owner out.
Descriptor enter(int parent, const char* name) {
  struct stat status{};
  if (::fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(status.st_mode)) return {};
  if ((status.st_mode & S_IRWXU) != S_IRWXU) ::fchmodat(parent, name, S_IRWXU, AT_SYMLINK_NOFOLLOW);
  return Descriptor(::openat(parent, name, folder_flags));
}

/// Removes one entry. Folders too deep to recurse into are moved up to `top` for a later pass.
bool remove_entry(int top, int parent, const std::string& name, int depth) {
  if (::unlinkat(parent, name.c_str(), 0) == 0) return true;
  const Descriptor folder = enter(parent, name.c_str());
  if (!folder) return false;
  if (depth == deepest) {
    struct stat status{};
    ::fstat(folder.get(), &status);
    return ::renameat(parent, name.c_str(), top, ("deep-" + std::to_string(status.st_ino)).c_str()) == 0;
  }
  bool progress = false;
  for_each_name(folder.get(), [&](const std::string& inner) {
    progress |= remove_entry(top, folder.get(), inner, depth + 1);
    return true;
  });
  return ::unlinkat(parent, name.c_str(), AT_REMOVEDIR) == 0 || progress;
}

void remove_folder(const fs::path& folder) noexcept {
  try {
    empty_folder(folder);
    ::rmdir(folder.c_str());
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the next run tries again.
  }
}

void remove_abandoned(const fs::path& parent) {
  const Descriptor folder(::open(parent.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  for_each_name(folder.get(), [&](const std::string& name) {
    if (!name.starts_with(scratch_prefix)) return true;
    const Descriptor other(::openat(folder.get(), name.c_str(), folder_flags));
    struct stat status{};
    if (other && ::fstat(other.get(), &status) == 0 && status.st_uid == ::geteuid() &&
        ::flock(other.get(), LOCK_EX | LOCK_NB) == 0) {
      remove_folder(parent / name);
    }
    return true;
  });
}

using Visitor = std::function<bool(int parent, const fs::path& path, const struct stat& status)>;

/// Visits everything below a folder until `visit` returns false. False also when the tree is too deep.
bool walk(int folder, const fs::path& prefix, const std::set<std::string>& skipped, int depth, const Visitor& visit) {
  bool going = depth < deepest;
  for_each_name(folder, [&](const std::string& name) {
    struct stat status{};
    if (skipped.contains(name) || ::fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) return going;
    going = going && visit(folder, prefix / name, status);
    if (going && S_ISDIR(status.st_mode))
      going = walk(enter(folder, name.c_str()).get(), prefix / name, {}, depth + 1, visit);
    return going;
  });
  return going;
}

}  // namespace

ScratchFolder::ScratchFolder(const fs::path& parent) {
  remove_abandoned(parent);
  const std::string action = "make a scratch folder in " + parent.string();
  // Between being made and being locked, the folder looks abandoned, and another warden may remove it.
  struct stat status{};
  while (!lock_ || ::fstat(lock_.get(), &status) != 0 || status.st_nlink == 0) {
    std::string name = parent / (std::string(scratch_prefix) + "XXXXXX");
    checked(::mkdtemp(name.data()) != nullptr ? 0 : -1, action);
    path_ = name;
    lock_ = Descriptor(::open(name.c_str(), folder_flags));
    if (lock_ || errno != ENOENT) checked(::flock(lock_.get(), LOCK_EX), action);
  }
  checked(::fchmod(lock_.get(), 0711), action);
}

ScratchFolder::~ScratchFolder() { remove_folder(path_); }

DiskUse file_system_use(const Descriptor& folder) {
  struct statfs status{};
  checked(::fstatfs(folder.get(), &status), "measure the scratch folder");
  return {.bytes = (status.f_blocks - status.f_bfree) * static_cast<std::uint64_t>(status.f_bsize),
          .entries = status.f_files - status.f_ffree};
}

void empty_folder(const fs::path& folder, const std::set<std::string>& kept) {
  const Descriptor top = enter(AT_FDCWD, folder.c_str());
  checked(top.get(), "open the scratch folder");
  for (bool found = true; found;) {
    found = false;
    bool progress = false;
    for_each_name(top.get(), [&](const std::string& name) {
      if (kept.contains(name)) return true;
      found = true;
      progress |= remove_entry(top.get(), top.get(), name, 0);
      return true;
    });
    if (found && !progress) throw std::runtime_error("cannot empty the scratch folder " + folder.string());
  }
}

DiskUse disk_use(const fs::path& folder, const std::set<std::string>& skipped, std::uint64_t most_entries) {
  DiskUse use;
  const auto count = [&](int /*parent*/, const fs::path& /*path*/, const struct stat& status) {
    if (S_ISREG(status.st_mode)) use.bytes += static_cast<std::uint64_t>(status.st_size);
    return ++use.entries <= most_entries;
  };
  if (!walk(enter(AT_FDCWD, folder.c_str()).get(), {}, skipped, 0, count)) use.entries = most_entries + 1;
  return use;
}

void make_files_executable(const fs::path& folder) {
  walk(enter(AT_FDCWD, folder.c_str()).get(), {}, {}, 0,
       [](int parent, const fs::path& path, const struct stat& status) {
         if (S_ISREG(status.st_mode) && (status.st_mode & S_IXUSR) == 0) {
           ::fchmodat(parent, path.filename().c_str(), S_IRWXU, AT_SYMLINK_NOFOLLOW);
         }
         return true;
       });
}

FileSet read_files(const fs::path& folder, std::uint64_t most_bytes) {
  FileSet files;
  walk(enter(AT_FDCWD, folder.c_str()).get(), {}, {}, 0,
       [&](int parent, const fs::path& path, const struct stat& status) {
         if (!S_ISREG(status.st_mode)) return true;
         const Descriptor file(::openat(parent, path.filename().c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC));
         if (auto bytes = file ? read_all(file.get(), most_bytes) : std::nullopt) {
           most_bytes -= bytes->size();
           files[path] = std::move(*bytes);
         }
         return true;
       });
  return files;
}

void write_files(const fs::path& folder, const FileSet& files) {
  checked(::mkdir(folder.c_str(), 0755), "make the working folder");
  for (const auto& [name, bytes] : files) {
    const fs::path path = folder / name;
    if (name.find('/') != std::string::npos) fs::create_directories(path.parent_path());
    if (name.ends_with('/')) continue;
    const Descriptor file(checked(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0755), "copy " + name));
    write_all(file.get(), bytes, "a copy of " + name);
  }
}

std::uint64_t write_links(const fs::path& folder, const Links& links) {
  std::uint64_t entries = 0;
  // The longer of two paths comes first, so that none is made by way of another link.
  for (auto link = links.rbegin(); link != links.rend(); ++link) {
    const fs::path path = (folder / link->first).lexically_normal();
    if (!is_within(path, folder.parent_path())) continue;
    std::error_code taken;
    fs::create_directories(path.parent_path(), taken);
    fs::create_symlink((folder / link->second).lexically_normal().lexically_relative(path.parent_path()), path, taken);
    entries += 1 + static_cast<std::uint64_t>(std::ranges::count(link->first, '/'));
  }
  return entries;
}

}  // namespace viva
