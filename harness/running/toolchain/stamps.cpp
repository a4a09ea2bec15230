#include "running/toolchain/stamps.hpp"

#include <fmt/core.h>
#include <link.h>
#include <sys/stat.h>

#include <set>
#include <span>

#include "base/formats/digest.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"

namespace viva {
namespace {

/// The notes of the executable, which hold the digest that the linker made of it.
int read_own_notes(dl_phdr_info* object, std::size_t /*size*/, void* notes) {
  for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
    if (segment.p_type != PT_NOTE) continue;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
    static_cast<std::string*>(notes)->append(reinterpret_cast<const char*>(object->dlpi_addr + segment.p_vaddr),
                                             segment.p_memsz);
  }
  return 1;
}

}  // namespace

std::string stamp_of(const fs::path& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return "missing";
  // Unlike the time of writing, the time of the last change cannot be set back.
  return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

const std::string& system_stamp() {
  static const std::string stamp = [] {
    std::string all;
    for (const char* path :
         {"/var/lib/dpkg/status", "/var/lib/rpm", "/var/lib/rpm/rpmdb.sqlite", "/var/lib/pacman/local",
          "/lib/apk/db/installed", "/etc/ld.so.cache", "/usr/include", "/usr/local/include", "/usr/local/lib"}) {
      all += stamp_of(path) + "\n";
    }
    return all;
  }();
  return stamp;
}

const std::string& viva_stamp() {
  static const std::string stamp = [] {
    std::string notes;
    ::dl_iterate_phdr(read_own_notes, &notes);
    return digest_of({notes});
  }();
  return stamp;
}

std::vector<std::string> HeaderStamps::paths_in(std::string_view rules) {
  static const Regex absolute_path(R"(\s(/(?:\\ |\S)+))");
  std::set<std::string> paths;
  for (const std::string& written : absolute_path.all_captures(rules))
    paths.insert(replace_all(replace_all(replace_all(written, "\\ ", " "), "\\#", "#"), "$$", "$"));
  return {paths.begin(), paths.end()};
}

std::string HeaderStamps::digest(const std::vector<std::string>& paths) {
  const std::scoped_lock lock(mutex_);
  std::string all;
  for (const std::string& path : paths) {
    const auto [entry, is_new] = stamps_.try_emplace(path);
    if (is_new) entry->second = stamp_of(path);
    all += entry->second + "\n";
  }
  return digest_of({all});
}

}  // namespace viva
